"""Yatzy, as the Nordic countries play it."""

from dataclasses import replace

from ..dice import Dice
from ..rules import Box, Rules
from ..scoring import chase_run, chase_two_groups, faces_with, is_full_house, upper_box
from .official import OFFICIAL


def _alike(count: int, dice: Dice) -> int:
    return count * max(faces_with(count, dice), default=0)


def _two_pairs(dice: Dice) -> int:
    faces = faces_with(2, dice)
    return 2 * sum(faces) if len(faces) == 2 else 0


_BOXES = (
    upper_box(1, "aces", "Ones"),
    *OFFICIAL.upper[1:],
    Box(
        "one_pair",
        "One Pair",
        "two alike, for those two",
        lambda dice: _alike(2, dice),
        short="Pair",
    ),
    Box(
        "two_pairs",
        "Two Pairs",
        "two different pairs, for those four",
        _two_pairs,
        short="2 Pairs",
        chase=chase_two_groups,
    ),
    Box(
        "three_of_a_kind",
        "3 of a Kind",
        "three alike, for those three",
        lambda dice: _alike(3, dice),
        short="3 Kind",
    ),
    Box(
        "four_of_a_kind",
        "4 of a Kind",
        "four alike, for those four",
        lambda dice: _alike(4, dice),
        short="4 Kind",
    ),
    Box(
        "small_straight",
        "Small Straight",
        "1 2 3 4 5, for 15",
        lambda dice: 15 if dice == (1, 2, 3, 4, 5) else 0,
        short="Small",
        chase=chase_run(4, {1, 2, 3, 4, 5}),
        is_hand=True,
    ),
    Box(
        "large_straight",
        "Large Straight",
        "2 3 4 5 6, for 20",
        lambda dice: 20 if dice == (2, 3, 4, 5, 6) else 0,
        short="Large",
        chase=chase_run(4, {2, 3, 4, 5, 6}),
        is_hand=True,
    ),
    Box(
        "full_house",
        "Full House",
        "three and two alike, for all five",
        lambda dice: sum(dice) if is_full_house(dice) else 0,
        short="House",
        chase=chase_two_groups,
        is_hand=True,
    ),
    OFFICIAL.by_key["chance"],
    _YATZY := replace(OFFICIAL.by_key["yahtzee"], title="Yatzy"),
)
YATZY = Rules("yatzy", 3, _BOXES, bonus=50, bonus_at=63, five_alike=_YATZY)
