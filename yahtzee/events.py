"""What happens in a game."""

from dataclasses import dataclass
from typing import Literal

from .dice import Dice
from .rules import Box

Choice = Dice | Box
"""The sorted faces to keep for another roll, or the box to score in."""


@dataclass(frozen=True, slots=True)
class Decision:
    seat: int
    round: int
    roll: int
    dice: Dice
    choice: Choice


@dataclass(frozen=True, slots=True)
class Notice:
    seat: int
    """Whom it is about. A friend who declines has no seat, so that is the starter's."""
    what: Literal[
        "joined",
        "declined",
        "skipped",
        "returned",
        "left",
        "ended",
        "timed_out",
        "bonus",
        "yahtzee_bonus",
    ]


Event = Decision | Notice
