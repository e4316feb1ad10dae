"""The points still to come from every position, under perfect play."""

import numpy as np

from .endings import Endings, Scorer
from .lattice import Batch, Floats
from .positions import layers

# Wide enough to hide the cost of a numpy call, narrow enough to stay in the processor's cache.
_WIDTH = 1024


def solve(endings: Endings) -> Floats:
    """A row for each upper state, and a column for each lower one."""
    table = np.zeros((len(endings.upper), len(endings.lower)))
    batch = Batch(_WIDTH)
    scorer = Scorer(endings, batch.rolls)
    for layer in layers(endings.upper, endings.lower):
        for start in range(0, len(layer[0]), _WIDTH):
            uppers, lowers = (np.resize(part[start : start + _WIDTH], _WIDTH) for part in layer)
            base = scorer.score(uppers, lowers, table)
            for _ in range(endings.rules.rolls - 1):
                batch.reroll()
            table[uppers, lowers] = base + batch.mean()
    return table
