"""Moves that players often want, so that one tap can make them. They are not advice."""

from collections import Counter

from .dice import DICE, Dice
from .rules import Box
from .scorecard import Scorecard


def shortcuts(dice: Dice, card: Scorecard) -> list[Dice]:
    """Holds that follow from the dice's shape and the open boxes, the most often wanted first."""
    open_boxes = card.open_boxes
    open_faces = {box.face for box in open_boxes}
    alike = [(face,) * count for face, count in Counter(sorted(dice, reverse=True)).most_common()]
    for_upper = [group for group in alike if group[0] in open_faces]
    sets = [group for group in alike if len(group) > 1]
    chased = (box.chase(dice) for box in reversed(open_boxes) if box.chase)

    holds = [group for group in sets if len(group) > 2 or group in for_upper][:1]
    holds += [*filter(None, chased), *sets[:1], *for_upper, *alike]
    return [hold for hold in dict.fromkeys(holds) if len(hold) < DICE]


def suitable_boxes(dice: Dice, card: Scorecard) -> list[Box]:
    """The boxes on offer, by how far these dice beat a typical roll there. Zeros come last."""
    offers, typical = card.offers(dice), card.rules.typical
    return sorted(offers, key=lambda box: (not offers[box], typical[box] - offers[box]))
