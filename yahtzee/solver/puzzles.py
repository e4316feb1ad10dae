"""Positions to practise."""

from ..dice import Roller, Throw
from ..events import Decision
from ..players import Skill
from ..rules import Rules
from .opponents import solo
from .review import Mistake, review

RIGHT_WITHIN = 0.1
_WORTH_PRACTISING = 2


def invent(rules: Rules, roll: Roller) -> Mistake:
    """A position in which the medium computer goes badly wrong."""
    while True:
        log = (e for e in solo(Skill.MEDIUM, rules, roll).events if isinstance(e, Decision))
        if found := [m for m in review(log, rules).mistakes if m.cost >= _WORTH_PRACTISING]:
            (pick,) = roll(Throw(dice=1, round=0, roll=0, sides=len(found)))
            return found[(pick - 1) % len(found)]
