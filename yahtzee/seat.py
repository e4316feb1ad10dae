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
    """They did not leave by choice: they ran out of time, and the others played on."""

    @property
    def unfinished(self) -> bool:
        return not self.card.full and self.presence is not Presence.LEFT

    def left(self) -> Self:
        return replace(self, presence=Presence.LEFT, turn=None) if self.unfinished else self
