"""What happens in a game."""

from dataclasses import dataclass
from typing import Literal

from .dice import Dice
from .rules import Box
from .scorecard import Scorecard

Choice = Dice | Box
"""The sorted faces to keep for another roll, or the box to score in."""


@dataclass(frozen=True, slots=True)
class Decision:
    seat: int
    round: int
    roll: int
    dice: Dice
    choice: Choice
    rivals: tuple[Scorecard, ...] = ()
    """In the end game, the cards to beat as they then stood."""


@dataclass(frozen=True, slots=True)
class Notice:
    seat: int
    """Whom it is about."""
    what: Literal[
        "joined",
        "skipped",
        "returned",
        "left",
        "ended",
        "timed_out",
        "bonus",
        "yahtzee_bonus",
    ]


Event = Decision | Notice
