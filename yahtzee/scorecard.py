"""One player's thirteen boxes."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from . import scoring
from .dice import DICE, FACES, Dice
from .errors import BadInput, BoxTaken, JokerForbids
from .rules import Rules
from .scoring import BONUS, BONUS_AT, BOXES, ROLLS, UPPER, YAHTZEE_BONUS, Box


@dataclass(frozen=True, slots=True)
class Scorecard:
    points: tuple[int | None, ...] = (None,) * len(BOXES)
    yahtzee_bonus: int = 0

    @classmethod
    def written(cls, points: Mapping[Box, int], yahtzee_bonus: int, rules: Rules) -> Self:
        """A card copied from paper, refused if no game could have produced it."""
        for box, value in points.items():
            possible = sorted({scoring.scores(roll)[box] for roll in ROLLS})
            if value not in possible:
                raise BadInput(f"{box.title} cannot hold {value}, only {_choices(possible)}")
        if yahtzee_bonus:
            _check_yahtzee_bonus(points, yahtzee_bonus, rules)
        return cls(tuple(points.get(box) for box in BOXES), yahtzee_bonus)

    @property
    def open_boxes(self) -> list[Box]:
        return [box for box in BOXES if self.points[box] is None]

    @property
    def filled(self) -> int:
        return len(BOXES) - self.points.count(None)

    @property
    def full(self) -> bool:
        return None not in self.points

    @property
    def upper(self) -> int:
        return sum(filter(None, self.points[: len(UPPER)]))

    @property
    def bonus(self) -> int:
        return BONUS if self.upper >= BONUS_AT else 0

    @property
    def pace(self) -> int:
        """Points ahead of three dice in each filled upper box, which makes the bonus exactly."""
        filled = (box for box in UPPER if self.points[box] is not None)
        return self.upper - sum(3 * box.number for box in filled)

    @property
    def bonus_possible(self) -> bool:
        still_open = (box for box in UPPER if self.points[box] is None)
        return self.upper + sum(DICE * box.number for box in still_open) >= BONUS_AT

    @property
    def has_yahtzee(self) -> bool:
        return bool(self.points[Box.YAHTZEE])

    @property
    def yahtzees(self) -> int:
        """Those that were paid for: the one in the box, and each that earned the 100."""
        return self.has_yahtzee + self.yahtzee_bonus // YAHTZEE_BONUS

    @property
    def total(self) -> int:
        return sum(filter(None, self.points)) + self.bonus + self.yahtzee_bonus

    def is_joker(self, dice: Dice, rules: Rules) -> bool:
        return scoring.is_joker(dice, self.open_boxes, rules)

    def offers(self, dice: Dice, rules: Rules) -> dict[Box, int]:
        return scoring.offers(dice, self.open_boxes, rules)

    def scored(self, box: Box, dice: Dice, rules: Rules) -> Self:
        if self.points[box] is not None:
            raise BoxTaken
        offers = self.offers(dice, rules)
        if box not in offers:
            raise JokerForbids
        earned = YAHTZEE_BONUS if self.has_yahtzee and self.is_joker(dice, rules) else 0
        points = (*self.points[:box], offers[box], *self.points[box + 1 :])
        return type(self)(points, self.yahtzee_bonus + earned)


def _choices(values: list[int]) -> str:
    if len(values) > len(FACES):
        return f"{'0 or ' if values[0] == 0 else ''}{min(filter(None, values))} to {values[-1]}"
    return f"{', '.join(map(str, values[:-1]))} or {values[-1]}"


def _check_yahtzee_bonus(points: Mapping[Box, int], bonus: int, rules: Rules) -> None:
    if not rules.joker:
        raise BadInput(f"the {rules.name} rules have no Yahtzee bonus")
    if not points.get(Box.YAHTZEE):
        raise BadInput("a Yahtzee bonus needs 50 in the Yahtzee box")
    if bonus < 0 or bonus % YAHTZEE_BONUS:
        raise BadInput(f"the Yahtzee bonus comes in hundreds, so it cannot be {bonus}")
    jokers = [scoring.scores((face,) * DICE, joker=True) for face in FACES if face - 1 in points]
    could_be = sum(
        any(joker[box] == value for joker in jokers)
        for box, value in points.items()
        if box is not Box.YAHTZEE
    )
    if bonus > could_be * YAHTZEE_BONUS:
        raise BadInput(
            f"a Yahtzee bonus of {bonus} is too much: "
            f"{could_be} of the other boxes could have come from five alike"
        )
