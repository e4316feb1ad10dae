"""Positions to practise, and the exact reasons behind a move."""

from collections.abc import Sequence
from typing import NamedTuple

from ..dice import Dice, Roller, Throw
from ..events import Choice, Decision
from ..players import Skill
from ..rules import Box, Rules
from ..scorecard import Scorecard
from .advisor import advisor
from .opponents import solo
from .review import Mistake, review

RIGHT_WITHIN = 0.1
_WORTH_PRACTISING = 2
_LIKELY = 0.005


class Explained(NamedTuple):
    choice: Choice
    cost: float
    """Against the best move."""
    points: int
    """What a box scores now, bonuses aside."""
    to_come: float
    """What is still to be expected after a box."""
    endings: Sequence[tuple[Box, float]]
    """For a hold, the boxes in which the turn most often ends, with their chances."""


def explain(card: Scorecard, dice: Dice, rolls_left: int, chosen: Choice) -> list[Explained]:
    """The move that was chosen, then the best one."""
    coach = advisor(card.rules)
    options = coach.options(card, dice, rolls_left)
    explained = []
    for choice in (chosen, options[0].choice):
        expected = dict(options)[choice]
        cost = max(0.0, options[0].expected - expected)
        if isinstance(choice, Box):
            to_come = expected - card.scored(choice, dice).total
            explained.append(Explained(choice, cost, card.offers(dice)[choice], to_come, ()))
        else:
            chances = coach.chances(card, choice, rolls_left).items()
            likely = sorted((end for end in chances if end[1] >= _LIKELY), key=lambda end: -end[1])
            explained.append(Explained(choice, cost, 0, 0, likely[:3]))
    return explained


def invent(rules: Rules, roll: Roller) -> Mistake:
    """A position in which the medium computer goes badly wrong."""
    while True:
        log = (e for e in solo(Skill.MEDIUM, rules, roll).events if isinstance(e, Decision))
        if found := [m for m in review(log, rules).mistakes if m.cost >= _WORTH_PRACTISING]:
            (pick,) = roll(Throw(dice=1, round=0, roll=0, sides=len(found)))
            return found[(pick - 1) % len(found)]
