"""The thirteen boxes, and what dice are worth in them."""

from collections.abc import Collection
from enum import IntEnum
from functools import cache
from itertools import combinations_with_replacement

from .dice import DICE, FACES, Dice, groups, longest_run
from .rules import Rules

BONUS = 35
BONUS_AT = 63
YAHTZEE_BONUS = 100


class Box(IntEnum):
    ACES = 0
    TWOS = 1
    THREES = 2
    FOURS = 3
    FIVES = 4
    SIXES = 5
    THREE_OF_A_KIND = 6
    FOUR_OF_A_KIND = 7
    FULL_HOUSE = 8
    SMALL_STRAIGHT = 9
    LARGE_STRAIGHT = 10
    YAHTZEE = 11
    CHANCE = 12

    @property
    def key(self) -> str:
        return self.name.lower()

    @property
    def title(self) -> str:
        return _TITLES[self]

    @property
    def number(self) -> int:
        """The place on the scorecard, from 1. For an upper box that is also its face."""
        return self + 1


BOXES = tuple(Box)
UPPER, LOWER = BOXES[:6], BOXES[6:]
ROLLS = tuple(combinations_with_replacement(FACES, DICE))
"""Every roll, sorted."""

_TITLES = (
    *("Aces", "Twos", "Threes", "Fours", "Fives", "Sixes", "3 of a Kind", "4 of a Kind"),
    *("Full House", "Small Straight", "Large Straight", "Yahtzee", "Chance"),
)


def scores(dice: Dice, *, joker: bool = False) -> tuple[int, ...]:
    """The points of five dice in each box, in the order of `Box`."""
    return _scores(tuple(sorted(dice)), joker)


@cache
def _scores(dice: Dice, joker: bool) -> tuple[int, ...]:
    alike, run, total = groups(dice), longest_run(dice), sum(dice)
    return (
        *(face * dice.count(face) for face in FACES),
        total if alike[0] >= 3 else 0,
        total if alike[0] >= 4 else 0,
        25 if alike == [3, 2] or joker else 0,
        30 if run >= 4 or joker else 0,
        40 if run == 5 or joker else 0,
        50 if alike[0] == 5 else 0,
        total,
    )


def is_joker(dice: Dice, open_boxes: Collection[Box], rules: Rules) -> bool:
    return rules.joker and len(set(dice)) == 1 and Box.YAHTZEE not in open_boxes


def offers(dice: Dice, open_boxes: Collection[Box], rules: Rules) -> dict[Box, int]:
    """The boxes that may take these dice, with their points."""
    joker = is_joker(dice, open_boxes, rules)
    if joker:
        own = UPPER[dice[0] - 1]
        lower = [box for box in LOWER if box in open_boxes]
        open_boxes = [own] if own in open_boxes else lower or open_boxes
    points = scores(dice, joker=joker)
    return {box: points[box] for box in open_boxes}
