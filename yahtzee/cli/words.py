"""Wording that the terminal's commands share."""

from ..dice import DICE
from ..events import Choice
from ..rules import Box, Rules


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def signed(points: float) -> str:
    return f"{'-' if round(points, 1) < 0 else '+'} {abs(points):.1f}"


def choice(chosen: Choice) -> str:
    """A move as an instruction."""
    if isinstance(chosen, Box):
        return f"score {chosen.title}"
    if not chosen:
        return "roll all five"
    return f"keep {' '.join(map(str, chosen))}, roll {DICE - len(chosen)}"


def box_line(rules: Rules, box: Box, points: int | None) -> str:
    return f"{rules.boxes.index(box) + 1:>2}. {box.title:<15}{points:>3}"


def hand(key: str) -> str:
    return key.replace("_", " ").capitalize()
