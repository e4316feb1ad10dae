"""Check a sentence that says why a move is worse, against a count of the dice."""

import re
from collections import Counter
from functools import cache, lru_cache
from itertools import combinations, cycle, islice
from random import Random

import pytest

from cogs.coach import reasons
from cogs.core.ui.text import DIE_MARKS
from tests.engine.helpers import BOX, THROWS, decisions, rolled
from yahtzee.dice import roller
from yahtzee.game import Game
from yahtzee.players import Player
from yahtzee.rules import Box
from yahtzee.rulesets import OFFICIAL
from yahtzee.solver.advisor import advisor
from yahtzee.solver.reasons import Habit
from yahtzee.solver.review import review

PLAN = " This assumes that you go for that hand, and that the dice kept now stay held."
DICE_IN = {"One Pair": 2, "Two Pairs": 2, "3 of a Kind": 3, "4 of a Kind": 4}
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
def mistakes(rules, games=6):
    """In a third of the games most dice are threes or sixes, so that jokers come up."""
    chance = Random(1)

    def loaded(throw):
        return tuple(chance.choices([face, chance.randint(1, 6)], (9, 1), k=throw.dice))

    found = []
    for face in islice(cycle((0, 0, 0, 0, 3, 6)), games):
        game = sloppy_game(rules, chance, loaded if face else roller(chance))
        found += review(decisions(game), rules).mistakes
    return found


class Count:
    """How a move's turn can end, by trying every throw and following the advice."""

    def __init__(self, scorecard, roll, rolls_left, choice):
        self.card, self.coach, self.choice = scorecard, advisor(scorecard.rules), choice
        self.roll, self.rolls_left = tuple(sorted(roll)), rolls_left
        self.ends = self._ends(self.roll, rolls_left, choice)
        self.final = self.mean(lambda _, after: self.coach.expected(after))
        self.bonus = self.mean(lambda _, after: self.coach.bonus_chance(after))

    def mean(self, of):
        return sum(chance * of(*end) for end, chance in self.ends.items())

    def is_hand(self, hand, roll):
        if found := re.fullmatch(r"(\w+) (?:or more )?(\d)s", hand):
            return roll.count(int(found[2])) >= COUNTS[found[1]]
        if hand.startswith("a joker"):
            assert self.card.rules is OFFICIAL
            assert hand == {0: "a joker", 50: "a joker worth 100 extra"}[self.card[BOX["yahtzee"]]]
            return len(set(roll)) == 1
        (box,) = (b for b in self.card.open_boxes if b.title == hand.removeprefix("a "))
        return box.points(roll) > 0

    def makes(self, hand):
        """By trying every hold that includes the dice that the move keeps."""
        if isinstance(self.choice, Box):
            return float(self.is_hand(hand, self.roll))

        @cache
        def after(free, rolls_left):
            """`free` are the dice held beside those."""
            return sum(
                chance * best(tuple(sorted(free + new)), rolls_left - 1)
                for new, chance in thrown(5 - len(self.choice) - len(free))
            )

        def best(free, rolls_left):
            if not rolls_left:
                return self.is_hand(hand, tuple(sorted(self.choice + free)))
            holds = (hold for size in range(len(free) + 1) for hold in combinations(free, size))
            return max(after(hold, rolls_left) for hold in holds)

        return after((), self.rolls_left)

    def holds(self, hand):
        kept = self.roll if isinstance(self.choice, Box) else self.choice
        return all(self.is_hand(hand, roll) for roll, _ in rolled(kept))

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


def thrown(count):
    return [(new, ways / 6**count) for new, ways in THROWS[count].items()]


@lru_cache(maxsize=4096)
def best_ends(scorecard, roll, rolls_left):
    best = advisor(scorecard.rules).options(scorecard, roll, rolls_left)[0].choice
    return (
        hold_ends(scorecard, best, rolls_left)
        if isinstance(best, tuple)
        else {(roll, scorecard.scored(best, roll)): 1}
    )


@lru_cache(maxsize=4096)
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
        r"Your move (?:leaves the chance at (\S+)%|puts the bonus out of reach)\.",
        said,
    )
    assert found[1] == name(best.choice, offers)
    assert found[2] or best.bonus == pytest.approx(1)
    assert found[3] or yours.bonus == 0
    assert_favours(found[2], best.bonus, found[3], yours.bonus)


