"""A scorecard reduced to what matters for the rest of the game, as an index into the table.

Bits 0-5 are the upper subtotal, capped at 63. Bits 6-18 are the filled boxes. Bit 19 says that
another five alike earns the 100.
"""

from collections.abc import Iterator

import numpy as np

from ..dice import DICE
from ..rules import Rules
from ..scorecard import Scorecard
from ..scoring import BONUS_AT, BOXES, UPPER, Box
from .lattice import Indices

SUBTOTAL = 0b111111
FILLED_AT = SUBTOTAL.bit_length()
MASKS = 1 << len(BOXES)
EARNS_100 = MASKS << FILLED_AT
POSITIONS = 2 * EARNS_100


def position_of(card: Scorecard, rules: Rules) -> int:
    filled = sum(1 << box for box in BOXES if card.points[box] is not None)
    earns_100 = EARNS_100 if rules.joker and card.has_yahtzee else 0
    return earns_100 | filled << FILLED_AT | min(card.upper, BONUS_AT)


def layers(rules: Rules) -> Iterator[tuple[Indices, Indices]]:
    """The reachable positions, fullest cards first, a layer for each number of filled boxes.

    A layer comes in two parts: those to be solved, and those that can no longer reach the bonus.
    With no bonus to come, the latter are worth as much as their twin that has already won it.
    """
    live = np.zeros((1 << len(UPPER), SUBTOTAL + 1), bool)
    hopeless = np.zeros_like(live)
    for upper in range(len(live)):
        subtotals, room = {0}, 0
        for box in UPPER:
            if upper >> box & 1:
                subtotals = {s + box.number * n for s in subtotals for n in range(DICE + 1)}
            else:
                room += box.number * DICE
        for subtotal in subtotals:
            kind = live if subtotal + room >= BONUS_AT else hopeless
            kind[upper, min(subtotal, BONUS_AT)] = True
        live[upper, BONUS_AT] |= hopeless[upper].any()

    masks = np.arange(MASKS)
    if rules.joker:
        masks = np.concatenate([masks, masks[masks >> Box.YAHTZEE & 1 == 1] | MASKS])
    for filled in reversed(range(len(BOXES) + 1)):
        layer = masks[np.bitwise_count(masks % MASKS) == filled]
        every = layer[:, None] << FILLED_AT | np.arange(SUBTOTAL + 1)
        yield every[live[layer % len(live)]], every[hopeless[layer % len(live)]]
