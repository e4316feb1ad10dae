"""What every kind of match has to say about itself."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Self

from ..models.place import Place
from ..storage.snapshots import Json
from ..views.screen import Screen
from .transaction import Transaction

KINDS: dict[str, type["Match"]] = {}
CHANNEL = 0


@dataclass(frozen=True)
class Match(ABC):
    """A kind is a subclass that gives its stored name: `class DuelMatch(Match, kind="duel")`."""

    kind: ClassVar[str]

    id: int
    place: Place

    def __init_subclass__(cls, kind: str = "") -> None:
        if kind:
            cls.kind, KINDS[kind] = kind, cls

    @classmethod
    @abstractmethod
    def load(cls, match_id: int, place: Place, data: Json) -> Self: ...

    @abstractmethod
    def dump(self) -> Json:
        """This is a storage format: a change to it needs a migration."""

    @abstractmethod
    def slots(self) -> dict[int, str | None]:
        """Every member in the match, with the slot of theirs that it fills while unfinished.

        A member has one match in a slot, which is how a command finds the one to bring back.
        """

    @abstractmethod
    def stamp(self, user_id: int) -> int:
        """Changes whenever this member has other dice to decide on."""

    @abstractmethod
    def settle(self, tx: Transaction, before: Self) -> Self:
        """Do what follows from the move that led here, such as recording a result."""

    @abstractmethod
    def forget(self, tx: Transaction, user_id: int) -> Self | None:
        """The match with no trace of this member, or None if it is of no use to anyone else."""

    @abstractmethod
    def draw(self, tx: Transaction) -> Screen:
        """The match's own message. The screen says whether that is public."""

    def draw_private(self, tx: Transaction, user_id: int) -> Screen | None:
        """What this member sees beside a public message, if anything."""
        return None

    def calls(self) -> Mapping[int, object]:
        """The members whom the public message mentions, each with a value that stands for why.

        A member is pinged when their value changes. When that of CHANNEL does, the message is
        brought up to date even if the move's own reply fails.
        """
        return {}


def idle_times(
    since: Mapping[int, float],
    before: Mapping[int, object],
    after: Mapping[int, object],
    now: float,
) -> dict[int, float]:
    """When each awaited seat last moved. A seat that faces the same choice as before has not."""
    return {seat: since[seat] if before.get(seat) == at else now for seat, at in after.items()}
