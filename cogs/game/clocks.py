"""The clocks of the players for whom a game waits: the one in turn, and those who were skipped."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from yahtzee.game import Game
from yahtzee.seat import Presence

from ..core.matches.transaction import DAY_SECONDS
from ..core.storage.snapshots import PAIRS, Codec


class Clock(NamedTuple):
    started_at: float
    warned: bool = False
    reminder: Literal["due", "shown", "used"] = "used"
    """A turn has one. The default is for turns that were stored before there were reminders."""

    @property
    def skip_at(self) -> float:
        return self.started_at + 5 * 60

    @property
    def remind_at(self) -> float:
        return self.started_at + DAY_SECONDS

    @property
    def warn_at(self) -> float:
        return self.started_at + 6 * DAY_SECONDS


Clocks = Mapping[int, Clock]
"""By seat."""

CLOCKS = Codec(PAIRS.dump, lambda pairs: {seat: Clock(*clock) for seat, clock in pairs})


def is_anyone_waiting(game: Game) -> bool:
    """Whether there is a person, beside the one in turn, who could skip them."""
    return sum(seat.player.known and seat.presence is Presence.HERE for seat in game.seats) > 1


def for_new_turn(now: float) -> Clock:
    return Clock(now, reminder="due")


def after_move(clocks: Clocks, before: Game, after: Game, now: float) -> Clocks:
    """A clock starts whenever the turn comes to its player, and their roll restarts it.

    All restart when the first person finishes, since the six days count from when someone waits.
    """
    has_begun_to_wait = after.finishers and not before.finishers

    def clock(index: int) -> Clock:
        if index not in clocks or has_begun_to_wait:
            return for_new_turn(now)
        was, seat = before.seats[index], after.seats[index]
        is_back = (was.presence, seat.presence) == (Presence.SKIPPED, Presence.HERE)
        if is_back or seat.card != was.card:
            return for_new_turn(now)
        if seat.turn and was.turn and seat.turn.roll != was.turn.roll:
            return Clock(now, reminder="due" if clocks[index].reminder == "due" else "used")
        return clocks[index]

    return {
        index: clock(index)
        for index, seat in enumerate(after.seats)
        if index == after.current or seat.presence is Presence.SKIPPED
    }
