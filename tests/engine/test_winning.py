"""The chance to win, against plain recursion over whole scorecards."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations, pairwise, product
from math import prod

import pytest

from tests.house_rules import HOUSE
from yahtzee.chances import figure
from yahtzee.dice import ROLLS
from yahtzee.events import Decision
from yahtzee.game import Game
from yahtzee.players import Skill
from yahtzee.rules import Box
from yahtzee.rulesets import OFFICIAL, QUICK, YATZY
from yahtzee.seat import Presence, Seat
from yahtzee.solver.advisor import advisor
from yahtzee.solver.opponents import choice
from yahtzee.solver.review import judge
from yahtzee.solver.winning import ranked
from yahtzee.turn import Turn

from .end_games import charges
from .helpers import ADA, BO, BOX, CY, card, card_with_open, dice, rolled

ON_249 = card_with_open(
    OFFICIAL,
    "chance",
    fours=8,
    fives=25,
    sixes=30,
    three_of_a_kind=30,
    full_house=25,
    small_straight=30,
    large_straight=40,
    four_of_a_kind=26,
)


@cache
def final_scores(rival):
    """By following the advice for the highest average, roll by roll."""
    if isinstance(rival, int) or rival.full:
        return {getattr(rival, "total", rival): 1}

    @cache
    def cards(kept, rolls):
        found = Counter()
        for roll, chance in rolled(kept):
            best = advisor(rival.rules).options(rival, roll, rolls - 1)[0].choice
            after = (
                {rival.scored(best, roll): 1} if isinstance(best, Box) else cards(best, rolls - 1)
            )
            found.update({each: chance * share for each, share in after.items()})
        return found

    scores = Counter()
    for after, chance in cards((), rival.rules.rolls).items():
        scores.update({score: chance * share for score, share in final_scores(after).items()})
    return scores


def chances_by_recursion(start, roll, rolls_left, rivals):
    to_beat = Counter()
    for each in product(*(final_scores(rival).items() for rival in rivals)):
        to_beat[max(score for score, _ in each)] += prod(chance for _, chance in each)

    @cache
    def holding(scorecard, kept, rolls):
        if scorecard.full:
            total = scorecard.total
            return sum(p * ((total > score) + (total == score) / 2) for score, p in to_beat.items())
        return sum(chance * best(scorecard, roll, rolls - 1) for roll, chance in rolled(kept))

    @cache
    def best(scorecard, roll, rolls):
        return max(moves(scorecard, roll, rolls).values())

    def moves(scorecard, roll, rolls):
        holds = {hold for size in range(5) for hold in combinations(roll, size)} if rolls else ()
        return {hold: holding(scorecard, hold, rolls) for hold in holds} | {
            box: holding(scorecard.scored(box, roll), (), scorecard.rules.rolls)
            for box in scorecard.offers(roll)
        }

    return moves(start, tuple(sorted(roll)), rolls_left)


def test_the_published_position():
    chances = {move.choice: move.win for move in ranked(ON_249, dice("44466"), 2, [272])}
    assert ON_249.total == 249
    assert next(iter(chances)) is BOX["chance"]
    assert chances[BOX["chance"]] == 1
    assert round(chances[4, 4, 6, 6], 4) == 0.7917
    assert round(chances[4, 6, 6], 4) == 0.7731


NEAR_THE_BONUS = {"sixes": 24, "fives": 20, "threes": 6}


@pytest.mark.parametrize(
    ("own", "roll", "rolls_left", "rivals"),
    [
        (
            card_with_open(OFFICIAL, "fours", "yahtzee", "small_straight", **NEAR_THE_BONUS),
            "23444",
            2,
            [card_with_open(OFFICIAL, "aces", "yahtzee", "large_straight", chance=30, sixes=30)],
        ),
        (
            card_with_open(OFFICIAL, "twos", "full_house", yahtzee=50),
            "22222",
            1,
            [card_with_open(OFFICIAL, "fives", "large_straight", yahtzee=50), 160],
        ),
        (
            card_with_open(YATZY, "fours", "one_pair", **NEAR_THE_BONUS),
            "14466",
            2,
            [
                card_with_open(YATZY, "chance", "small_straight", sixes=30, fives=20),
                card_with_open(YATZY, "fours", **NEAR_THE_BONUS),
            ],
        ),
        (card_with_open(QUICK, "aces", "sixes", "yahtzee"), "11166", 0, [14]),
        (card(HOUSE, odds=9, low=0, flush=40), "55555", 3, [card(HOUSE, odds=9, low=22, fives=20)]),
    ],
)
def test_every_moves_chance_matches_plain_recursion(own, roll, rolls_left, rivals):
    expected = chances_by_recursion(own, dice(roll), rolls_left, rivals)
    found = {move.choice: move.win for move in ranked(own, dice(roll), rolls_left, rivals)}
    assert found == pytest.approx(expected, abs=1e-9)
    assert max(expected.values()) - min(expected.values()) > 0.01


@pytest.mark.parametrize("rival", [0, 400])
def test_a_decided_game_is_played_for_points(rival):
    assert ranked(ON_249, dice("44466"), 2, [rival])[0].choice == (6, 6)


def table(*others, invited=()):
    seats = (Seat(ADA, ON_249, Turn(dice("44466"))), *others)
    return Game(rules=OFFICIAL, seats=seats, invited=invited, current=0)


ON_272 = Seat(BO, replace(ON_249, points=(*ON_249.points[:-1], 23)))
FAR_BEHIND = Seat(CY, card_with_open(OFFICIAL, "aces", "twos", "threes", "fours"))


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        (table(ON_272), BOX["chance"]),
        (table(), (6, 6)),
        (table(ON_272, invited=(CY,)), (6, 6)),
        (table(ON_272, FAR_BEHIND), (6, 6)),
        (table(ON_272, replace(FAR_BEHIND, presence=Presence.SKIPPED)), (6, 6)),
        (table(ON_272, replace(FAR_BEHIND, presence=Presence.LEFT)), BOX["chance"]),
    ],
    ids=["a rival", "alone", "a seat waits", "too early", "one is skipped", "one has left"],
)
def test_the_perfect_computer_plays_to_win_once_that_can_be_told(game, expected):
    assert choice(game, Skill.PERFECT) == expected


def test_a_gain_that_a_hint_would_not_show_does_not_excuse_a_blunder():
    hands = {"full_house": 25, "small_straight": 30, "large_straight": 40, "sixes": 24, "twos": 6}
    own = card(**hands, threes=12, three_of_a_kind=22, four_of_a_kind=20, yahtzee=50, chance=22)
    rival = card(**hands, threes=9, fours=12, fives=5, three_of_a_kind=18, four_of_a_kind=0)
    blunder = Decision(0, 11, 3, dice("45666"), BOX["fives"], (rival,))
    judged = judge(replace(own, yahtzee_bonus=100), blunder)
    assert 0 < judged.chosen.win - judged.highest_average.win < 0.001
    assert round(judged.cost, 1) == 14.8
    assert not judged.is_for_the_win


def test_chances_are_ordered_as_they_are_shown():
    chances = [0, 1e-6, 0.0006, 0.0016, 0.5, 0.9994, 0.9996, 1]
    figures = list(map(figure, chances))
    shown = [f"{sign}{share:.1%}" for _, sign, share in figures]
    assert shown == ["0.0%", "<0.1%", "0.1%", "0.2%", "50.0%", "99.9%", ">99.9%", "100.0%"]
    assert figures == sorted(set(figures))
    assert figure(0.0006) == figure(0.0014)
    assert figure(1e-12) == figure(0)


def test_a_small_chance_comes_before_none_and_its_cost_is_spent_to_win():
    """50 behind, only a Yahtzee ties. So the zero goes in Large Straight, which is worth more."""
    own = card_with_open(OFFICIAL, "large_straight", "yahtzee", chance=20)
    rival = card_with_open(OFFICIAL, "aces", "twos", chance=20, yahtzee=50)
    moves = ranked(own, dice("12234"), 0, [rival])
    assert [move.choice.key for move in moves] == ["large_straight", "yahtzee"]
    assert 0 == moves[1].win < moves[0].win < 0.001
    judged = judge(own, Decision(0, 12, 3, dice("12234"), BOX["large_straight"], (rival,)))
    assert round(judged.cost, 1) == 8.3
    assert judged.is_for_the_win


def test_of_chances_that_are_shown_alike_more_points_come_first():
    for own, roll in product(
        (ON_249, FAR_BEHIND.card.scored(BOX["aces"], dice("11234"))), ROLLS[::9]
    ):
        moves = ranked(own, roll, 2, [own.total + 19])
        shown = [(round(move.win, 3), 0 < move.win < 1 - 1e-9, move.expected) for move in moves]
        for upper, lower in pairwise(shown):
            assert upper[0] >= lower[0]
            assert upper[:2] != lower[:2] or upper[2] >= lower[2] - 1e-3


def test_neither_the_first_line_nor_the_highest_chance_is_charged():
    charged, spent = zip(*map(charges, range(18)), strict=True)
    assert max(charged) < 1e-3
    assert max(spent) > 1
