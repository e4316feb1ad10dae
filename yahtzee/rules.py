"""What a rule set is made of. The rule sets themselves are in `rulesets/`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from .dice import ROLLS, Dice


@dataclass(frozen=True, eq=False, slots=True, repr=False)
class Box:
    key: str
    """What it is stored and typed as."""
    title: str
    rule: str
    """What it takes and pays, in a few words."""
    points: Callable[[Dice], int]
    """Given sorted dice. Never negative."""
    short: str = field(default="", kw_only=True)
    """For a button, if the title is too long."""
    face: int = field(default=0, kw_only=True)
    """Set for an upper box, which counts towards the bonus."""
    chase: Callable[[Dice], Dice | None] | None = field(default=None, kw_only=True)
    """The dice that someone who wants this box would keep, if that is not just those alike."""
    is_hand: bool = field(default=False, kw_only=True)
    """Whether people stop rolling once they have made it."""
    grows_into: str = field(default="", kw_only=True)
    """The key of a better hand, for which they would roll on at no risk."""

    def __repr__(self) -> str:
        return f"<Box {self.key}>"

    @property
    def always_scores(self) -> bool:
        """As Chance does."""
        return all(map(self.points, ROLLS))


class Placement(NamedTuple):
    """Boxes that a joker may go in, with what it scores there, and the reason for the player."""

    points: Mapping[Box, int]
    reason: str


class Joker(NamedTuple):
    """What becomes of five alike once their own box is filled."""

    extra: int
    """Earned each time, if that box holds points."""
    placements: Callable[[Dice], Sequence[Placement]]
    """The groups of boxes in which a joker may be scored, in order.

    It must go in the first group that has an open box. Every box but the five alike's is in one.
    """
    rule: str


@dataclass(frozen=True, eq=False, repr=False)
class Rules:
    name: str
    rolls: int
    boxes: tuple[Box, ...]
    bonus: int = 0
    bonus_at: int = 0
    """The points in the upper boxes that earn the bonus."""
    five_alike: Box | None = None
    """The box that the game is named after."""
    joker: Joker | None = None

    def __repr__(self) -> str:
        return f"<Rules {self.name}>"

    @cached_property
    def upper(self) -> tuple[Box, ...]:
        return tuple(box for box in self.boxes if box.face)

    @cached_property
    def lower(self) -> tuple[Box, ...]:
        return tuple(box for box in self.boxes if not box.face)

    @cached_property
    def by_key(self) -> Mapping[str, Box]:
        return {box.key: box for box in self.boxes}

    def scores(self, dice: Dice) -> Mapping[Box, int]:
        """The points of five dice in each box, jokers aside."""
        return self._scores[tuple(sorted(dice))]

    @cached_property
    def _scores(self) -> Mapping[Dice, Mapping[Box, int]]:
        return {roll: {box: box.points(roll) for box in self.boxes} for roll in ROLLS}
