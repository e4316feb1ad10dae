"""Whom a game's message addresses, and why. Its pings and its lines of mentions come from this."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from yahtzee.events import Notice
from yahtzee.game import Game
from yahtzee.players import Player
from yahtzee.seat import Presence

from ..core.ui import text
from ..core.ui.language import Phrase, later
from ..core.ui.names import Names
from .clocks import Clocks, is_anyone_waiting

_RESULT = later("{names}: {outcome}.")
_TURN = later("{names}, your turn.")
_REMINDED = later("{names}, it is still your turn. The others can **Skip** you, under **More**.")
_WARNED = later("{names}: move by {time}, or you can lose on time.")
_WARNED_TO_JOIN = later("{names}: **Join** by {time}, or you can lose on time.")
_CAN_END = later("{names}: from {time} you can **End game**, under **More**.")
_SKIPPED = later("{names}: **Join** to play on.")
_INVITED = later("{names}: you are invited to **Join**. **More** lets you decline.")
_DROPPED = later("{names}: you ran out of time.")


class Call(NamedTuple):
    player: Player
    line: Phrase
    occasion: object = None
    """The member is pinged whenever they get another line, or the same for another occasion."""
    warned_seat: int | None = None
    """The seat whose last day ends at the time in the line."""


def of(game: Game, clocks: Clocks, unlisted: Collection[int]) -> list[Call]:
    if game.over:
        told = [] if game.is_solitary else game.stayed
        return [Call(player, _RESULT) for player in told if player.known]
    calls = [*_seated(game, clocks), *(Call(friend, _INVITED) for friend in game.invited)]
    if warned := {index: clock.started_at for index, clock in clocks.items() if clock.warned}:
        first = min(warned, key=warned.__getitem__)
        waiting = (player for player in game.finishers if player.id not in unlisted)
        calls += [Call(player, _CAN_END, warned_seat=first) for player in waiting]
    return [call for call in calls if call.player.known]


def lines(
    calls: Sequence[Call],
    names: Names,
    drop_times: Mapping[int, float],
    not_pinged: Collection[int],
    outcome: str,
) -> str:
    """For the message's content, since only a mention outside an embed pings."""
    addressed: dict[tuple[Phrase, str], list[str]] = {}
    for player, line, _, seat in calls:
        time = "" if seat is None else text.when(drop_times[seat])
        name = names.of(player) if player.id in not_pinged else names.mention(player)
        addressed.setdefault((line, time), []).append(name)
    return text.lines(
        *(
            line.format(names=" ".join(who), time=time, outcome=outcome)
            for (line, time), who in addressed.items()
        )
    )


def _seated(game: Game, clocks: Clocks) -> Iterator[Call]:
    """The one in turn comes first."""
    for index, seat in sorted(enumerate(game.seats), key=lambda each: each[0] != game.current):
        clock, is_skipped = clocks.get(index), seat.presence is Presence.SKIPPED
        if clock and clock.warned and game.finishers:
            yield Call(seat.player, _WARNED_TO_JOIN if is_skipped else _WARNED, warned_seat=index)
        elif is_skipped:  # They are told once more, when someone has finished and waits.
            yield Call(seat.player, _SKIPPED, occasion=bool(game.finishers))
        elif clock and clock.reminder == "shown" and is_anyone_waiting(game):
            yield Call(seat.player, _REMINDED)
        elif index == game.current and (len(game.people) > 1 or game.all_declined):
            # Someone who has had the board to themselves is told when another starts to wait.
            here = sum(other.presence is Presence.HERE for other in game.people)
            yield Call(seat.player, _TURN, occasion=(here > 1, game.all_declined))
        elif Notice(index, "timed_out") in game.events:
            yield Call(seat.player, _DROPPED)
