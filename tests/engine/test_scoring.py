from collections import Counter
from itertools import product
from math import comb

import pytest

from yahtzee.errors import BadInput, BoxTaken, JokerForbids
from yahtzee.rules import OFFICIAL, QUICK
from yahtzee.scorecard import Scorecard
from yahtzee.scoring import Box, scores

from .helpers import card, card_with_open, dice

EVERY_ROLL = list(product(range(1, 7), repeat=5))
FOURS = dice("44444")


def tally(box):
    return Counter(scores(roll)[box] for roll in EVERY_ROLL)


@pytest.mark.parametrize("face", range(1, 7))
def test_an_upper_box_is_binomial(face):
    assert tally(Box(face - 1)) == {face * n: comb(5, n) * 5 ** (5 - n) for n in range(6)}


@pytest.mark.parametrize(
    ("box", "points", "rolls"),
    [
        (Box.FULL_HOUSE, 25, 6 * 5 * comb(5, 2)),
        # Each run of four is in 480 rolls, and each large straight holds two such runs.
        (Box.SMALL_STRAIGHT, 30, 3 * 480 - 240),
        (Box.LARGE_STRAIGHT, 40, 2 * 120),
        (Box.YAHTZEE, 50, 6),
    ],
)
def test_a_fixed_box_is_made_by_the_counted_rolls(box, points, rolls):
    assert tally(box) == {points: rolls, 0: 7776 - rolls}


@pytest.mark.parametrize(
    ("box", "rolls"),
    [
        (Box.THREE_OF_A_KIND, 6 * (comb(5, 3) * 25 + 5 * 5 + 1)),
        (Box.FOUR_OF_A_KIND, 6 * (5 * 5 + 1)),
        (Box.CHANCE, 7776),
    ],
)
def test_a_summing_box_adds_all_five_dice(box, rolls):
    made = [roll for roll in EVERY_ROLL if scores(roll)[box]]
    assert len(made) == rolls
    assert all(scores(roll)[box] == sum(roll) for roll in made)


@pytest.mark.parametrize(
    ("faces", "box", "points"),
    [
        ("12334", Box.SMALL_STRAIGHT, 30),
        ("34466", Box.SMALL_STRAIGHT, 0),
        ("33356", Box.THREE_OF_A_KIND, 20),
        ("22226", Box.FOUR_OF_A_KIND, 14),
        ("55555", Box.FULL_HOUSE, 0),
    ],
)
def test_rolls_that_are_often_scored_wrongly(faces, box, points):
    assert scores(dice(faces))[box] == points


@pytest.mark.parametrize(("aces", "bonus"), [(2, 0), (3, 35)])
def test_the_bonus_comes_at_63_and_is_not_in_the_subtotal(aces, bonus):
    filled = card(aces=aces, twos=6, threes=9, fours=12, fives=15, sixes=18)
    assert (filled.upper, filled.bonus, filled.total) == (60 + aces, bonus, 60 + aces + bonus)


def test_the_first_yahtzee_earns_no_100_and_is_no_joker():
    assert card().scored(Box.YAHTZEE, FOURS, OFFICIAL).total == 50
    assert card(fours=8).offers(FOURS, OFFICIAL)[Box.LARGE_STRAIGHT] == 0


@pytest.mark.parametrize(("in_box", "extra"), [(50, 100), (0, 0)])
class TestJoker:
    def test_goes_in_its_own_upper_box(self, in_box, extra):
        before = card(yahtzee=in_box)
        assert before.offers(FOURS, OFFICIAL) == {Box.FOURS: 20}
        assert before.scored(Box.FOURS, FOURS, OFFICIAL).total == in_box + 20 + extra
        with pytest.raises(JokerForbids):
            before.scored(Box.CHANCE, FOURS, OFFICIAL)

    def test_then_in_a_lower_box_at_full_value(self, in_box, extra):
        before = card(yahtzee=in_box, fours=0)
        assert list(before.offers(FOURS, OFFICIAL).values()) == [20, 20, 25, 30, 40, 20]
        assert before.scored(Box.FULL_HOUSE, FOURS, OFFICIAL).yahtzee_bonus == extra

    def test_then_in_an_upper_box_for_nothing(self, in_box, extra):
        before = card_with_open("aces", "sixes", yahtzee=in_box)
        assert before.offers(FOURS, OFFICIAL) == {Box.ACES: 0, Box.SIXES: 0}
        assert before.scored(Box.ACES, FOURS, OFFICIAL).total == in_box + extra


def test_quick_rules_have_no_joker():
    assert card(yahtzee=50).scored(Box.LARGE_STRAIGHT, FOURS, QUICK).total == 50


def test_a_box_is_used_once_even_after_a_zero():
    with pytest.raises(BoxTaken):
        card(aces=0).scored(Box.ACES, FOURS, OFFICIAL)


@pytest.mark.parametrize(
    ("points", "bonus", "rules", "reason"),
    [
        ({Box.FOURS: 13}, 0, OFFICIAL, "Fours cannot hold 13, only 0, 4, 8, 12, 16 or 20"),
        ({Box.CHANCE: 0}, 0, OFFICIAL, "only 5 to 30"),
        ({Box.THREE_OF_A_KIND: 4}, 0, OFFICIAL, "only 0 or 5 to 30"),
        ({Box.YAHTZEE: 0, Box.ACES: 5}, 100, OFFICIAL, "needs 50"),
        ({Box.YAHTZEE: 50, Box.ACES: 5}, 100, QUICK, "no Yahtzee bonus"),
        ({Box.YAHTZEE: 50, Box.ACES: 5}, 50, OFFICIAL, "in hundreds"),
        ({Box.YAHTZEE: 50, Box.ACES: 5}, 200, OFFICIAL, "too much"),
        ({Box.YAHTZEE: 50, Box.FULL_HOUSE: 25}, 100, OFFICIAL, "too much"),
    ],
)
def test_an_impossible_card_is_refused_with_the_reason(points, bonus, rules, reason):
    with pytest.raises(BadInput, match=reason):
        Scorecard.written(points, bonus, rules)
