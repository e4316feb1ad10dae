"""Yahtzee as it comes in the box, with the forced joker."""

from ..dice import Dice, longest_run
from ..rules import Box, Joker, Placement, Rules
from ..scoring import chase_run, chase_two_groups, faces_with, is_full_house, upper_box

_chase_straight = chase_run(3, {2, 3, 4, 5}, {1, 2, 3, 4}, {3, 4, 5, 6})
_chase_large = chase_run(4, {2, 3, 4, 5, 6}, {1, 2, 3, 4, 5})

_UPPER = tuple(
    upper_box(face, title.lower(), title)
    for face, title in enumerate(("Aces", "Twos", "Threes", "Fours", "Fives", "Sixes"), start=1)
)
_LOWER = (
    Box(
        "three_of_a_kind",
        "3 of a Kind",
        "three alike, for all five dice",
        lambda dice: sum(dice) if faces_with(3, dice) else 0,
        short="3 Kind",
    ),
    Box(
        "four_of_a_kind",
        "4 of a Kind",
        "four alike, for all five dice",
        lambda dice: sum(dice) if faces_with(4, dice) else 0,
        short="4 Kind",
    ),
    _HOUSE := Box(
        "full_house",
        "Full House",
        "three and two alike, for 25",
        lambda dice: 25 if is_full_house(dice) else 0,
        short="House",
        chase=chase_two_groups,
        is_hand=True,
    ),
    _SMALL := Box(
        "small_straight",
        "Small Straight",
        "four in a row, for 30",
        lambda dice: 30 if longest_run(dice) >= 4 else 0,
        short="Small",
        grows_into="large_straight",
        chase=_chase_straight,
        is_hand=True,
    ),
    _LARGE := Box(
        "large_straight",
        "Large Straight",
        "five in a row, for 40",
        lambda dice: 40 if longest_run(dice) == 5 else 0,
        short="Large",
        chase=_chase_large,
        is_hand=True,
    ),
    _YAHTZEE := Box(
        "yahtzee",
        "Yahtzee",
        "five alike, for 50",
        lambda dice: 50 if faces_with(5, dice) else 0,
        is_hand=True,
    ),
    Box("chance", "Chance", "any dice, added up", sum),
)


def _place_joker(dice: Dice) -> list[Placement]:
    own = _UPPER[dice[0] - 1]
    lower = {box: box.points(dice) for box in _LOWER} | {_HOUSE: 25, _SMALL: 30, _LARGE: 40}
    return [
        Placement({own: own.points(dice)}, f"They must go in {own.title}."),
        Placement(
            lower,
            f"{own.title} is used, so pick a lower box: Full House and straights count in full.",
        ),
        Placement(
            dict.fromkeys(_UPPER, 0),
            f"{own.title} and the lower boxes are used, so an upper box takes a 0.",
        ),
    ]


_JOKER = Joker(
    100,
    _place_joker,
    "Five alike after your Yahtzee box is filled is a joker, and earns 100 if that box holds 50. "
    "It must go in its own upper box, or else a lower one, which pays in full.",
)
OFFICIAL = Rules(
    "official", 3, _UPPER + _LOWER, bonus=35, bonus_at=63, five_alike=_YAHTZEE, joker=_JOKER
)
