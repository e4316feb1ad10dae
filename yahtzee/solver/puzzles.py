"""Positions to practise, and what to say of an answer."""

from typing import NamedTuple

from ..dice import Dice, Roller, Throw
from ..events import Choice, Decision
from ..players import Skill
from ..rules import Rules
from ..scorecard import Scorecard
from .advisor import advisor
from .opponents import solo
from .reasons import Comparison, Outlook, compare, outlook
from .review import SMALLEST_MISTAKE, Judged, review

_RIGHT_WITHIN = 0.1
_WORTH_PRACTISING = 2


class Marked(NamedTuple):
    is_right: bool
    answer: Outlook
    compared: Comparison | None
    """A wrong answer with the best move, or a right one with a mistake."""


def mark(
    card: Scorecard, dice: Dice, rolls_left: int, answer: Choice, mistake: Choice | None = None
) -> Marked:
    """A right answer is compared with this mistake, or else with the smallest that there is."""
    coach = advisor(card.rules)
    options = coach.options(card, dice, rolls_left)
    after_answer = dict(options)[answer]
    if options[0].expected - after_answer > _RIGHT_WITHIN:
        compared = compare(card, dice, rolls_left, answer, options[0].choice)
        return Marked(False, compared.worse, compared)
    if mistake is None:
        worse = (move for move, expected in options if expected <= after_answer - SMALLEST_MISTAKE)
        mistake = next(worse, None)
    if mistake is None:
        return Marked(True, outlook(coach, card, dice, rolls_left, answer), None)
    compared = compare(card, dice, rolls_left, mistake, answer)
    return Marked(True, compared.better, compared)


def cost_of(card: Scorecard, dice: Dice, rolls_left: int, choice: Choice) -> float:
    options = advisor(card.rules).options(card, dice, rolls_left)
    return options[0].expected - dict(options)[choice]


def invent(rules: Rules, roll: Roller) -> Judged:
    """A position in which the medium computer goes badly wrong."""
    while True:
        log = (e for e in solo(Skill.MEDIUM, rules, roll).events if isinstance(e, Decision))
        if found := [m for m in review(log, rules).mistakes if m.cost >= _WORTH_PRACTISING]:
            (pick,) = roll(Throw(dice=1, round=0, roll=0, sides=len(found)))
            return found[(pick - 1) % len(found)]
