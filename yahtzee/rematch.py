"""The next game of an evening."""

from dataclasses import replace

from .dice import Roller
from .game import Game
from .players import Player
from .roster import MAX_PLAYERS
from .seat import Presence


def rematch(last: Game, starter: Player, roll: Roller) -> Game:
    """It has the rules and the computer of the last game, and invites whoever stayed in that.

    A game by invitation also repeats the unanswered ones, and lets the rest of those named join.
    One that is open to all remembers nobody else, since anyone can join it.
    """
    seated = [starter, *(player for player in last.players if player.skill)]
    came = (seat for seat in last.people if not seat.never_came)
    wanted = [seat.player for seat in came if seat.presence is not Presence.LEFT]
    named: list[Player] = []
    if last.by_invitation:
        never_came = (seat.player for seat in last.people if seat.never_came)
        wanted += [*never_came, *last.invited, *last.uninvited]
        named = last.everyone_asked
    friends = [player for player in wanted if player.known and player != starter]
    invited = friends[: MAX_PLAYERS - len(seated)]
    return replace(
        Game.start(last.rules, seated, roll, invited),
        by_invitation=last.by_invitation,
        also_named=tuple(p for p in named if p.known and p not in (starter, *invited)),
        is_rematch=True,
    )
