"""Each sentence that says why a move is worse, against a count of the dice."""

import re
from collections import Counter
from functools import cache
from random import Random

import pytest

from cogs.coach import moves, reasons
from cogs.core.ui.language import Reader, reading
from cogs.core.ui.text import DIE_MARKS
from tests.engine.helpers import BOX, card, card_with_open, decisions, dice, rolled
from yahtzee.dice import roller
from yahtzee.game import Game
from yahtzee.players import Player
from yahtzee.rules import Box
from yahtzee.rulesets import OFFICIAL, RULES, YATZY
from yahtzee.solver.advisor import advisor
from yahtzee.solver.reasons import Habit, compare
from yahtzee.solver.review import review

COUNTS = {"two": 2, "three": 3, "four": 4}


def sloppy_game(rules, chance, roll):
    """Any of the eight best moves, and now and then a stop."""
    game = Game.start(rules, [Player(1)], roll)
    while not game.over:
        options = advisor(rules).options(game.seat.card, game.turn.dice, game.rolls_left)
        pick = chance.choice([*(option.choice for option in options[:8]), *list(game.offers)[:1]])
        game = game.choose(1, pick, roll)
    return game


@cache
def mistakes(rules):
    """In two of the games most dice are threes or sixes, so that jokers come up."""
    chance = Random(1)

    def loaded(throw):
        return tuple(chance.choices([face, chance.randint(1, 6)], (9, 1), k=throw.dice))

    found = []
    for face in (0, 0, 0, 0, 3, 6):
        game = sloppy_game(rules, chance, loaded if face else roller(chance))
        found += review(decisions(game), rules).mistakes
    return found


class Count:
    """How a move's turn can end, by trying every throw and following the advice."""

    def __init__(self, scorecard, roll, rolls_left, choice):
        self.card, self.coach, self.choice = scorecard, advisor(scorecard.rules), choice
        self.ends = self._ends(tuple(sorted(roll)), rolls_left, choice)
        self.final = self.mean(lambda _, after: self.coach.expected(after))
        self.bonus = self.mean(lambda _, after: self.coach.bonus_chance(after))

    def mean(self, of):
        return sum(chance * of(*end) for end, chance in self.ends.items())

    def makes(self, hand):
        if found := re.fullmatch(r"(\w+) (?:or more )?(\d)s", hand):
            return self.mean(lambda roll, _: roll.count(int(found[2])) >= COUNTS[found[1]])
        (box,) = (b for b in self.card.open_boxes if b.title == hand.removeprefix("a "))
        return self.mean(lambda roll, _: box.points(roll) > 0)

    def beats(self, other, sign=1):
        return self.mean(lambda _, after: sign * (self.coach.expected(after) - other.final) > 1e-3)

    def _ends(self, roll, rolls_left, choice):
        if isinstance(choice, Box):
            return {(roll, self.card.scored(choice, roll)): 1}
        ends = Counter()
        for then, chance in rolled(choice):
            for end, share in best_ends(self.card, then, rolls_left - 1).items():
                ends[end] += chance * share
        return ends


@cache
def best_ends(scorecard, roll, rolls_left):
    best = advisor(scorecard.rules).options(scorecard, roll, rolls_left)[0].choice
    return (
        hold_ends(scorecard, best, rolls_left)
        if isinstance(best, tuple)
        else {(roll, scorecard.scored(best, roll)): 1}
    )


@cache
def hold_ends(scorecard, hold, rolls_left):
    return Count(scorecard, (), rolls_left, hold).ends


def why(compared, **options):
    return reasons.why(compared, **options).translate(str.maketrans(DIE_MARKS, "123456"))


def assert_favours(shown_high, high, shown_low, low):
    """Each is a percentage as shown, or None for one that is put in words."""
    for shown, chance in ((shown_high, high), (shown_low, low)):
        assert shown is None or int(shown.strip("<>")) == pytest.approx(100 * chance, abs=1)
    assert high > low


def check_the_bonus(said, offers, yours, best):
    found = re.fullmatch(
        r"(.+) (?:puts your chance of the bonus at (\S+)%|wins the bonus)\. "
        r"Your move (?:leaves the chance at (\S+)%|puts it out of reach)\.",
        said,
    )
    assert found[1] == name(best.choice, offers)
    assert found[2] or best.bonus == pytest.approx(1)
    assert found[3] or yours.bonus == 0
    assert_favours(found[2], best.bonus, found[3], yours.bonus)


def check_the_points(said, offers, yours, best):
    high, low = offers[best.choice], offers[yours.choice]
    assert said == f"{best.choice.title} scores {high}. Your move scores {low}."
    assert high > low


def check_the_open_boxes(said, offers, yours, best):
    more = offers[yours.choice] - offers[best.choice]
    now = f"Your move scores {abs(more)} {'more now. But' if more > 0 else 'less now. And'}"
    now = now if more else f"Both moves score {offers[best.choice]} now. But"
    boxes = f"having {yours.choice.title} open instead of {best.choice.title}"
    later = float(re.fullmatch(rf"{now} {boxes} is worth (\S+) later\.", said)[1])
    assert later - more == pytest.approx(best.final - yours.final, abs=0.051)
    assert later > max(0, more)


