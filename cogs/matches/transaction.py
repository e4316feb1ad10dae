"""All that is needed to move a match on. There is no member in it, so a timer can do that too."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from yahtzee.dice import Roller
from yahtzee.players import Player

from ..models.place import Member, Place
from ..storage import names
from ..storage.database import Sql
from ..views.names import Names


@dataclass(frozen=True)
class Transaction:
    sql: Sql
    place: Place
    now: datetime
    roll: Roller

    def at(self, place: Place) -> "Transaction":
        """The same transaction, for a match somewhere else."""
        return Transaction(self.sql, place, self.now, self.roll)

    def names(self, players: Sequence[Player]) -> Names:
        """What these players are called here. No name from another place can be looked up."""
        return Names(players, self._members({player.id for player in players if player.known}))

    def _members(self, user_ids: Collection[int]) -> Mapping[int, Member]:
        return names.load(self.sql, self.place.id, user_ids)
