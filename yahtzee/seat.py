"""One player's place in a game."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from .players import Player
from .scorecard import Scorecard
from .turn import Turn


class Presence(StrEnum):
    HERE = "here"
    SKIPPED = "skipped"
    LEFT = "left"


@dataclass(frozen=True, slots=True)
class Seat:
    player: Player
    card: Scorecard
    turn: Turn | None = None
    """Dice rolled and not yet scored. They wait while someone else has the turn."""
    presence: Presence = Presence.HERE
    helped: bool = False
    dropped: bool = False
    """They did not leave by choice: the others played on without them."""
    excused: bool = False
    """They left while they had no rival. That was no loss, so no person beats them either."""

    @property
    def unfinished(self) -> bool:
        return not self.card.full and self.presence is not Presence.LEFT

    @property
    def never_came(self) -> bool:
        """Skipped or dropped before a first score. That counts as an unanswered invitation."""
        return not self.card.filled and (self.presence is Presence.SKIPPED or self.dropped)

    @property
    def is_playing(self) -> bool:
        return self.unfinished and not self.never_came

    def left(self) -> Self:
        return replace(self, presence=Presence.LEFT, turn=None) if self.unfinished else self

    def taken_away(self) -> Self:
        return replace(self.left(), dropped=True) if self.unfinished else self
