"""All that is needed to move a match on. It needs no interaction, so a timer can have one too."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING

from yahtzee.dice import Roller
from yahtzee.players import Player

from ..place import Member, Place
from ..storage import places
from ..storage.database import Sql
from ..ui.names import Names

if TYPE_CHECKING:
    from .match import Match

DAY_SECONDS = 24 * 60 * 60


@dataclass
class Effects:
    """What a transaction has left to be done after its commit."""

    saved: dict[int, "Match"] = field(default_factory=dict)
    """The matches that it has written, so that none has to be loaded again."""
    begun: set[int] = field(default_factory=set)
    queued: set[int] = field(default_factory=set)
    """The matches for which it has put something in the outbox."""
    timer_set: bool = False

    def clear(self) -> None:
        """What the transaction wrote has been undone."""
        self.saved, self.begun, self.queued, self.timer_set = {}, set(), set(), False


@dataclass(frozen=True)
class Transaction:
    sql: Sql
    place: Place
    now: datetime
    roll: Roller
    actor_id: int | None = None
    """The member whose command or click this is, and who so needs no ping."""
    effects: Effects = field(default_factory=Effects)

    def is_in_channel_of(self, place: Place) -> bool:
        return place.channel_id == self.place.channel_id

    def names(self, players: Sequence[Player], played_in: Place | None = None) -> Names:
        """What these players are called here.

        Say where they played if that may be elsewhere. A nickname stays in its own place, so they
        then go by their usernames.
        """
        user_ids = {player.id for player in players if player.known}
        if played_in is None or played_in.id == self.place.id:
            return Names(players, self._members(user_ids))
        there = places.load_names(self.sql, played_in.id, user_ids).values()
        return Names(players, {member.id: member._replace(name="") for member in there})

    def _members(self, user_ids: Collection[int]) -> Mapping[int, Member]:
        return places.load_names(self.sql, self.place.id, user_ids)
