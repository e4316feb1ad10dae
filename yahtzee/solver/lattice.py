"""The 462 possible holds, linked by adding or removing one die.

One re-roll is two walks. On the way down, a hold is worth the mean of the six holds with one die
more. On the way up, a roll is worth the best of the holds inside it.
"""

from collections import Counter
from functools import cache
from itertools import accumulate, combinations, combinations_with_replacement, pairwise
from math import factorial, prod

import numpy as np
from numpy.typing import NDArray

from ..dice import DICE, FACES, ROLLS, SIDES, Dice

Floats = NDArray[np.float64]
Singles = NDArray[np.float32]
Indices = NDArray[np.intp]

_BY_SIZE = [list(combinations_with_replacement(FACES, size)) for size in range(DICE + 1)]
HOLDS = [hold for holds in _BY_SIZE for hold in holds]
INDEX = {hold: index for index, hold in enumerate(HOLDS)}
_LEVELS = [slice(*ends) for ends in pairwise(accumulate(map(len, _BY_SIZE), initial=0))]
_ROLLS = _LEVELS[DICE]


def _added(hold: Dice, face: int) -> int:
    return INDEX[tuple(sorted((*hold, face)))]


def _orders(roll: Dice) -> int:
    return factorial(DICE) // prod(map(factorial, Counter(roll).values()))


_LARGER = np.array([[_added(hold, face) for hold in HOLDS[: _ROLLS.start]] for face in FACES])
_SMALLER = [
    np.array([[INDEX[hold[:i] + hold[i + 1 :]] for hold in holds] for i in range(size)])
    for size, holds in enumerate(_BY_SIZE)
]
_CHANCES = np.array([_orders(roll) for roll in ROLLS]) / SIDES**DICE


def hold_values(roll_values: Floats) -> Floats:
    """What each hold is worth in one position, given what each roll would be."""
    values = np.empty((len(HOLDS), *roll_values.shape[1:]))
    values[_ROLLS] = roll_values
    for level in reversed(_LEVELS[:DICE]):
        values[level] = values[_LARGER[:, level]].sum(axis=0) / SIDES
    return values


def best_holds(hold_values: Floats) -> Floats:
    """What each roll is worth in one position, given what each hold would be."""
    values = hold_values.copy()
    for level, smaller in zip(_LEVELS[1:], _SMALLER[1:], strict=True):
        np.maximum(values[level], values[smaller].max(axis=0), out=values[level])
    return values[_ROLLS]


def chosen_holds(hold_values: Floats) -> Indices:
    """The best hold in each roll. Of equals the largest, as the advisor has it."""
    inside = _holds_inside()
    chosen: Indices = inside[np.arange(len(ROLLS)), hold_values[inside].round(4).argmax(axis=1)]
    return chosen


@cache
def _holds_inside() -> Indices:
    sizes = range(DICE, -1, -1)
    return np.array([[INDEX[h] for n in sizes for h in combinations(roll, n)] for roll in ROLLS])


class Batch:
    """The same walks for many positions at once, in place: a row a hold, a column a position.

    Adding one face sends stretches of neighbouring holds to neighbouring holds, so the walks are
    operations on slices, cut once, and no row is ever gathered into a copy.
    """

    def __init__(self, width: int) -> None:
        values = np.zeros((len(HOLDS), width), np.float32)
        self.rolls: Singles = values[_ROLLS]
        self._levels = [
            (values[level], [self._stretches(values, level, larger) for larger in _LARGER])
            for level in _LEVELS[:DICE]
        ]

    @staticmethod
    def _stretches(values: Singles, level: slice, larger: Indices) -> list[tuple[Singles, Singles]]:
        rows = np.arange(level.start, level.stop)
        stretches = np.split(rows, np.flatnonzero(np.diff(larger[level]) != 1) + 1)
        return [(values[s[0] :][: len(s)], values[larger[s[0]] :][: len(s)]) for s in stretches]

    def reroll(self) -> None:
        """Turn `rolls` into what each roll is worth with one more re-roll to come."""
        add, maximum = np.add, np.maximum
        for level, (first, *other_faces) in reversed(self._levels):
            for smaller, larger in first:
                smaller[...] = larger
            for stretches in other_faces:
                for smaller, larger in stretches:
                    add(smaller, larger, smaller)
            level /= SIDES
        for _, faces in self._levels:
            for stretches in faces:
                for smaller, larger in stretches:
                    maximum(larger, smaller, out=larger)

    def mean(self) -> Floats:
        """What each position is worth before its first roll."""
        means: Floats = np.einsum("r,rp->p", _CHANCES, self.rolls)
        return means
