"""What each roll is worth when it has to be scored, for many positions at once.

An ending is a box with the points written in it. There are far fewer endings than pairs of a roll
and a box, so each is valued once, and a roll takes the best of those open to it.
"""

import numpy as np

from ..dice import DICE, FACES
from ..rules import Rules
from ..scoring import BONUS, BONUS_AT, BOXES, ROLLS, UPPER, YAHTZEE_BONUS, Box, offers, scores
from .lattice import Floats, Indices, Singles
from .positions import EARNS_100, FILLED_AT, MASKS, SUBTOTAL

_ENDINGS = sorted({(box, scores(roll)[box]) for roll in ROLLS for box in BOXES})
_INDEX = {ending: index for index, ending in enumerate(_ENDINGS)}
_POINTS = np.array([[points] for _, points in _ENDINGS], np.float32)
_ZEROS = [index for index, (_, points) in enumerate(_ENDINGS) if not points]
_FIVE_ALIKE = [(face,) * DICE for face in FACES]
_FIVE_ALIKE_ROWS = np.array([[ROLLS.index(roll)] for roll in _FIVE_ALIKE])


def _padded(rows: list[list[int]]) -> Indices:
    """Rows of equal length. Repeating an entry does not change a maximum."""
    width = max(map(len, rows))
    return np.array([row + row[-1:] * (width - len(row)) for row in rows])


# A box is never worth less with points in it than with a zero. So one floor, the best zero of any
# open box, can stand in for all the boxes in which a roll scores nothing.
_SCORING = _padded(
    [[_INDEX[box, scores(roll)[box]] for box in BOXES if scores(roll)[box]] for roll in ROLLS]
).T


class Endings:
    def __init__(self, rules: Rules) -> None:
        self._joker = _joker_endings(rules) if rules.joker else None
        # Endings that lead to the same position share one look-up in the table.
        moves = [
            (
                1 << box << FILLED_AT
                | EARNS_100 * (rules.joker and box is Box.YAHTZEE and points > 0),
                points if box in UPPER else 0,
            )
            for box, points in _ENDINGS
        ]
        distinct = sorted(set(moves))
        self._move_of = np.array([distinct.index(move) for move in moves])
        self._bits, self._gains = np.array(distinct).T[:, :, None]
        self._subtotals = np.minimum(np.arange(SUBTOTAL + 1) + self._gains, BONUS_AT)

    def value(
        self, positions: Indices, table: Floats, rolls: Singles, foresight: bool = True
    ) -> Floats:
        """Fill `rolls`, a row a roll and a column a position, and return a base for each column.

        A roll is worth its entry plus the base. Keeping the entries small keeps float32 exact
        enough. Without `foresight`, the points of later turns count for nothing.
        """
        subtotal = positions & SUBTOTAL
        after = self._subtotals[:, subtotal]
        later = table[positions & ~SUBTOTAL | self._bits | after] * foresight
        later += BONUS * ((after == BONUS_AT) & (subtotal < BONUS_AT))
        later[positions & self._bits & ~EARNS_100 != 0] = -np.inf
        base: Floats = later.max(axis=0)

        endings = (later - base).astype(np.float32)[self._move_of]
        endings += _POINTS
        rolls[:] = endings[_ZEROS].max(axis=0)
        for column in _SCORING:
            np.maximum(rolls, endings[column], out=rolls)

        if self._joker is not None:
            masks = (positions >> FILLED_AT) % MASKS
            jokers = np.flatnonzero(masks >> Box.YAHTZEE & 1)
            best = endings.take(self._joker[:, :, masks[jokers]] * len(positions) + jokers).max(0)
            best += YAHTZEE_BONUS * (positions[jokers] >= EARNS_100)
            rolls[_FIVE_ALIKE_ROWS, jokers] = best
        return base


def _joker_endings(rules: Rules) -> Indices:
    """The endings that the rules allow five alike, by choice, face and set of filled boxes."""
    masks = [mask for mask in range(MASKS - 1) if mask >> Box.YAHTZEE & 1]
    rows = []
    for mask in masks:
        open_boxes = [box for box in BOXES if not mask >> box & 1]
        for roll in _FIVE_ALIKE:
            rows.append([_INDEX[ending] for ending in offers(roll, open_boxes, rules).items()])
    allowed = _padded(rows)
    by_mask = np.zeros((allowed.shape[1], len(FACES), MASKS), np.intp)
    by_mask[:, :, masks] = allowed.reshape(len(masks), len(FACES), -1).T
    return by_mask
