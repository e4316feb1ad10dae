"""What every kind of match has to say about itself."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cache
from typing import ClassVar, NamedTuple, Self

from ..place import Place
from ..storage.snapshots import AS_IT_IS, Codec, Json
from ..ui.language import ENGLISH, Phrase, Reader, later, reading
from ..ui.screen import Screen
from .transaction import Transaction

KINDS: dict[str, type["Match"]] = {}
EVERYONE = 0
"""Stands for a user's ID in the slot of a match that is open to all, such as a tournament."""


class Summary(NamedTuple):
    """A match as one member's list shows it."""

    waits_for_you: bool
    idle_since: float
    heading: str
    """Plain text, with no names in it."""
    scores: str
    terms: str = ""
    others: Sequence[str] = ()
    """Their names as they are, for a menu, where Discord formats nothing."""


class Leaving(NamedTuple):
    """What leaving a match would mean for one member."""

    key: str
    """Names this cost of leaving. If the cost has changed by the answer, it is asked again."""
    question: str | Phrase
    button: str | Phrase = later("Leave")
    done: str | Phrase = later("You left.")


DECLINING = Leaving(
    "decline", later("Decline this invitation?"), later("Decline"), later("You declined.")
)


UNLISTING = Leaving(
    "unlist",
    later("You have finished your part. Take this off your list? Your score stands."),
    later("Take it off"),
    later("It is off your list."),
)


@dataclass(frozen=True)
class Match(ABC):
    """A kind is a subclass that gives its stored name: `class DuelMatch(Match, kind="duel")`.

    Its fields are stored as JSON under their own names. One can be removed, or added with a
    default, and any other change needs a migration. A field that JSON cannot hold as it is names
    its codec: `day: Annotated[date, ISO_DATE]`.

    Only `settle`, `ring` and `forget` may write to the database. The other hooks at most read it.
    """

    kind: ClassVar[str]

    id: int
    place: Place

    def __init_subclass__(cls, kind: str = "") -> None:
        if kind:
            cls.kind, KINDS[kind] = kind, cls

    @classmethod
    def kinds(cls) -> list[str]:
        """The stored names of this class and its subclasses."""
        return [kind for kind, each in KINDS.items() if issubclass(each, cls)]

    @classmethod
    def load(cls, match_id: int, place: Place, data: Json) -> Self:
        stored = {name: codec.load(data[name]) for name, codec in cls._stored() if name in data}
        return cls(match_id, place, **stored)

    def dump(self) -> Json:
        return {name: codec.dump(getattr(self, name)) for name, codec in self._stored()}

    @classmethod
    @cache
    def _stored(cls) -> list[tuple[str, Codec]]:
        own = fields(cls)[len(fields(Match)) :]
        return [(field.name, getattr(field.type, "__metadata__", [AS_IT_IS])[0]) for field in own]

    @abstractmethod
    def slots(self) -> dict[int, str | None]:
        """Every member in the match, each with a slot, or None once it is off their list.

        A slot is a name that commands look matches up by, such as "game:" and a channel's ID.
        """

    def is_deserted(self, tx: Transaction) -> bool:
        """Whether nobody needs it any more. It is deleted once its last message has been sent."""
        return False

    def as_of_now(self, tx: Transaction) -> Self:
        """Called on each load, to apply what time alone changes and no move has saved.

        For example, a tournament's card is over once its tournament has closed.
        """
        return self

    def stamp(self, user_id: int) -> int | None:
        """Changes whenever this member has other dice to decide on. None if they have none."""
        return None

    def settle(self, tx: Transaction, before: Self) -> Self:
        """Do what follows from the move that led here, such as the computer's turn or a record."""
        return self

    @abstractmethod
    def forget(self, tx: Transaction, user_id: int) -> Self | None:
        """The match with no trace of this member, or None if it is of no use to anyone else."""

    @abstractmethod
    def draw(self, tx: Transaction) -> Screen:
        """The match's own message. The screen says whether that is public."""

    def draw_private(self, tx: Transaction, user_id: int) -> Screen | None:
        """What this member sees beside a public message, if anything."""
        return None

    def pings(self) -> Mapping[int, object]:
        """The members whom the public message mentions, each with the reason.

        A member is pinged when a move gives them a new reason.
        """
        return {}

    def message_version(self) -> object:
        """When a move changes this, the public message is updated even if that move's reply fails.

        It is None for a match with no public message.
        """
        return None

    def alarm(self) -> float | None:
        """When the match has something to do without anyone's click."""
        return None

    def ring(self, tx: Transaction) -> Self:
        """Do what the alarm was set for."""
        return self


@dataclass(frozen=True, kw_only=True)
class PublicMatch(Match):
    """One whose message the whole channel sees. It reads the same, whoever has clicked."""

    language: str = ENGLISH

    def draw(self, tx: Transaction) -> Screen:
        with reading(Reader(self.language)):
            return self.draw_public(tx)

    @abstractmethod
    def draw_public(self, tx: Transaction) -> Screen: ...


class PlayedMatch(Match):
    """One that members take part in themselves, and so find on their lists of games."""

    @abstractmethod
    def summary(self, tx: Transaction, user_id: int) -> Summary:
        """For this member's list of games."""

    @abstractmethod
    def leaving(self, user_id: int) -> Leaving: ...

    @abstractmethod
    def leave(self, tx: Transaction, user_id: int) -> Self:
        """The match once this member has given up whatever part they still had in it."""
