"""Each sentence that says why a move is worse, against a count of the dice."""

import re
from collections import Counter

import pytest

from cogs.coach import moves
from cogs.core.ui.language import Reader, reading
from tests.engine.helpers import BOX, card, card_with_open, dice
from yahtzee.events import Decision
from yahtzee.rulesets import OFFICIAL, RULES, YATZY
from yahtzee.solver.advisor import advisor
from yahtzee.solver.goals import Alike
from yahtzee.solver.reasons import Habit, compare
from yahtzee.solver.review import judge

from .sentences import CHECKS, check, check_the_average, check_the_bonus, mistakes, why


@pytest.mark.parametrize("rules", RULES.values(), ids=repr)
def test_every_mistake_has_a_sentence_with_the_figures_of_a_count(rules):
    used = Counter(map(check, mistakes(rules)))
    assert used.pop(check_the_average, 0) < 0.05 * used.total()
    assert set(used) >= set(CHECKS.values()) - {check_the_average, check_the_bonus}


def test_those_games_have_mistakes_with_jokers():
    assert sum(bool(m.card.joker(m.decision.dice)) for m in mistakes(OFFICIAL)) >= 3


ON_PACE = card(aces=3, twos=6, threes=9, fours=12, fives=15)
JOKER = card(yahtzee=50, fours=12)


@pytest.mark.parametrize(
    ("scorecard", "roll", "rolls_left", "move", "habit", "sentence"),
    [
        (
            card_with_open(OFFICIAL, "sixes", "yahtzee", fives=25, fours=20),
            *("12666", 0, "yahtzee", "NEGLECTING_THE_BONUS"),
            "Scoring 18 in Sixes wins the bonus. Your move leaves the chance at 3",
        ),
        (card(), "22333", 0, "yahtzee", "OVERLOOKING_POINTS", "Full House scores 25. Your move"),
        (
            card_with_open(OFFICIAL, "large_straight", "yahtzee"),
            *("22456", 0, "large_straight", "ZEROING_THE_WRONG_BOX"),
            "having Large Straight open instead of Yahtzee is worth 8.3 later",
        ),
        (card(), "11256", 0, "chance", "SPENDING_THE_WRONG_BOX", "13 more now. But having Chance"),
        (card(), "22225", 1, "twos", "STOPPING_EARLY", "in Twos 17% of the time, and never worse"),
        (card(), "23456", 1, "2345", "PASSING_UP_A_SURE_SCORE", "sure 40. Your move never leaves"),
        (card(), "23455", 2, "55", "MISSING_A_STRAIGHT", "ends with a Large Straight 56% of"),
        (card(), "13335", 2, "35", "KEEPING_THE_WRONG_DICE", "3 3 3 ends with four or more 3s"),
        (
            card(large_straight=40),
            *("23455", 1, "234", "PASSING_UP_A_SURE_SCORE", "Small Straight was a sure 30"),
        ),
        (
            JOKER,
            "44444",
            1,
            "4444",
            "PASSING_UP_A_SURE_SCORE",
            "extra.\nLarge Straight was a sure 40",
        ),
        (
            card(),
            "12345",
            2,
            "fives",
            "OVERLOOKING_POINTS",
            "Straight scores 40. Your move scores 5",
        ),
        (
            card(four_of_a_kind=21),
            "36666",
            0,
            "aces",
            "NEGLECTING_THE_BONUS",
            "Scoring 24 in Sixes puts your",
        ),
        (card(), "23566", 0, "sixes", "NEGLECTING_THE_BONUS", "bonus falls from 57% to 18%"),
        (card(), "12446", 0, "sixes", "NEGLECTING_THE_BONUS", "18 in Sixes. Your move is 12 below"),
        (
            card_with_open(OFFICIAL, "small_straight", "large_straight", "yahtzee"),
            *("33456", 2, "35", "MISSING_A_STRAIGHT", "Straight"),
        ),
        (
            card(fours=12, yahtzee=0),
            "34446",
            1,
            "6",
            "KEEPING_THE_WRONG_DICE",
            "You had 3 of a Kind",
        ),
        (card_with_open(OFFICIAL, "fours"), "13444", 1, "3", "KEEPING_THE_WRONG_DICE", "three 4s."),
        (
            card(three_of_a_kind=20),
            "14466",
            2,
            "4466",
            "KEEPING_THE_WRONG_DICE",
            "three or more 6s",
        ),
        (
            card(yahtzee=50, fives=15),
            *("55556", 1, "four_of_a_kind", "STOPPING_EARLY"),
            "5 5 5 5 ends with a joker worth 100 extra 17% of the time. Your move gives that up.",
        ),
        (
            card_with_open(OFFICIAL, "fours", "fives"),
            *("13456", 2, "6", "KEEPING_THE_WRONG_DICE"),
            "No single hand explains it. Keeping 4 5 ends the game 2.3 points higher, on average.",
        ),
        (JOKER, "44444", 0, "chance", "OVERLOOKING_POINTS", "scores 40. Your move scores 20"),
    ],
)
def test_each_kind_of_mistake(scorecard, roll, rolls_left, move, habit, sentence):
    best = advisor(OFFICIAL).options(scorecard, dice(roll), rolls_left)[0].choice
    compared = compare(scorecard, dice(roll), rolls_left, BOX.get(move) or dice(move), best)
    assert sentence in why(compared)
    assert compared.habit is Habit[habit]


