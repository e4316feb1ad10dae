"""Pieces that rule sets build their boxes from."""

from collections.abc import Callable, Set

from .dice import FACES, Dice
from .rules import Box


def upper_box(face: int, key: str, title: str) -> Box:
    return Box(key, title, "that face, added up", lambda dice: face * dice.count(face), face=face)


def faces_with(count: int, dice: Dice) -> list[int]:
    """The faces that at least this many dice show, highest first."""
    return [face for face in reversed(FACES) if dice.count(face) >= count]


def is_full_house(dice: Dice) -> bool:
    return len(faces_with(2, dice)) == 2 and bool(faces_with(3, dice))


def chase_two_groups(dice: Dice) -> Dice | None:
    faces = faces_with(2, dice)
    return tuple(sorted(die for die in dice if die in faces)) if len(faces) == 2 else None


def chase_run(least: int, *runs: Set[int]) -> Callable[[Dice], Dice | None]:
    """Keep one die of each face of the nearest run, if there are enough. The first wins a tie."""

    def chase(dice: Dice) -> Dice | None:
        kept = max((run & set(dice) for run in runs), key=len)
        return tuple(sorted(kept)) if len(kept) >= least else None

    return chase
