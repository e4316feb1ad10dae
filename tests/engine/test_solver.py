from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement
from random import Random
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.house_rules import HOUSE
from yahtzee.dice import roller
from yahtzee.events import Decision
from yahtzee.game import Game
from yahtzee.players import Skill
from yahtzee.rulesets import OFFICIAL, QUICK, YATZY
from yahtzee.solver.advisor import Advisor, advisor
from yahtzee.solver.opponents import solo
from yahtzee.solver.puzzles import invent
from yahtzee.solver.reasons import outlook
from yahtzee.solver.review import in_tenths, review

from .helpers import ADA, BOX, THROWS, card, card_with_open, decisions, dice


@cache
def expectimax(scorecard):
    """The final score to expect, by plain recursion over whole scorecards."""
    if scorecard.full:
        return scorecard.total

    @cache
    def holding(kept, rolls):
        throws = THROWS[5 - len(kept)]
        total = sum(n * facing(tuple(sorted(kept + new)), rolls - 1) for new, n in throws.items())
        return total / throws.total()

    @cache
    def facing(roll, rolls):
        boxes = scorecard.offers(roll)
        worth = [expectimax(scorecard.scored(box, roll)) for box in boxes]
        holds = {hold for size in range(5) for hold in combinations(roll, size)} if rolls else ()
        return max(worth + [holding(hold, rolls) for hold in holds])

    return holding((), scorecard.rules.rolls)


@pytest.mark.parametrize(
    ("rules", "average"), [(OFFICIAL, 254.5877), (QUICK, 189.3009), (YATZY, 248.44)]
)
def test_the_average_of_perfect_play(rules, average):
    assert round(advisor(rules).average, 4) == average


@pytest.mark.parametrize(
    ("rules", "box", "worth"),
    [
        (OFFICIAL, "chance", 5 * 14 / 3),  # One die with three rolls is worth 14/3.
        (QUICK, "chance", 5 * 4.25),
        (YATZY, "yahtzee", 50 * 2_783_176 / 6**10),
        (OFFICIAL, "sixes", 30 * (1 - (5 / 6) ** 3)),
        (OFFICIAL, "yahtzee", 50 * 2_783_176 / 6**10),
    ],
)
def test_a_last_box_is_worth_its_closed_form(rules, box, worth):
    assert advisor(rules).expected(card_with_open(rules, box)) == pytest.approx(worth, abs=1e-4)


@pytest.mark.parametrize("rules", [OFFICIAL, QUICK, YATZY], ids=repr)
@pytest.mark.parametrize(
    ("open_boxes", "points"),
    [
        (("aces", "large_straight"), {"yahtzee": 50}),
        (("fours", "yahtzee"), {"sixes": 30, "fives": 20}),
        (("twos", "threes"), {"sixes": 24, "fives": 20, "fours": 8, "yahtzee": 50}),
        (("full_house", "four_of_a_kind"), {"sixes": 30, "fives": 25, "fours": 20}),
    ],
)
def test_an_end_game_matches_plain_recursion(rules, open_boxes, points):
    scorecard = card_with_open(rules, *open_boxes, **points)
    for coach in (advisor(rules), Advisor(scorecard)):
        assert coach.expected(scorecard) == pytest.approx(expectimax(scorecard), abs=1e-3)


@pytest.mark.parametrize(
    "scorecard",
    [
        card(HOUSE, odds=9, fives=10, flush=40),
        card(HOUSE, odds=9, low=0, sixes=12),
        card(HOUSE, odds=0, low=22, flush=0),
    ],
)
def test_a_further_rule_set_is_solved_too(scorecard):
    assert advisor(HOUSE).expected(scorecard) == pytest.approx(expectimax(scorecard), abs=1e-3)


@given(st.integers(0, 10**6), st.sampled_from([OFFICIAL, YATZY, HOUSE]))
def test_solving_from_a_card_gives_the_advice_of_the_whole_table(seed, rules):
    chance, scorecard = Random(seed), card(rules)
    while len(scorecard.open_boxes) > 4:
        roll = tuple(chance.choices(range(4, 7), k=5))
        scorecard = scorecard.scored(chance.choice(list(scorecard.offers(roll))), roll)
    part, whole = (
        dict(c.options(scorecard, roll, 2)) for c in (Advisor(scorecard), advisor(rules))
    )
    assert part == pytest.approx(whole, abs=1e-3)


@pytest.mark.parametrize("rules", [OFFICIAL, QUICK, YATZY, HOUSE], ids=repr)
def test_the_best_moves_average_out_to_the_position(rules):
    points = {"flush": 40} if rules is HOUSE else {"yahtzee": 50, "fours": 16, "chance": 22}
    coach, scorecard = advisor(rules), card(rules, **points)
    total = sum(
        THROWS[5][roll] * coach.options(scorecard, roll, rules.rolls - 1)[0].expected
        for roll in combinations_with_replacement(range(1, 7), 5)
    )
    assert total / 7776 == pytest.approx(coach.expected(scorecard), abs=1e-3)


