"""Holds that players often want, so that one tap can hold and roll. They are not advice."""

from collections import Counter

from .dice import DICE, Dice
from .scorecard import Scorecard
from .scoring import UPPER, Box

MOST = 3
_STRAIGHTS = ({2, 3, 4, 5}, {1, 2, 3, 4}, {3, 4, 5, 6})


def shortcuts(dice: Dice, card: Scorecard) -> list[Dice]:
    """Up to three holds, from the shape of the dice and the boxes still open."""
    open_boxes = card.open_boxes
    counts = Counter(sorted(dice, reverse=True)).most_common()
    alike = [(face,) * count for face, count in counts]
    for_upper = [group for group in alike if UPPER[group[0] - 1] in open_boxes]
    sets = [group for group in alike if len(group) > 1]

    holds = sets[:1]
    if Box.SMALL_STRAIGHT in open_boxes or Box.LARGE_STRAIGHT in open_boxes:
        draw = max((straight.intersection(dice) for straight in _STRAIGHTS), key=len)
        holds.append(tuple(sorted(draw)))
    if Box.FULL_HOUSE in open_boxes and len(sets) == 2:
        holds.append(tuple(sorted(sets[0] + sets[1])))
    holds += for_upper + alike
    return [hold for hold in dict.fromkeys(holds) if 0 < len(hold) < DICE][:MOST]
