"""The hands that a hold can go for, and the chance of each as a player would count it."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from ..dice import FIVE_ALIKE, ROLLS, Dice
from ..rules import Box, Rules
from .lattice import INDEX, stages


class Alike(NamedTuple):
    """At least this many dice of one face."""

    dice: int
    face: int


class FiveAlikeJoker(NamedTuple):
    """Five alike, once their own box is filled."""

    extra: int


Goal = Box | Alike | FiveAlikeJoker
"""A hand that a hold can go for."""


@lru_cache(maxsize=4096)
def chance_of(goal: Goal, kept: Dice, rolls_left: int) -> float:
    """For a player who goes for this hand alone, and never lets go of the dice that are kept."""
    wanted = rolls_of(goal) & _rolls_with(kept)
    by_hold = stages(np.array([float(roll in wanted) for roll in ROLLS]), rolls_left)[-1]
    return by_hold.item(INDEX[kept])


def is_made(goal: Goal, kept: Dice) -> bool:
    """Whether these dice are the hand, however the others fall."""
    return _rolls_with(kept) <= rolls_of(goal)


def is_all_that_dice_show(goal: Goal, dice: Dice, rules: Rules) -> bool:
    """It is not so for One Pair in 22225, or for a Small Straight in 12345."""
    if isinstance(goal, Alike) and goal.dice < dice.count(goal.face):
        return False
    return all(rolls_of(goal) <= rolls_of(box) for box in rules.lower if box.points(dice))


@cache
def rolls_of(goal: Goal) -> frozenset[Dice]:
    if isinstance(goal, FiveAlikeJoker):
        return frozenset(FIVE_ALIKE)
    if isinstance(goal, Box):
        return frozenset(filter(goal.points, ROLLS))
    return frozenset(roll for roll in ROLLS if roll.count(goal.face) >= goal.dice)


@cache
def _rolls_with(kept: Dice) -> frozenset[Dice]:
    return frozenset(r for r in ROLLS if all(r.count(face) >= kept.count(face) for face in kept))