def check_the_pace(said, offers, yours, best):
    box = yours.choice
    short = 3 * box.face - offers[box]
    assert short > 0
    assert said == (
        f"The pace for the bonus is {3 * box.face} in {box.title}. Your move is {short} below it."
    )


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
        rf"(.+?) (?:always )?leaves you better placed than stopping in {yours.choice.title}"
        r"(?: (\S+)% of the time, and (?:never worse|worse only (\S+)%))?\."
        r"(?: Even with no roll, (.+) was the better box\.)?",
        said,
    )
    stops = {b.title: yours.coach.expected(yours.card.scored(b, yours.roll)) for b in offers}
    named = stops[found[4] or yours.choice.title]
    assert named == pytest.approx(max(stops.values()), abs=1e-3)
    assert found[4] is None or named > yours.final
    assert found[1] == name(best.choice, offers)
    assert found[2] or best.beats(yours) == pytest.approx(1)
    assert found[3] or best.beats(yours, -1) == 0
    assert_favours(found[2], best.beats(yours), found[3], best.beats(yours, -1))


def check_the_sure_score(said, offers, yours, best):
    found = re.fullmatch(
        rf"{best.choice.title} was a sure {offers[best.choice]}\. Your move "
        r"(?:never leaves you better placed|leaves you better placed only (\S+)% of the time)\.",
        said,
    )
    assert found[1] or yours.beats(best) == 0
    assert_favours(None, yours.beats(best, -1), found[1], yours.beats(best))


def check_the_hand(said, offers, yours, best):
    assert said.endswith(PLAN) is (best.rolls_left > 1)
    said = said.removesuffix(PLAN)
    found = re.fullmatch(
        r"(?:You had (.+)|(.+) ends with (.+) (\S+)% of the time(?:, mostly for (.+))?)\. "
        r"Your move (?:(almost )never gets that|gives that up|gets that only (\S+)% of the time)\.",
        said,
    )
    held, move, hand, often, box, almost, seldom = found.groups()
    high, low = best.makes(held or hand), yours.makes(held or hand)
    assert best.holds(held or hand) is bool(held)
    assert not yours.holds(held or hand)
    assert held or move == name(best.choice, offers)
    if group := re.fullmatch(r"(\w+) (\d)s", held or ""):
        assert best.roll.count(int(group[2])) == COUNTS[group[1]]
    for own_box in best.card.open_boxes:
        if own_box.title == (held or hand).removeprefix("a "):
            there = best.mean(lambda _, after, box=own_box: bool(after[box]))
            assert there > best.mean(lambda roll, _: best.is_hand(held or hand, roll)) / 2
    if held in DICE_IN:
        assert max(map(best.roll.count, best.roll)) == DICE_IN[held]
    if box:
        (named,) = (each for each in best.card.open_boxes if each.title == box)
        there = best.mean(lambda roll, after: best.is_hand(hand, roll) and bool(after[named]))
        assert there > best.mean(lambda roll, _: best.is_hand(hand, roll)) / 2
    assert seldom or (0 < low < 0.01 if almost else low == 0)
    assert_favours(often, high, seldom, low + 0.049 * (seldom is None))


def check_the_average(said, offers, yours, best):
    found = re.fullmatch(
        r"No single hand explains it\. (.+) ends the game (\S+) points higher, on average\.", said
    )
    assert found[1] == name(best.choice, offers)
    assert float(found[2]) == pytest.approx(best.final - yours.final, abs=0.051)


def name(choice, offers):
    if isinstance(choice, Box):
        return f"Scoring {offers[choice]} in {choice.title}"
    return f"Keeping {' '.join(map(str, choice))}" if choice else "Rolling all five"


CHECKS = {
    "No single hand": check_the_average,
    "The pace": check_the_pace,
    "the bonus": check_the_bonus,
    " later.": check_the_open_boxes,
    "than stopping": check_rolling_on,
    "gives that up": check_the_hand,
    "was a sure": check_the_sure_score,
    "gets that": check_the_hand,
    " scores ": check_the_points,
}


def check(mistake):
    """Fails unless the sentence is true. Gives the check that fitted it."""
    position = mistake.card, mistake.decision.dice, mistake.rolls_left
    yours, best = (Count(*position, move.choice) for move in (mistake.chosen, mistake.best))
    *joker, said = why(mistake.compared()).splitlines()
    jokers = {0: ["These dice are a joker."], 50: ["These dice are a joker, worth 100 extra."]}
    is_five_alike = len(set(best.roll)) == 1 and mistake.card.rules is OFFICIAL
    assert joker == (jokers.get(mistake.card[BOX["yahtzee"]], []) if is_five_alike else [])
    assert ("bonus" in said) is (mistake.habit is Habit.NEGLECTING_THE_BONUS), said
    if added := re.search(r" The chance of the bonus falls from (\S+)% to (\S+)%\.$", said):
        assert_favours(added[1], best.bonus, added[2], yours.bonus)
        said = said[: added.start()]
        assert best.bonus - yours.bonus >= 0.05
    fitting = next(each for words, each in CHECKS.items() if words in said)
    fitting(said, mistake.card.offers(mistake.decision.dice), yours, best)
    return fitting
