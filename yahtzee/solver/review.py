"""A card's score, split into the perfect average, luck, and points given away."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ..dice import Dice
from ..events import Choice, Decision
from ..rules import Box, Rules
from ..scorecard import Scorecard
from .advisor import advisor
from .reasons import Comparison, Habit, compare
from .winning import RankedMove, ranked

SMALLEST_MISTAKE = 1
"""In points. What costs less is only added up."""
_NOTABLE_CHANCE = 0.05


@dataclass(frozen=True, slots=True)
class Judged:
    """One decision, with the moves that it is measured against."""

    card: Scorecard
    """As it stood."""
    decision: Decision
    chosen: RankedMove
    best: RankedMove
    """The first line of the hint."""
    highest_average: RankedMove
    """Only in the end game can this be another move than the best."""

    @property
    def depends_on_rivals(self) -> bool:
        """Whether the best move is the best only for its chance to win."""
        return self.best != self.highest_average

    @property
    def rolls_left(self) -> int:
        return self.card.rules.rolls - self.decision.roll

    @property
    def cost(self) -> float:
        return self.highest_average.expected - self.chosen.expected

    @property
    def is_for_the_win(self) -> bool:
        """Whether the cost has bought a better chance to win, and so is no fault."""
        return self.chosen.win_as_shown > self.highest_average.win_as_shown

    @property
    def chance_lost(self) -> float:
        return (self.best.win or 0) - (self.chosen.win or 0)

    @property
    def strongest_rival(self) -> tuple[Scorecard, float]:
        """In the end game, the card with the highest final score to expect, and that score."""
        coach = advisor(self.card.rules)
        rival = max(self.decision.rivals, key=coach.expected)
        return rival, coach.expected(rival)

    @property
    def habit(self) -> Habit | None:
        if self.depends_on_rivals:
            return None
        moves = self.chosen.choice, self.best.choice
        return _habit(self.card, self.decision.dice, self.rolls_left, *moves)

    def compared(self) -> Comparison:
        moves = self.chosen.choice, self.best.choice
        return compare(self.card, self.decision.dice, self.rolls_left, *moves)


class HabitCost(NamedTuple):
    habit: Habit
    points: float
    moves: int


@dataclass(frozen=True, slots=True)
class Review:
    end: float
    """The score or, for an unfinished card, the score to expect."""
    luck: float
    """What the rolls added to the expected final score, or took from it."""
    given_away: float
    """What the decisions took from it."""
    for_the_win: float
    """What was spent on moves with a lower average and a better chance to win. That is no fault."""
    mistakes: tuple[Judged, ...]
    """Every decision that gave away a point or more, the costliest first."""
    course: tuple[float, ...]
    """The expected final score at the start, and after each round."""
    by_round: tuple[float, ...]
    """What was given away in each."""

    @property
    def costliest(self) -> tuple[Judged, ...]:
        return self.mistakes[:3]

    @property
    def small_losses(self) -> float:
        """All that was given away outside the mistakes."""
        return max(0.0, self.given_away - sum(mistake.cost for mistake in self.mistakes))


class Sum(NamedTuple):
    average: float
    luck: float
    given_away: float
    for_the_win: float
    end: float


def in_tenths(end: float, luck: float, given_away: float, for_the_win: float) -> Sum:
    """The parts of a score, rounded so that they still add up. Luck takes the difference."""
    exact = end - luck + given_away + for_the_win, given_away, for_the_win, end
    average, lost, spent, shown = (round(part, 1) for part in exact)
    return Sum(average, round(shown - average + lost + spent, 1), lost, spent, shown)


def review(decisions: Iterable[Decision], rules: Rules) -> Review:
    """Replay one player's decisions, in the order made."""
    coach = advisor(rules)
    expected, luck, given_away, for_the_win = coach.average, 0.0, 0.0, 0.0
    course, mistakes, so_far = [expected], [], [0.0]
    for card, decision in _with_cards(decisions, rules):
        options = coach.options(card, decision.dice, rules.rolls - decision.roll)
        luck += options[0].expected - expected
        expected = dict(options)[decision.choice]
        cost = options[0].expected - expected
        # Judging works out the chances to win, which is slow, so it is done only where it matters.
        matters = cost >= SMALLEST_MISTAKE or (cost > 0 and decision.rivals)
        judged = judge(card, decision) if matters else None
        if judged and judged.is_for_the_win:
            for_the_win += cost
        else:
            given_away += cost
            if judged and cost >= SMALLEST_MISTAKE:
                mistakes.append(judged)
        if isinstance(decision.choice, Box):
            course.append(expected)
            so_far.append(given_away)
    mistakes.sort(key=lambda mistake: -mistake.cost)
    by_round = tuple(after - before for before, after in pairwise(so_far))
    return Review(
        expected, luck, max(0.0, given_away), for_the_win, tuple(mistakes), tuple(course), by_round
    )


def judge(card: Scorecard, decision: Decision) -> Judged:
    rolls_left = card.rules.rolls - decision.roll
    moves = ranked(card, decision.dice, rolls_left, decision.rivals)
    by_choice = {move.choice: move for move in moves}
    by_points = by_choice[advisor(card.rules).options(card, decision.dice, rolls_left)[0].choice]
    return Judged(card, decision, by_choice[decision.choice], moves[0], by_points)


def costliest_habit(mistakes: Iterable[Judged]) -> HabitCost | None:
    """A single move is no habit."""
    costs = defaultdict[Habit, list[float]](list)
    for mistake in mistakes:
        if habit := mistake.habit:
            costs[habit].append(mistake.cost)
    totals = (
        HabitCost(habit, sum(each), len(each)) for habit, each in costs.items() if len(each) > 1
    )
    return max(totals, key=lambda total: total.points, default=None)


def lost_chance(decisions: Iterable[Decision], rules: Rules) -> Judged | None:
    """The decision that threw away most of the chance to win, if any lost enough to mention."""
    judged = (judge(card, made) for card, made in _with_cards(decisions, rules) if made.rivals)
    worst = max(judged, key=lambda each: each.chance_lost, default=None)
    return worst if worst and worst.chance_lost >= _NOTABLE_CHANCE else None


def _with_cards(
    decisions: Iterable[Decision], rules: Rules
) -> Iterator[tuple[Scorecard, Decision]]:
    """Each decision, with the card as it then stood."""
    card = Scorecard.blank(rules)
    for decision in decisions:
        yield card, decision
        if isinstance(decision.choice, Box):
            card = card.scored(decision.choice, decision.dice)


@lru_cache(maxsize=2048)  # Practice asks again about the same mistakes for each position.
def _habit(card: Scorecard, dice: Dice, rolls_left: int, chosen: Choice, best: Choice) -> Habit:
    return compare(card, dice, rolls_left, chosen, best).habit
