"""A card's score, split into the perfect average, luck, and points given away."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from ..events import Choice, Decision
from ..rules import Box, Rules
from ..scorecard import Scorecard
from .advisor import advisor
from .reasons import Comparison, compare
from .winning import EQUAL_WITHIN, RankedMove, ranked

_NOTICEABLE = 0.05
_NOTABLE_CHANCE = 0.05


@dataclass(frozen=True, slots=True)
class Mistake:
    card: Scorecard
    """As it stood."""
    decision: Decision
    better: Choice
    cost: float

    @property
    def rolls_left(self) -> int:
        return self.card.rules.rolls - self.decision.roll

    def compared(self) -> Comparison:
        return compare(self.card, self.decision.dice, self.rolls_left, self.decision.choice)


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
    mistakes: tuple[Mistake, ...]
    """Every decision that cost something, the costliest first."""
    course: tuple[float, ...]
    """The expected final score at the start, and after each round."""
    by_round: tuple[float, ...]
    """What was given away in each."""

    @property
    def costliest(self) -> tuple[Mistake, ...]:
        return self.mistakes[:3]


class Sum(NamedTuple):
    average: float
    luck: float
    given_away: float
    for_the_win: float
    end: float


class LostChance(NamedTuple):
    """A decision in the end game that threw away some of the chance to win."""

    card: Scorecard
    decision: Decision
    chosen: RankedMove
    best: RankedMove

    @property
    def lost(self) -> float:
        return (self.best.win or 0) - (self.chosen.win or 0)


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
        best = options[0]
        luck += best.expected - expected
        expected = dict(options)[decision.choice]
        cost = best.expected - expected
        if cost > 0 and _wins_more_often(card, decision, best.choice):
            for_the_win += cost
        else:
            given_away += cost
            if cost >= _NOTICEABLE:
                mistakes.append(Mistake(card, decision, best.choice, cost))
        if isinstance(decision.choice, Box):
            course.append(expected)
            so_far.append(given_away)
    mistakes.sort(key=lambda mistake: -mistake.cost)
    by_round = tuple(after - before for before, after in pairwise(so_far))
    return Review(
        expected, luck, max(0.0, given_away), for_the_win, tuple(mistakes), tuple(course), by_round
    )


def lost_chance(decisions: Iterable[Decision], rules: Rules) -> LostChance | None:
    """The decision that threw away most of the chance to win, if any lost enough to mention."""
    found = []
    for card, decision in _with_cards(decisions, rules):
        if decision.rivals:
            moves = _ranked(card, decision)
            found.append(
                LostChance(card, decision, moves[decision.choice], next(iter(moves.values())))
            )
    worst = max(found, key=lambda each: each.lost, default=None)
    return worst if worst and worst.lost >= _NOTABLE_CHANCE else None


def _with_cards(
    decisions: Iterable[Decision], rules: Rules
) -> Iterator[tuple[Scorecard, Decision]]:
    """Each decision, with the card as it then stood."""
    card = Scorecard.blank(rules)
    for decision in decisions:
        yield card, decision
        if isinstance(decision.choice, Box):
            card = card.scored(decision.choice, decision.dice)


def _wins_more_often(card: Scorecard, decision: Decision, other: Choice) -> bool:
    if not decision.rivals:
        return False
    moves = _ranked(card, decision)
    return (moves[decision.choice].win or 0) > (moves[other].win or 0) + EQUAL_WITHIN


def _ranked(card: Scorecard, decision: Decision) -> dict[Choice, RankedMove]:
    moves = ranked(card, decision.dice, card.rules.rolls - decision.roll, decision.rivals)
    return {move.choice: move for move in moves}
