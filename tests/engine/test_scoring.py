from collections import Counter
from itertools import product
from math import comb

import pytest

from yahtzee.errors import BadInput, BoxTaken, JokerForbids
from yahtzee.paper import copy_card
from yahtzee.rulesets import OFFICIAL, QUICK

from .helpers import BOX, card, card_with_open, dice

EVERY_ROLL = list(product(range(1, 7), repeat=5))
FOURS = dice("44444")


def tally(box):
    return Counter(OFFICIAL.scores(roll)[box] for roll in EVERY_ROLL)


@pytest.mark.parametrize("face", range(1, 7))
def test_an_upper_box_is_binomial(face):
    assert tally(OFFICIAL.boxes[face - 1]) == {
        face * n: comb(5, n) * 5 ** (5 - n) for n in range(6)
    }


@pytest.mark.parametrize(
    ("box", "points", "rolls"),
    [
        (BOX["full_house"], 25, 6 * 5 * comb(5, 2)),
        # Each run of four is in 480 rolls, and each large straight holds two such runs.
        (BOX["small_straight"], 30, 3 * 480 - 240),
        (BOX["large_straight"], 40, 2 * 120),
        (BOX["yahtzee"], 50, 6),
    ],
)
def test_a_fixed_box_is_made_by_the_counted_rolls(box, points, rolls):
    assert tally(box) == {points: rolls, 0: 7776 - rolls}


@pytest.mark.parametrize(
    ("box", "rolls"),
    [
        (BOX["three_of_a_kind"], 6 * (comb(5, 3) * 25 + 5 * 5 + 1)),
        (BOX["four_of_a_kind"], 6 * (5 * 5 + 1)),
        (BOX["chance"], 7776),
    ],
)
def test_a_summing_box_adds_all_five_dice(box, rolls):
    made = [roll for roll in EVERY_ROLL if OFFICIAL.scores(roll)[box]]
    assert len(made) == rolls
    assert all(OFFICIAL.scores(roll)[box] == sum(roll) for roll in made)


@pytest.mark.parametrize(
    ("faces", "box", "points"),
    [
        ("12334", BOX["small_straight"], 30),
        ("34466", BOX["small_straight"], 0),
        ("33356", BOX["three_of_a_kind"], 20),
        ("22226", BOX["four_of_a_kind"], 14),
        ("55555", BOX["full_house"], 0),
    ],
)
def test_rolls_that_are_often_scored_wrongly(faces, box, points):
    assert OFFICIAL.scores(dice(faces))[box] == points


@pytest.mark.parametrize(("aces", "bonus"), [(2, 0), (3, 35)])
def test_the_bonus_comes_at_63_and_is_not_in_the_subtotal(aces, bonus):
    filled = card(aces=aces, twos=6, threes=9, fours=12, fives=15, sixes=18)
    assert filled.upper == 60 + aces
    assert filled.bonus == bonus
    assert filled.total == 60 + aces + bonus


def test_the_first_yahtzee_earns_no_100_and_is_no_joker():
    assert card().scored(BOX["yahtzee"], FOURS).total == 50
    assert card(fours=8).offers(FOURS)[BOX["large_straight"]] == 0


@pytest.mark.parametrize(("in_box", "extra"), [(50, 100), (0, 0)])
class TestJoker:
    def test_goes_in_its_own_upper_box(self, in_box, extra):
        before = card(yahtzee=in_box)
        assert before.offers(FOURS) == {BOX["fours"]: 20}
        assert before.scored(BOX["fours"], FOURS).total == in_box + 20 + extra
        with pytest.raises(JokerForbids):
            before.scored(BOX["chance"], FOURS)

    def test_then_in_a_lower_box_at_full_value(self, in_box, extra):
        before = card(yahtzee=in_box, fours=0)
        assert list(before.offers(FOURS).values()) == [20, 20, 25, 30, 40, 20]
        assert before.scored(BOX["full_house"], FOURS).yahtzee_bonus == extra

    def test_then_in_an_upper_box_for_nothing(self, in_box, extra):
        before = card_with_open(OFFICIAL, "aces", "sixes", yahtzee=in_box)
        assert before.offers(FOURS) == {BOX["aces"]: 0, BOX["sixes"]: 0}
        assert before.scored(BOX["aces"], FOURS).total == in_box + extra


def test_quick_rules_have_no_joker():
    assert card(QUICK, yahtzee=50).scored(BOX["large_straight"], FOURS).total == 50


def test_a_box_is_used_once_even_after_a_zero():
    with pytest.raises(BoxTaken):
        card(aces=0).scored(BOX["aces"], FOURS)


@pytest.mark.parametrize(
    ("points", "bonus", "rules", "reason"),
    [
        ({BOX["fours"]: 13}, 0, OFFICIAL, "Fours cannot hold 13, only 0, 4, 8, 12, 16 or 20"),
        ({BOX["chance"]: 0}, 0, OFFICIAL, "only 5 to 30"),
        ({BOX["three_of_a_kind"]: 4}, 0, OFFICIAL, "only 0 or 5 to 30"),
        ({BOX["yahtzee"]: 0, BOX["aces"]: 5}, 100, OFFICIAL, "needs 50"),
        ({BOX["yahtzee"]: 50, BOX["aces"]: 5}, 100, QUICK, "no Yahtzee bonus"),
        ({BOX["yahtzee"]: 50, BOX["aces"]: 5}, 50, OFFICIAL, "in steps of 100"),
        ({BOX["yahtzee"]: 50, BOX["aces"]: 5}, 200, OFFICIAL, "too much"),
        ({BOX["yahtzee"]: 50, BOX["full_house"]: 25}, 100, OFFICIAL, "too much"),
    ],
)
def test_an_impossible_card_is_refused_with_the_reason(points, bonus, rules, reason):
    with pytest.raises(BadInput, match=reason):
        copy_card(rules, points, bonus)
