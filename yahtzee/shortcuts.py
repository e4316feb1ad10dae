"""Moves that players often want, so that one tap can make them. They are not advice.

A rule of thumb sorts out what nobody would want. A box's merit is what it gets now, less what a
turn played for it alone averages. While the bonus is open, an upper box adds half of its points
over three dice of its face. A hold's merit is the average of the best box after one more roll.
"""

from collections import Counter
from collections.abc import Mapping
from functools import cache, lru_cache

import numpy as np

from .dice import DICE, ROLLS, Dice
from .rules import Box, Rules
from .scorecard import Scorecard
from .solver.lattice import INDEX, Floats, hold_values, stages

_BOX_WITHIN, _HOLD_WITHIN = 12, 5
"""How far a move's merit may be behind the best one's."""


def holds(dice: Dice, card: Scorecard) -> list[Dice]:
    """Those that follow from the dice's shape and the open boxes, the most often wanted first."""
    open_boxes = card.open_boxes
    open_faces = {box.face for box in open_boxes}
    alike = [(face,) * count for face, count in Counter(sorted(dice, reverse=True)).most_common()]
    for_upper = [group for group in alike if group[0] in open_faces]
    sets = [group for group in alike if len(group) > 1]
    # While the Small Straight is open, its hold also serves for the Large.
    not_chased = {box.grows_into for box in open_boxes}
    chases = (box.chase for box in reversed(open_boxes) if box.key not in not_chased)
    chased = filter(None, (chase(dice) for chase in chases if chase))

    shapes = [group for group in sets if len(group) > 2 or group in for_upper][:1]
    shapes += [*chased, *sets, *for_upper, *alike]
    shapes = [hold for hold in dict.fromkeys(shapes) if len(hold) < DICE]

    face, count = alike[0][0], len(alike[0])
    if (count > 2 and face in open_faces) or (count > 3 and card.joker_extra):
        return [hold for hold in shapes if hold.count(face) == count]  # Nobody breaks these up.
    if boxes_to_stop_on(dice, card):
        return []
    rows = [card.rules.boxes.index(box) for box in open_boxes]
    roll_merits = _roll_merits(card.rules, _bonus_is_open(card))[rows].max(axis=0)
    merits = (_next_rolls()[[INDEX[hold] for hold in (*shapes, ())]] @ roll_merits).tolist()
    least = max(merits) - _HOLD_WITHIN
    return [hold for hold, merit in zip(shapes, merits, strict=False) if merit >= least]


@lru_cache(maxsize=8)  # One board asks several times.
def boxes_to_stop_on(dice: Dice, card: Scorecard) -> list[Box]:
    """With rolls left, only a made hand is worth a score."""
    offers, open_keys = card.offers(dice), {box.key for box in card.open_boxes}
    if len(set(dice)) == 1 and card.rules.five_alike not in offers:
        return [box for box in boxes_to_weigh(dice, card) if offers[box] or card.joker(dice)]
    return [
        box
        for box, points in offers.items()
        if box.is_hand and points > _averages(card.rules)[box] and box.grows_into not in open_keys
    ]


def boxes_to_weigh(dice: Dice, card: Scorecard) -> list[Box]:
    """After the last roll, the likeliest first."""
    rules, bonus_is_open = card.rules, _bonus_is_open(card)
    merits = {box: _merit(rules, box, n, bonus_is_open) for box, n in card.offers(dice).items()}
    least = max(merits.values()) - _BOX_WITHIN
    return sorted((box for box in merits if merits[box] >= least), key=lambda box: -merits[box])


def _bonus_is_open(card: Scorecard) -> bool:
    return bool(card.rules.bonus) and card.bonus_possible and not card.bonus


def _merit(rules: Rules, box: Box, points: int, bonus_is_open: bool) -> float:
    towards_bonus = (points - 3 * box.face) / 2 if box.face and bonus_is_open else 0
    return points - _averages(rules)[box] + towards_bonus


@cache
def _averages(rules: Rules) -> Mapping[Box, float]:
    points = np.array([[box.points(roll) for box in rules.boxes] for roll in ROLLS], float)
    return dict(zip(rules.boxes, stages(points, rules.rolls)[-1][INDEX[()]].tolist(), strict=True))


@cache
def _roll_merits(rules: Rules, bonus_is_open: bool) -> Floats:
    """A row for each box, and a column for each roll."""
    return np.array(
        [
            [_merit(rules, box, box.points(roll), bonus_is_open) for roll in ROLLS]
            for box in rules.boxes
        ]
    )


@cache
def _next_rolls() -> Floats:
    """A row for each hold, with the chance that its next roll is each of the rolls."""
    return hold_values(np.eye(len(ROLLS)))