def test_a_full_house_is_worth_breaking_for_three_sixes():
    options = advisor(OFFICIAL).options(card(), dice("11666"), rolls_left=2)
    assert options[0] == ((6, 6, 6), pytest.approx(265.11, abs=0.005))
    assert dict(options)[BOX["full_house"]] == pytest.approx(253.91, abs=0.005)


@pytest.mark.parametrize(
    ("skill", "average"), [(Skill.EASY, 170), (Skill.MEDIUM, 220), (Skill.PERFECT, 254.6)]
)
def test_a_computer_plays_at_its_level(skill, average):
    roll = roller(Random(7))
    totals = [solo(skill, OFFICIAL, roll).seats[0].card.total for _ in range(250)]
    assert mean(totals) == pytest.approx(average, abs=12)  # About three standard errors.


def test_the_computers_keep_their_order_at_yatzy():
    roll = roller(Random(7))
    easy, medium, perfect = (
        mean(solo(skill, YATZY, roll).seats[0].card.total for _ in range(150)) for skill in Skill
    )
    assert easy + 20 < medium + 10 < perfect
    assert perfect == pytest.approx(248.44, abs=10)  # About three standard errors.


def test_perfect_play_gives_nothing_away():
    result = review(decisions(solo(Skill.PERFECT, OFFICIAL, roller(Random(3)))), OFFICIAL)
    assert round(result.given_away, 2) == 0
    assert result.costliest == ()


def test_a_review_prices_a_mistake_and_names_the_better_move():
    (mistake,) = review([Decision(0, 1, 1, dice("11666"), BOX["full_house"])], OFFICIAL).costliest
    assert mistake.best.choice == (6, 6, 6)
    assert mistake.cost == pytest.approx(265.11 - 253.91, abs=0.01)


@given(
    st.integers(0, 10**6),
    st.sampled_from([OFFICIAL, QUICK, YATZY, HOUSE]),
    st.sampled_from([1, 2, 6]),
)
def test_a_score_is_the_average_plus_luck_minus_what_was_given_away(seed, rules, faces):
    chance = Random(seed)

    def roll(throw):  # Dice of few faces make for jokers.
        return tuple(7 - chance.randint(1, faces) for _ in range(throw.dice))

    game = Game.start(rules, [ADA], roll)
    while not game.over:
        holds = [game.turn.dice[:size] for size in range(5)] * 3 * bool(game.rolls_left)
        game = game.choose(ADA.id, chance.choice([*game.offers, *holds]), roll)
    result, total = review(decisions(game), rules), game.seats[0].card.total
    assert advisor(rules).average + result.luck - result.given_away == pytest.approx(
        total, abs=1e-3
    )
    average, luck, given_away, _, end = in_tenths(result.end, result.luck, result.given_away, 0)
    assert round(average + luck - given_away, 6) == total
    assert end == total
    assert luck == pytest.approx(result.luck, abs=0.11)
    assert len(result.course) == len(rules.boxes) + 1
    assert result.course[-1] == pytest.approx(total)


@pytest.mark.parametrize("rules", [OFFICIAL, YATZY], ids=repr)
@pytest.mark.parametrize(("hold", "rolls_left"), [((), 1), ((4, 4, 4), 2), ((2, 3), 2)])
def test_where_a_turn_ends_matches_following_the_advice_roll_by_roll(rules, hold, rolls_left):
    coach, scorecard = advisor(rules), card(rules, yahtzee=50, fours=12, chance=20)

    @cache
    def ends(kept, rolls):
        chances, throws = Counter(), THROWS[5 - len(kept)]
        for new, ways in throws.items():
            best = coach.options(scorecard, kept + new, rolls - 1)[0].choice
            for box, chance in (
                ends(best, rolls - 1) if isinstance(best, tuple) else {best: 1}
            ).items():
                chances[box] += chance * ways / throws.total()
        return chances

    expected = {box: ends(hold, rolls_left)[box] for box in rules.boxes}
    ahead = outlook(coach, scorecard, (), rolls_left, hold)
    found = {box: sum(end.chance for end in ahead.ends if end.box is box) for box in rules.boxes}
    assert found == pytest.approx(expected, abs=1e-9)


def test_an_invented_position_costs_the_medium_computer_two_points():
    roll = roller(Random(1))
    for _ in range(10):
        found = invent(OFFICIAL, roll)
        position = found.card, found.decision.dice, found.rolls_left
        greedy = advisor(OFFICIAL).options(*position, foresight=False)[0].choice
        options = advisor(OFFICIAL).options(*position)
        assert options[0].expected - dict(options)[greedy] >= 2