def yatzy_sentence(scorecard, roll, rolls_left, keep):
    best = advisor(YATZY).options(scorecard, dice(roll), rolls_left)[0].choice
    return why(compare(scorecard, dice(roll), rolls_left, dice(keep), best))


def test_four_alike_are_not_called_a_pair():
    assert yatzy_sentence(card(YATZY), "22225", 1, "5").startswith("You had four 2s.")


def test_a_chance_is_that_of_going_for_the_hand_and_says_so():
    """One die has two tries at a 3: 11 in 36. Two dice both need one: that squared."""
    assert yatzy_sentence(card(YATZY), "33335", 2, "333") == (
        "Keeping 3 3 3 3 ends with a Yatzy 31% of the time. Your move gets that only 9% of the "
        "time. This assumes that you go for that hand, and that the dice kept now stay held."
    )


def test_no_hand_is_named_that_the_kept_dice_do_not_lead_to():
    for mistake in mistakes(YATZY):
        kept, goal = mistake.best.choice, mistake.compared().goal
        if isinstance(goal, Alike) and isinstance(kept, tuple) and kept:
            assert goal.face in kept


@pytest.mark.parametrize("rules", RULES.values(), ids=repr)
def test_the_bonus_is_blamed_only_for_a_notable_fall_that_is_most_of_the_cost(rules):
    blamed = [m for m in mistakes(rules) if m.habit is Habit.NEGLECTING_THE_BONUS]
    falls = [(m.compared().better.bonus - m.compared().worse.bonus, m.cost) for m in blamed]
    assert falls
    assert [fall for fall, cost in falls if fall < 0.05 or fall * rules.bonus < cost / 2] == []


def test_a_hold_that_costs_the_bonus_names_its_hand_its_box_and_the_bonus():
    """Two 6s need one more from three dice. Of two dice, none can make three."""
    needing_18 = card_with_open(OFFICIAL, "sixes", fives=25, fours=20)
    compared = compare(needing_18, dice("12366"), 1, dice("123"), dice("66"))
    assert why(compared) == (
        "Keeping 6 6 ends with three or more 6s 42% of the time, mostly for Sixes. "
        "Your move gives that up. The chance of the bonus falls from 42% to 0%."
    )
    assert compared.habit is Habit.NEGLECTING_THE_BONUS


def test_stopping_on_four_sixes_is_explained_by_the_bonus():
    stop = Decision(0, 1, 2, dice("46666"), BOX["four_of_a_kind"])
    assert check(judge(card(), stop)) is check_the_bonus


@pytest.mark.parametrize(("rules", "chance"), [(OFFICIAL, 0.6812), (YATZY, 0.898)])
def test_the_chance_of_the_bonus_from_a_blank_card(rules, chance):
    assert advisor(rules).bonus_chance(card(rules)) == pytest.approx(chance, abs=0.0005)


def test_the_chance_of_the_bonus_with_one_box_to_go():
    """Three sixes are needed, and each die has three rolls to become one."""
    hit, needing_18 = 1 - (5 / 6) ** 3, card_with_open(OFFICIAL, "sixes", fives=25, fours=20)
    three_or_more = sum(
        ways * hit**n * (1 - hit) ** (5 - n) for n, ways in ((3, 10), (4, 5), (5, 1))
    )
    assert advisor(OFFICIAL).bonus_chance(needing_18) == pytest.approx(three_or_more, abs=0.001)


def test_the_figures_stand_side_by_side():
    compared = compare(ON_PACE, dice("12666"), 0, BOX["three_of_a_kind"], BOX["sixes"])
    table = moves.side_by_side(ON_PACE, (compared.worse, compared.better))
    assert re.search(r"Yours +Best\nBonus of 35 +\d\d% +100%\nFinal score", table)
    assert table.endswith("The final score is an average.")
    yours, best = map(float, re.search(r"Final score +(\S+) +(\S+)", table).groups())
    assert best == pytest.approx(63 + 35 + 141.7, abs=0.05)
    assert best - yours == pytest.approx(compared.cost, abs=0.051)
    with reading(Reader(plain=True)):
        spoken = moves.side_by_side(ON_PACE, (compared.worse, compared.better))
    assert spoken.splitlines()[1] == f"Final score: Yours {yours}, Best {best}"
