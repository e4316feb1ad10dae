"""One clock for each seat that has dice to play. Only that player's own moves change it."""

from collections.abc import Mapping
from typing import NamedTuple

from yahtzee.game import Game, Presence, Seat

from ..core.matches.transaction import DAY_SECONDS
from ..core.storage.snapshots import PAIRS, Codec


class Clock(NamedTuple):
    started_at: float
    warned: bool = False

    @property
    def skip_at(self) -> float:
        return self.started_at + 5 * 60

    @property
    def warn_at(self) -> float:
        return self.started_at + 6 * DAY_SECONDS


Clocks = Mapping[int, Clock]
"""By seat."""

CLOCKS = Codec(PAIRS.dump, lambda pairs: {seat: Clock(*clock) for seat, clock in pairs})


def after_move(clocks: Clocks, before: Game, after: Game, now: float) -> Clocks:
    """A clock starts when the turn brings dice, restarts with a roll, and stops with a score."""

    def progress(seat: Seat) -> object:
        return seat.card.filled, seat.turn and seat.turn.roll

    def clock(index: int) -> Clock:
        if index not in clocks or progress(after.seats[index]) != progress(before.seats[index]):
            return Clock(now)
        return clocks[index] if can_move(after, index) else clocks[index]._replace(warned=False)

    return {index: clock(index) for index, seat in enumerate(after.seats) if seat.turn}


def can_move(game: Game, index: int) -> bool:
    """Someone who has come back, and waits for their turn, is neither warned nor dropped."""
    return index == game.current or game.seats[index].presence is Presence.SKIPPED
