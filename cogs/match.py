"""A game, a duel or a daily, with what the bot knows about it beyond the rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Generic, NamedTuple, TypeVar

from yahtzee.duel.series import Duel
from yahtzee.game import Game
from yahtzee.players import PlayerId

State = TypeVar("State", Game, Duel)

NO_SERVER = 0
DAILY_SLOT = "daily"
SKIP_AFTER = 5 * 60
TAKE_OVER_AFTER = 60 * 60


class Verdict(NamedTuple):
    """What is worked out once, when a card is filled."""

    luck: float
    given_away: float
    record: bool


@dataclass(frozen=True, slots=True)
class Match(Generic[State]):
    id: int
    """That of the interaction that began it: never reused, even after a restore from backup."""
    guild_id: int
    channel_id: int
    state: State
    since: Mapping[int, float]
    """For each seat that could move, the Unix time from which it has been idle."""
    day: date | None = None
    """Set for a daily."""
    verdicts: Mapping[int, Verdict] = field(default_factory=dict)
    sequel: int | None = None
    """The game that Play again began."""

    def slots(self) -> dict[PlayerId, str | None]:
        """Each member named in the match, and the slot of theirs that it fills while unfinished."""
        slots: dict[PlayerId, str | None]
        if isinstance(self.state, Duel):
            first, second = (player.id for player in self.state.players)
            paired = not self.state.over and all(player.known for player in self.state.players)
            slot = duel_slot(self.channel_id, first, second) if paired else None
            slots = {first: slot, second: slot}
        else:
            slot = DAILY_SLOT if self.day else game_slot(self.channel_id)
            slots = {friend.id: None for friend in self.state.invited}
            slots |= {s.player.id: slot if s.unfinished else None for s in self.state.seats}
        return {member: slot for member, slot in slots.items() if member > 0}


def game_slot(channel_id: int) -> str:
    return f"game:{channel_id}"


def duel_slot(channel_id: int, one: PlayerId, other: PlayerId) -> str:
    return f"duel:{channel_id}:{min(one, other)}:{max(one, other)}"
