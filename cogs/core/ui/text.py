"""Dice, numbers and tables, in forms that fit a Discord message."""

from collections.abc import Iterable
from math import ceil
from typing import Literal

WIDTH = 26
"""The longest line of a code block that a phone of 360 px shows whole."""

DIE_MARKS = "⚀⚁⚂⚃⚄⚅"
"""Stand for dice in an embed, and become emojis or digits when it is sent."""


def plural(count: int, one: str, several: str) -> str:
    """Pick between two whole sentences, as gettext's `ngettext` does."""
    return one if count == 1 else several


def dice(faces: Iterable[int]) -> str:
    return " ".join(DIE_MARKS[face - 1] for face in sorted(faces))


def numbers(faces: Iterable[int]) -> str:
    return " ".join(map(str, sorted(faces)))


def number(value: int) -> str:
    return f"{value:,}".replace("-", "−")


def signed(value: float, gap: str = "") -> str:
    return f"{'−' if round(value, 1) < 0 else '+'}{gap}{abs(value):.1f}"


def block(rows: Iterable[str]) -> str:
    return "\n".join(("```", *rows, "```"))


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def dotted(*parts: str) -> str:
    """Separate statements on one line."""
    return " · ".join(filter(None, parts))


def rules_title(name: str) -> str:
    return f"{name.title()} rules"


def round_of(current: int, rounds: int) -> str:
    return f"round {current} of {rounds}"


def points(count: int) -> str:
    return plural(count, "1 point", f"{number(count)} points")


def rolls_left(count: int) -> str:
    return plural(count, "1 roll left", f"{count} rolls left")


def moment(timestamp: float) -> str:
    """Shown by Discord as "in 3 minutes", or "2 days ago"."""
    return f"<t:{ceil(timestamp)}:R>"


def when(timestamp: float, style: Literal["f", "t"] = "f") -> str:
    """Shown by Discord in the reader's own zone: as a date and a time or, with "t", a time."""
    return f"<t:{ceil(timestamp)}:{style}>"
