"""Dice, numbers and tables, in forms that fit a Discord message."""

from collections.abc import Iterable
from functools import lru_cache
from math import ceil
from typing import Literal

WIDTH = 26
"""The longest line of a code block that a phone of 360 px shows whole."""

DIE_MARKS = "⚀⚁⚂⚃⚄⚅"
"""Stand for dice in an embed, and become emojis or digits when it is sent."""
_LETTER_PIXELS = {"\\\u2068\u2069": 0, " \u00a0iljI.,:!'·": 4, "frt()": 6, "mwMW@…": 13.5, "`": 2}
_LAST_NARROW_SCRIPT = 0x2000
"""Beyond it lie emoji and the scripts of East Asia."""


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


def unbroken(words: str) -> str:
    """Such as a name and its score, which a line must not wrap between."""
    return words.replace(" ", "\u00a0")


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


@lru_cache(maxsize=4096)
def pixels(words: str) -> float:
    """Their width in an embed or on a button, a little overestimated."""
    return sum(map(_letter_pixels, words))


def _letter_pixels(letter: str) -> float:
    for letters, width in _LETTER_PIXELS.items():
        if letter in letters:
            return width
    return 20 if ord(letter) > _LAST_NARROW_SCRIPT else 10 if letter.isupper() else 8.4


def lines_taken(words: str, width: float) -> int:
    """When they wrap at this many pixels."""
    count = 0
    for line in words.replace("**", "").splitlines():
        used = width
        for word in map(pixels, line.split(" ")):
            used += word + pixels(" ")
            if used > width:
                count, used = count + max(1, ceil(word / width)), word % width
    return count