def check_rolling_on(said, offers, yours, best):
    found = re.fullmatch(
        r"(.+?) (?:always ends this turn|ends) better than stopping(?: (\S+)% of the time, and "
        r"(?:never worse|worse only (\S+)%))?\.",
        said,
    )
    assert found[1] == name(best.choice, offers)
    assert found[2] or best.beats(yours) == pytest.approx(1)
    assert found[3] or best.beats(yours, -1) == 0
    assert_favours(found[2], best.beats(yours), found[3], best.beats(yours, -1))


def check_the_sure_score(said, offers, yours, best):
    points = (
        best.mean(lambda _, after: after.total - after.bonus) - best.card.total + best.card.bonus
    )
    found = re.fullmatch(
        rf"{best.choice.title} was a sure {points}\. "
        r"Your move (?:never ends better|ends better only (\S+)% of the time)\.",
        said,
    )
    assert found[1] or yours.beats(best) == 0
    assert_favours(None, yours.beats(best, -1), found[1], yours.beats(best))


def check_the_hand(said, offers, yours, best):
    found = re.fullmatch(
        r"(?:You had (.+)|(.+) ends with (.+) (\S+)% of the time)\. "
        r"Your move (?:(almost )never gets that|gives that up|gets that only (\S+)% of the time)\.",
        said,
    )
    held, move, hand, often, almost, seldom = found.groups()
    high, low = best.makes(held or hand), yours.makes(held or hand)
    assert high == pytest.approx(1) if held else move == name(best.choice, offers)
    assert seldom or (0 < low < 0.01 if almost else low == 0)
    assert_favours(often, high, seldom, low + 0.049 * (seldom is None))


def name(choice, offers):
    if isinstance(choice, Box):
        return f"Scoring {offers[choice]} in {choice.title}"
    return f"Keeping {' '.join(map(str, choice))}" if choice else "Rolling all five"


CHECKS = {
    "the bonus": check_the_bonus,
    " later.": check_the_open_boxes,
    "than stopping": check_rolling_on,
    "gives that up": check_the_hand,
    "was a sure": check_the_sure_score,
    "gets that": check_the_hand,
    " scores ": check_the_points,
}


@pytest.mark.parametrize("rules", RULES.values(), ids=repr)
def test_every_sentence_has_the_figures_of_a_count_and_favours_the_better_move(rules):
    checked = Counter()
    for mistake in mistakes(rules):
        position, said = (
            (mistake.card, mistake.decision.dice, mistake.rolls_left),
            why(mistake.compared()),
        )
        check = next((check for words, check in CHECKS.items() if words in said), None)
        if said:
            yours, best = (Count(*position, move.choice) for move in (mistake.chosen, mistake.best))
            check(said, mistake.card.offers(mistake.decision.dice), yours, best)
        checked[check] += 1
    assert checked.pop(None, 0) < 0.05 * checked.total()
    assert set(checked) == set(CHECKS.values())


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
        (card(), "22225", 1, "twos", "STOPPING_EARLY", "stopping 17% of the time, and never worse"),
        (card(), "23456", 1, "2345", "PASSING_UP_A_SURE_SCORE", "sure 40. Your move never ends"),
        (card(), "23455", 2, "55", "MISSING_A_STRAIGHT", "ends with a Large Straight 56% of"),
        (card(), "13335", 2, "35", "KEEPING_THE_WRONG_DICE", "3 3 3 ends with four or more 3s"),
        (
            card(large_straight=40),
            *("23455", 1, "234", "PASSING_UP_A_SURE_SCORE", "Small Straight was a sure 30"),
        ),
        (JOKER, "44444", 1, "4444", "PASSING_UP_A_SURE_SCORE", "Straight was a sure 140"),
        (JOKER, "44444", 0, "chance", "OVERLOOKING_POINTS", "scores 40. Your move scores 20"),
    ],
)
def test_each_kind_of_mistake(scorecard, roll, rolls_left, move, habit, sentence):
    best = advisor(OFFICIAL).options(scorecard, dice(roll), rolls_left)[0].choice
    compared = compare(scorecard, dice(roll), rolls_left, BOX.get(move) or dice(move), best)
    assert sentence in why(compared)
    assert compared.habit is Habit[habit]


def test_a_hold_that_costs_the_bonus_keeps_its_sentence_and_counts_for_the_bonus():
    needing_18 = card_with_open(OFFICIAL, "sixes", fives=25, fours=20)
    compared = compare(needing_18, dice("12366"), 1, dice("123"), dice("66"))
    assert why(compared).startswith("Keeping 6 6 ends with three or more 6s 42% of the time")
    assert compared.habit is Habit.NEGLECTING_THE_BONUS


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
    assert re.search(r"Yours +Best\nThis turn +21.0 +18.0\nBonus of 35 +\d\d% +100%", table)
    yours, best = map(float, re.search(r"Final score +(\S+) +(\S+)", table).groups())
    assert best == pytest.approx(63 + 35 + 141.7, abs=0.05)
    assert best - yours == pytest.approx(compared.cost, abs=0.051)
    with reading(Reader(plain=True)):
        spoken = moves.side_by_side(ON_PACE, (compared.worse, compared.better))
    assert spoken.splitlines()[0] == "This turn: Yours 21.0, Best 18.0"
