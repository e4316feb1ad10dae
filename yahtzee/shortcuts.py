"""Holds that players often want, so that one tap can hold and roll. They are not advice."""

from collections import Counter

from .dice import DICE, Dice
from .scorecard import Scorecard
from .scoring import UPPER, Box

_STRAIGHTS = ({2, 3, 4, 5}, {1, 2, 3, 4}, {3, 4, 5, 6})


def shortcuts(dice: Dice, card: Scorecard) -> list[Dice]:
    """Holds that follow from the dice's shape and the open boxes, the most often wanted first."""
    open_boxes = card.open_boxes
    alike = [(face,) * count for face, count in Counter(sorted(dice, reverse=True)).most_common()]
    for_upper = [group for group in alike if UPPER[group[0] - 1] in open_boxes]
    sets = [group for group in alike if len(group) > 1]
    draw = max((straight.intersection(dice) for straight in _STRAIGHTS), key=len)

    holds = [group for group in sets if len(group) > 2 or group in for_upper][:1]
    if len(draw) > 2 and (Box.SMALL_STRAIGHT in open_boxes or Box.LARGE_STRAIGHT in open_boxes):
        holds.append(tuple(sorted(draw)))
    if len(sets) == 2 and Box.FULL_HOUSE in open_boxes:
        holds.append(tuple(sorted(sets[0] + sets[1])))
    holds += sets[:1] + for_upper + alike
    return [hold for hold in dict.fromkeys(holds) if len(hold) < DICE]
