"""How many rolls make each hand, counted without listing them.

A roll is a set of distinct faces, which fixes its longest run, and a way of dealing the dice to
those faces, which fixes its groups. The two are independent, so their counts multiply.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache
from math import factorial, prod

from .hands import Hand, Level


@cache
def hand_counts(level: Level, sides: int, dice: int) -> Mapping[Hand, int]:
    """The hands that can come up, worst first, each with the number of rolls that make it."""
    counts: Counter[Hand] = Counter()
    face_sets = _face_sets(sides)
    for alike in _partitions(dice, largest=dice):
        for (size, run), sets in face_sets.items():
            if size == len(alike):
                counts[level.hand_of_shape(alike, run)] += sets * _deals(alike)
    return {hand: counts[hand] for hand in Hand if counts[hand]}


def _partitions(total: int, largest: int) -> Iterator[tuple[int, ...]]:
    if not total:
        yield ()
    for first in range(min(total, largest), 0, -1):
        for rest in _partitions(total - first, first):
            yield first, *rest


def _deals(alike: tuple[int, ...]) -> int:
    """The rolls on one given set of faces whose groups have these sizes."""
    sizes_to_faces = factorial(len(alike)) // prod(map(factorial, Counter(alike).values()))
    dice_to_faces = factorial(sum(alike)) // prod(map(factorial, alike))
    return sizes_to_faces * dice_to_faces


def _face_sets(sides: int) -> Counter[tuple[int, int]]:
    """The number of sets of faces, by size and longest run."""
    partial = Counter({(0, 0, 0): 1})
    for _ in range(sides):
        before, partial = partial, Counter()
        for (size, longest, run), sets in before.items():
            partial[size, longest, 0] += sets
            partial[size + 1, max(longest, run + 1), run + 1] += sets
    whole: Counter[tuple[int, int]] = Counter()
    for (size, longest, _), sets in partial.items():
        whole[size, longest] += sets
    return whole
