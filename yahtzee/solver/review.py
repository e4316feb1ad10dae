"""A card's score, split into the perfect average, luck, and points given away."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..events import Choice, Decision
from ..rules import Box, Rules
from ..scorecard import Scorecard
from .advisor import advisor

_NOTICEABLE = 0.05


@dataclass(frozen=True, slots=True)
class Mistake:
    rolls_left: int
    decision: Decision
    better: Choice
    cost: float


@dataclass(frozen=True, slots=True)
class Review:
    score: int
    average: float
    luck: float
    """What the rolls added to the expected final score, or took from it."""
    given_away: float
    """What the decisions took from it."""
    costliest: tuple[Mistake, ...]
    course: tuple[float, ...]
    """The expected final score at the start, and after each round."""


def review(decisions: Iterable[Decision], rules: Rules) -> Review:
    """Replay one player's decisions, in the order made."""
    coach, card = advisor(rules), Scorecard.blank(rules)
    expected, luck = coach.average, 0.0
    course, mistakes = [expected], []
    for decision in decisions:
        rolls_left = rules.rolls - decision.roll
        options = coach.options(card, decision.dice, rolls_left)
        best = options[0]
        luck += best.expected - expected
        expected = dict(options)[decision.choice]
        cost = best.expected - expected
        mistakes.append(Mistake(rolls_left, decision, best.choice, cost))
        if isinstance(decision.choice, Box):
            card = card.scored(decision.choice, decision.dice)
            course.append(expected)
    given_away = max(0.0, sum(mistake.cost for mistake in mistakes))
    costliest = sorted((m for m in mistakes if m.cost >= _NOTICEABLE), key=lambda m: -m.cost)
    return Review(card.total, coach.average, luck, given_away, tuple(costliest[:3]), tuple(course))
