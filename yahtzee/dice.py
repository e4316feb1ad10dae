"""Dice, their shape, and where they come from."""

import hmac
import zlib
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import combinations_with_replacement
from random import Random
from typing import NamedTuple

Dice = tuple[int, ...]

DICE = 5
SIDES = 6
FACES = range(1, SIDES + 1)
ROLLS = tuple(combinations_with_replacement(FACES, DICE))
"""Every roll, sorted."""
FIVE_ALIKE = tuple((face,) * DICE for face in FACES)


class Throw(NamedTuple):
    """A request for dice, and the place in the game that they are for."""

    dice: int
    round: int
    roll: int
    sides: int = SIDES


Roller = Callable[[Throw], Dice]


def roller(source: Random) -> Roller:
    # Of all Random's methods, only random() keeps its stream from one Python version to the next.
    return lambda throw: tuple(int(source.random() * throw.sides) + 1 for _ in range(throw.dice))


def keyed_roller(key: bytes) -> Roller:
    """Dice that depend on the key and the place in the game, never on earlier choices."""

    def die(throw: Throw, index: int) -> int:
        digest = hmac.digest(key, f"{throw.round}:{throw.roll}:{index}".encode(), "sha256")
        return int.from_bytes(digest) % throw.sides + 1

    return lambda throw: tuple(die(throw, index) for index in range(throw.dice))


def groups(dice: Dice) -> list[int]:
    """How many dice show each face, largest group first."""
    return sorted(Counter(dice).values(), reverse=True)


def longest_run(dice: Iterable[int]) -> int:
    """The most consecutive faces among the dice."""
    run_to: dict[int, int] = {}
    for face in sorted(dice):
        run_to[face] = run_to.get(face - 1, 0) + 1
    return max(run_to.values())


def digits(dice: Iterable[int]) -> str:
    return "".join(map(str, dice))


def stamp(step: int, dice: Dice) -> int:
    """Names a point in a game, even in one that was rewound and reached this step on other dice."""
    return step * 10**6 + zlib.crc32(bytes(dice)) % 10**6
