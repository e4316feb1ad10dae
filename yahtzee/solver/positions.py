"""A scorecard reduced to what matters for the rest of the game.

That is a pair of states, one for the upper boxes and one for the lower. A move changes only one of
the two, so each section lists its own states, and the positions are all their pairs.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ..rules import Box
from ..scorecard import Scorecard
from .lattice import Indices

Ending = tuple[Box, int]
"""A box, and the points written in it."""

State = tuple[int, int]
"""A section's open boxes, as bits, and one number that it has to remember."""

Move = tuple[int, int]
"""A box's bit, and as much of its points as bears on the next state."""


class Section:
    """The states that can follow from a card's, and for each move where it leads and what it wins.

    A move into a filled box wins minus infinity.
    """

    def __init__(self, start: Scorecard, boxes: Iterable[Box], endings: Iterable[Ending]) -> None:
        self._rules = start.rules
        self._bits = {box: 1 << place for place, box in enumerate(boxes)}
        moves = {ending: self._move(*ending) for ending in endings if ending[0] in self._bits}
        self._moves = sorted(set(moves.values()))
        self.move_of = {ending: self._moves.index(move) for ending, move in moves.items()}

        states = [self._state(start)]
        self._index, successors, wins = {states[0]: 0}, [], []
        for open_bits, memory in states:  # The list grows as new states are found.
            for bit, points in self._moves:
                state, won = states[0], -np.inf
                if open_bits & bit:
                    state, won = self._after(open_bits ^ bit, memory, points)
                    if state not in self._index:
                        self._index[state] = len(states)
                        states.append(state)
                successors.append(self._index[state])
                wins.append(won)
        shape = len(states), len(self._moves)
        self.successors = np.array(successors, np.intp).reshape(shape).T.copy()
        self.wins = np.array(wins, np.float64).reshape(shape).T.copy()
        self.open_bits, self.memory = np.array(states).T

    def __len__(self) -> int:
        return len(self._index)

    def index(self, card: Scorecard) -> int:
        return self._index[self._state(card)]

    def is_filled(self, box: Box) -> NDArray[np.bool_]:
        filled: NDArray[np.bool_] = self.open_bits & self._bits[box] == 0
        return filled

    def _open_bits(self, card: Scorecard) -> int:
        return sum(self._bits.get(box, 0) for box in card.open_boxes)

    def _state(self, card: Scorecard) -> State:
        raise NotImplementedError

    def _move(self, box: Box, points: int) -> Move:
        raise NotImplementedError

    def _after(self, open_bits: int, memory: int, points: int) -> tuple[State, float]:
        raise NotImplementedError


class Upper(Section):
    """Remembers the points still needed for the bonus, or 0 if there is no bonus to come.

    Subtotals that need the same dice are one state: with only Sixes open, needing 7 is needing 12.
    """

    def __init__(self, start: Scorecard, boxes: Iterable[Box], endings: Iterable[Ending]) -> None:
        self._sums = cache(self._list_sums)
        super().__init__(start, boxes, endings)

    def _state(self, card: Scorecard) -> State:
        return self._needing(self._open_bits(card), self._rules.bonus_at - card.upper)

    def _move(self, box: Box, points: int) -> Move:
        return self._bits[box], points

    def _after(self, open_bits: int, memory: int, points: int) -> tuple[State, float]:
        won = self._rules.bonus if 0 < memory <= points else 0
        return self._needing(open_bits, memory - points), won

    def _needing(self, open_bits: int, points: int) -> State:
        sums = self._sums(open_bits)
        return open_bits, sums[bisect_left(sums, points)] if 0 < points <= sums[-1] else 0

    def _list_sums(self, open_bits: int) -> list[int]:
        """All that these boxes can add up to."""
        if not (first := open_bits & -open_bits):
            return [0]
        own = [points for bit, points in self._moves if bit == first]
        return sorted({points + rest for points in own for rest in self._sums(open_bits ^ first)})


class Lower(Section):
    """Remembers the extra that a joker would earn."""

    def _state(self, card: Scorecard) -> State:
        return self._open_bits(card), card.joker_extra

    def _move(self, box: Box, points: int) -> Move:
        joker = self._rules.joker
        unlocks = joker.extra if joker and box is self._rules.five_alike and points else 0
        return self._bits[box], unlocks

    def _after(self, open_bits: int, memory: int, points: int) -> tuple[State, float]:
        return (open_bits, memory + points), 0


def layers(upper: Upper, lower: Lower) -> Iterator[tuple[Indices, ...]]:
    """The positions with one open box, then those with two, and so on."""
    still_open = np.bitwise_count(upper.open_bits)[:, None] + np.bitwise_count(lower.open_bits)
    for count in range(1, still_open.max() + 1):
        yield np.nonzero(still_open == count)
