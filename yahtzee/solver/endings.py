"""What each roll is worth when it has to be scored.

There are far fewer endings than pairs of a roll and a box, so each ending is valued once, and a
roll takes the best of those open to it. Arrays have a column for each position.
"""

from collections import Counter
from copy import copy
from typing import Self

import numpy as np

from ..dice import FIVE_ALIKE, ROLLS
from ..scorecard import Scorecard
from .lattice import Floats, Indices, Singles
from .positions import Lower, Upper


class Endings:
    def __init__(self, start: Scorecard) -> None:
        self.rules = rules = start.rules
        scored = [list(rules.scores(roll).items()) for roll in ROLLS]
        jokers = {
            ROLLS.index(roll): [list(p.points.items()) for p in rules.joker.placements(roll)]
            for roll in FIVE_ALIKE
            if rules.joker
        }
        listed = [*scored, *(placement for each in jokers.values() for placement in each)]
        endings = [ending for ending, _ in Counter(e for row in listed for e in row).most_common()]
        self.index = index = {ending: row for row, ending in enumerate(endings)}
        self.points = np.array([[points] for _, points in endings], np.float32)

        self.upper = upper = Upper(start, rules.upper, endings)
        self.lower = lower = Lower(start, rules.lower, endings)
        moves = upper.move_of | {e: len(upper.wins) + move for e, move in lower.move_of.items()}
        self.move_of = np.array([moves[ending] for ending in endings])

        self.of_roll = np.array([[index[ending] for ending in row] for row in scored])
        self._jokers = {
            roll: [np.array([index[ending] for ending in placement]) for placement in placements]
            for roll, placements in jokers.items()
        }
        if rules.joker and rules.five_alike:
            self._joker_rows = np.concatenate([r for each in self._jokers.values() for r in each])
            self._has_jokers = lower.is_filled(rules.five_alike)

    def with_bonus(self, bonus: float) -> Self:
        """The same, but for the points of the upper bonus."""
        changed = copy(self)
        changed.upper = copy(self.upper)
        changed.upper.wins = np.where(self.upper.wins > 0, bonus, self.upper.wins)
        return changed

    def position(self, card: Scorecard) -> int:
        """Its index in the flattened table."""
        return self.upper.index(card) * len(self.lower) + self.lower.index(card)

    def successors(self, positions: Indices) -> tuple[Indices, Floats]:
        """The position that each ending leads to, and all that it adds to the total.

        The rows are the endings, and then the endings again as a joker. One that cannot be made
        adds minus infinity.
        """
        upper, lower, width = self.upper, self.lower, len(self.lower)
        uppers, lowers = np.divmod(positions, width)
        up, down = upper.successors[:, uppers] * width + lowers, lower.successors[:, lowers]
        after = np.concatenate([up, down + uppers * width])[self.move_of]
        wins = np.concatenate([upper.wins[:, uppers], lower.wins[:, lowers]])
        gains = wins[self.move_of] + self.points
        as_joker = np.full(gains.shape, -np.inf)
        if self._jokers and (has_jokers := self._has_jokers[lowers]).any():
            extra = np.where(has_jokers, lower.memory[lowers], -np.inf)
            as_joker[self._joker_rows] = gains[self._joker_rows] + extra
        return np.concatenate([after, after]), np.concatenate([gains, as_joker])

    def pick(self, values: Floats) -> Indices:
        """The row of each roll's best ending, given the values of those that `successors` lists."""
        of_roll = self.of_roll[:, (values[self.of_roll[0]] > -np.inf).any(axis=1)]
        picked = np.take_along_axis(of_roll, values[of_roll].argmax(axis=1), axis=1)
        if values[len(self.index) :].max() == -np.inf:
            return picked
        for roll, placements in self._jokers.items():
            for rows in (placement + len(self.index) for placement in reversed(placements)):
                is_open = values[rows].max(axis=0) > -np.inf
                picked[roll, is_open] = rows[values[rows].argmax(axis=0)][is_open]
        return picked

    def moves(self, uppers: Indices, lowers: Indices, table: Floats) -> Floats:
        """The points to come after each move: any bonus that it wins, and what the table says."""
        upper, lower, width = self.upper, self.lower, table.shape[1]
        up = table.take(upper.successors.take(uppers, axis=1) * width + lowers)
        up += upper.wins.take(uppers, axis=1)
        down = table.take(lower.successors.take(lowers, axis=1) + uppers * width)
        down += lower.wins.take(lowers, axis=1)
        return np.concatenate([up, down])

    def place_jokers(
        self, lowers: Indices, values: Floats | Singles, rolls: Floats | Singles
    ) -> None:
        """Correct what five alike are worth in the positions in which they are a joker."""
        if not self._jokers or not (where := self._has_jokers[lowers]).any():
            return
        extra = self.lower.memory[lowers].astype(values.dtype)
        for roll, placements in self._jokers.items():
            for placement in reversed(placements):
                best = values[placement].max(axis=0)
                np.add(best, extra, out=rolls[roll], where=where & (best > -np.inf))


class Scorer:
    """Values every roll in many positions at once, by steps on rows that are cut once.

    A box is never worth less with points in it than with a zero, so the best zero stands in for all
    the boxes in which a roll scores nothing. Rolls that share endings share the steps for them.
    """

    def __init__(self, endings: Endings, rolls: Singles) -> None:
        self._endings, self._rolls = endings, rolls
        self._values = np.empty((len(endings.index), rolls.shape[1]), np.float32)
        self._zeros = np.flatnonzero(endings.points == 0)
        best_of_first = np.empty((len(endings.rules.boxes) + 1, rolls.shape[1]), np.float32)
        self._best_zero = best_of_first[0]

        scoring = [sorted(row[endings.points[row, 0] > 0].tolist()) for row in endings.of_roll]
        self._steps, previous = [], list[int]()
        for roll in sorted(range(len(ROLLS)), key=scoring.__getitem__):
            *firsts, last = [self._values[row] for row in scoring[roll]] or [self._best_zero]
            for n in range(len(firsts)):
                if previous[: n + 1] != scoring[roll][: n + 1]:
                    self._steps.append((best_of_first[n], firsts[n], best_of_first[n + 1]))
            self._steps.append((best_of_first[len(firsts)], last, rolls[roll]))
            previous = scoring[roll][:-1]

    def score(self, uppers: Indices, lowers: Indices, table: Floats) -> Floats:
        """Write each roll's worth into `rolls`, as its difference from a base. Returns the base.

        A position's base is the most that can come after this turn. The rolls are float32, which is
        exact enough only for such small differences.
        """
        endings, values, maximum = self._endings, self._values, np.maximum
        moves = endings.moves(uppers, lowers, table)
        base: Floats = moves.max(axis=0)
        moves -= base
        np.add(moves.astype(np.float32)[endings.move_of], endings.points, out=values)
        values[self._zeros].max(axis=0, out=self._best_zero, initial=-np.inf)
        for best, ending, out in self._steps:
            maximum(best, ending, out=out)
        endings.place_jokers(lowers, values, self._rolls)
        return base
