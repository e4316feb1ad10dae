"""The points still to come from every position, under perfect play."""

import numpy as np

from ..rules import Rules
from .endings import Endings
from .lattice import Batch, Floats
from .positions import POSITIONS, SUBTOTAL, layers

# Wide enough to hide the cost of a numpy call, narrow enough to stay in the processor's cache.
_WIDTH = 1024


def solve(rules: Rules, endings: Endings) -> Floats:
    table = np.zeros(POSITIONS)
    batch = Batch(_WIDTH)
    remaining = layers(rules)
    next(remaining)  # Full cards have nothing to come.
    for live, hopeless in remaining:
        for start in range(0, len(live), _WIDTH):
            positions = np.resize(live[start : start + _WIDTH], _WIDTH)
            base = endings.value(positions, table, batch.rolls)
            for _ in range(rules.rolls - 1):
                batch.reroll()
            table[positions] = base + batch.mean()
        table[hopeless] = table[hopeless | SUBTOTAL]
    return table
