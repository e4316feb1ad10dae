"""A card's score, split into the perfect average, luck, and points given away."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ..events import Choice, Decision
from ..rules import Box, Rules
from ..scorecard import Scorecard
from .advisor import advisor

_NOTICEABLE = 0.05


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


@dataclass(frozen=True, slots=True)
class Review:
    end: float
    """The score or, for an unfinished card, the score to expect."""
    luck: float
    """What the rolls added to the expected final score, or took from it."""
    given_away: float
    """What the decisions took from it."""
    mistakes: tuple[Mistake, ...]
    """Every decision that cost something, the costliest first."""
    course: tuple[float, ...]
    """The expected final score at the start, and after each round."""

    @property
    def costliest(self) -> tuple[Mistake, ...]:
        return self.mistakes[:3]


class Sum(NamedTuple):
    average: float
    luck: float
    given_away: float
    end: float


def in_tenths(end: float, luck: float, given_away: float) -> Sum:
    """The parts of a score, rounded so that they still add up. Luck takes the difference."""
    average, lost, shown = (round(x, 1) for x in (end - luck + given_away, given_away, end))
    return Sum(average, round(shown - average + lost, 1), lost, shown)


def review(decisions: Iterable[Decision], rules: Rules) -> Review:
    """Replay one player's decisions, in the order made."""
    coach, card = advisor(rules), Scorecard.blank(rules)
    expected, luck, given_away = coach.average, 0.0, 0.0
    course, mistakes = [expected], []
    for decision in decisions:
        options = coach.options(card, decision.dice, rules.rolls - decision.roll)
        best = options[0]
        luck += best.expected - expected
        expected = dict(options)[decision.choice]
        given_away += (cost := best.expected - expected)
        if cost >= _NOTICEABLE:
            mistakes.append(Mistake(card, decision, best.choice, cost))
        if isinstance(decision.choice, Box):
            card = card.scored(decision.choice, decision.dice)
            course.append(expected)
    mistakes.sort(key=lambda mistake: -mistake.cost)
    return Review(expected, luck, max(0.0, given_away), tuple(mistakes), tuple(course))
