"""The worth of every move in one position."""

from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from ..dice import DICE, Dice
from ..events import Choice
from ..rules import Rules
from ..scorecard import Scorecard
from ..scoring import ROLLS
from .endings import Endings
from .lattice import INDEX, Floats, best_holds, hold_values
from .positions import position_of
from .table import solve


class Option(NamedTuple):
    choice: Choice
    expected: float
    """The final score, on average, after this move and perfect play from then on."""


class Advisor:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._endings = Endings(rules)
        self._table = solve(rules, self._endings)
        # The decisions of one turn all ask about the same position.
        self._holds = lru_cache(maxsize=64)(self._value_holds)

    @property
    def average(self) -> float:
        return self.expected(Scorecard())

    def expected(self, card: Scorecard) -> float:
        """The final score to expect from this card, between turns."""
        return card.total + self._to_come(card)

    def options(
        self, card: Scorecard, dice: Dice, rolls_left: int, *, foresight: bool = True
    ) -> list[Option]:
        """Every legal move, best first. Without `foresight`, only this turn counts."""
        options = []
        for box in card.offers(dice, self.rules):
            after = card.scored(box, dice, self.rules)
            options.append(Option(box, after.total + foresight * self._to_come(after)))
        if rolls_left:
            values = self._holds(position_of(card, self.rules), foresight)[rolls_left - 1]
            total = card.total
            options += [Option(hold, total + values.item(INDEX[hold])) for hold in _holds_in(dice)]
        # Rounding lets equal moves keep their order, which puts scoring before a pointless roll.
        return sorted(options, key=lambda option: -round(option.expected, 4))

    def _to_come(self, card: Scorecard) -> float:
        return self._table.item(position_of(card, self.rules))

    def _value_holds(self, position: int, foresight: bool) -> list[Floats]:
        """The points to come from each hold, with one roll left, then two, and so on."""
        rolls = np.empty((len(ROLLS), 1), np.float32)
        base = self._endings.value(np.array([position]), self._table, rolls, foresight)
        values = [hold_values(rolls[:, 0] + base)]
        while len(values) < self.rules.rolls - 1:
            values.append(hold_values(best_holds(values[-1])))
        return values


@cache
def advisor(rules: Rules) -> Advisor:
    """The first call for a rule set builds its table, which takes about a second."""
    return Advisor(rules)


def _holds_in(dice: Dice) -> list[Dice]:
    faces = sorted(dice)
    holds = (hold for size in reversed(range(DICE)) for hold in combinations(faces, size))
    return list(dict.fromkeys(holds))
