"""The 462 possible holds, linked by adding or removing one die.

One re-roll is two walks. On the way down, a hold is worth the mean of the six holds with one die
more. On the way up, a roll is worth the best of the holds inside it.
"""

from collections import Counter
from collections.abc import Sequence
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
    """What each hold is worth, given what each roll would be."""
    values = np.empty((len(HOLDS), *roll_values.shape[1:]))
    values[_ROLLS] = roll_values
    for level in reversed(_LEVELS[:DICE]):
        values[level] = values[_LARGER[:, level]].sum(axis=0) / SIDES
    return values


def best_holds(hold_values: Floats) -> Floats:
    """What each roll is worth, given what each hold would be."""
    values = hold_values.copy()
    for level, smaller in zip(_LEVELS[1:], _SMALLER[1:], strict=True):
        np.maximum(values[level], values[smaller].max(axis=0), out=values[level])
    return values[_ROLLS]


def stages(roll_values: Floats, rolls: int) -> list[Floats]:
    """What each hold is worth with one roll left, with two, and so on up to `rolls`."""
    found = [hold_values(roll_values)]
    while len(found) < rolls:
        found.append(hold_values(best_holds(found[-1])))
    return found


def last_rolls(hold: Dice, later: Sequence[Floats], positions: int) -> Floats:
    """The chance of each roll being the turn's last, with a column for each position.

    The dice are rolled from this hold. `later` has the stages that are then still to come, in each
    of which the best hold is kept. Of equals that is the largest, as the advisor has it.
    """
    chances, inside = np.zeros((len(HOLDS), positions)), _holds_inside()
    chances[INDEX[hold]] = 1
    for values in reversed(later):
        chosen = np.take_along_axis(inside, values.round(4)[inside].argmax(axis=1), axis=1)
        rolled, chances = _rolled(chances), np.zeros(chances.shape)
        np.add.at(chances, (chosen, np.arange(positions)), rolled)
    return _rolled(chances)


def _rolled(chances: Floats) -> Floats:
    """The chance of each roll, given that of each hold. This overwrites its argument."""
    for level in _LEVELS[:DICE]:
        share = chances[level] / SIDES
        for larger in _LARGER:
            chances[larger[level]] += share
    return chances[_ROLLS]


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
