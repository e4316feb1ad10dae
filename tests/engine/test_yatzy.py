"""Every box against all 7,776 rolls. The expected tallies are counted from the rules."""

from collections import Counter
from itertools import combinations, permutations, product
from math import comb

import pytest

from yahtzee.errors import BadInput
from yahtzee.paper import copy_card
from yahtzee.rulesets import YATZY

from .helpers import card, dice

FACES = range(1, 7)
EVERY_ROLL = list(product(FACES, repeat=5))


def exactly(count):
    """The rolls in which one given face shows this often."""
    return comb(5, count) * 5 ** (5 - count)


# Two given faces each at least twice: two, two and another die, or a full house either way.
BOTH = comb(5, 2) * comb(3, 2) * 4 + 2 * comb(5, 2)


def summed(pairs):
    tally = Counter()
    for points, rolls in pairs:
        tally[points] += rolls
    return tally


def chance():
    tally = {0: 1}
    for _ in range(5):
        tally = summed((total + face, n) for total, n in tally.items() for face in FACES)
    return tally


def at_least(count):
    return sum(map(exactly, range(count, 6)))


SCORING = {
    **{
        key: {face * n: exactly(n) for n in range(1, 6)}
        for face, key in enumerate(("aces", "twos", "threes", "fours", "fives", "sixes"), start=1)
    },
    "one_pair": {2 * face: at_least(2) - (6 - face) * BOTH for face in FACES},
    "two_pairs": summed((2 * (low + high), BOTH) for low, high in combinations(FACES, 2)),
    "three_of_a_kind": {3 * face: at_least(3) for face in FACES},
    "four_of_a_kind": {4 * face: at_least(4) for face in FACES},
    "small_straight": {15: 120},
    "large_straight": {20: 120},
    "full_house": summed((3 * a + 2 * b, comb(5, 2)) for a, b in permutations(FACES, 2)),
    "chance": chance(),
    "yahtzee": {50: 6},
}


def test_the_boxes_are_in_order():
    assert list(YATZY.by_key) == list(SCORING)


@pytest.mark.parametrize("key", SCORING)
def test_a_box_scores_as_often_as_counted(key):
    scores = (YATZY.scores(roll)[YATZY.by_key[key]] for roll in EVERY_ROLL)
    assert Counter(filter(None, scores)) == SCORING[key]


@pytest.mark.parametrize(
    ("faces", "lower"),
    [
        ("44444", [8, 0, 12, 16, 0, 0, 0, 20, 50]),
        ("22555", [10, 14, 15, 0, 0, 0, 19, 19, 0]),
        ("66111", [12, 14, 3, 0, 0, 0, 15, 15, 0]),
        ("33336", [6, 0, 9, 12, 0, 0, 0, 18, 0]),
        ("54321", [0, 0, 0, 0, 15, 0, 0, 15, 0]),
        ("23456", [0, 0, 0, 0, 0, 20, 0, 20, 0]),
        ("12346", [0, 0, 0, 0, 0, 0, 0, 16, 0]),
    ],
)
def test_rolls_that_score_otherwise_than_in_yahtzee(faces, lower):
    assert list(YATZY.scores(dice(faces)).values())[6:] == lower


def test_the_highest_total_is_374():
    best = card(YATZY)
    for box in YATZY.boxes:
        best = best.scored(box, max(EVERY_ROLL, key=lambda roll: YATZY.scores(roll)[box]))
    assert best.total == 374
    assert best.bonus == 50


def test_a_second_five_alike_is_no_joker_and_earns_nothing():
    before = card(YATZY, yahtzee=50)
    assert len(before.offers(dice("44444"))) == 14
    assert before.scored(YATZY.by_key["full_house"], dice("44444")).total == 50


def test_a_card_is_told_what_a_box_can_hold():
    with pytest.raises(BadInput, match="only 0, 6, 8, 10, 12, 14, 16, 18, 20 or 22"):
        copy_card(YATZY, {YATZY.by_key["two_pairs"]: 7})
