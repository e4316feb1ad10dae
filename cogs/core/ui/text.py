"""Dice, numbers, dates and tables, for whoever is reading."""

import re
from collections.abc import Iterable, Sequence
from datetime import date
from math import ceil
from typing import Literal

import regex
from babel.dates import format_skeleton
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent

from yahtzee.rules import Box

from .language import is_plain, locale, plural, tr, tr_as

WIDTH = 26
"""The longest line of a code block that a phone of 360 px shows whole."""
DIE_MARKS = "⚀⚁⚂⚃⚄⚅"
"""Stand for dice in an embed, and become emojis or digits when it is sent."""
_COLUMN = 7


def dice(faces: Iterable[int]) -> str:
    return numbers(faces) if is_plain() else " ".join(DIE_MARKS[face - 1] for face in sorted(faces))


def numbers(faces: Iterable[int]) -> str:
    return " ".join(map(str, sorted(faces)))


def number(value: float, decimals: int = 0) -> str:
    shown = format_decimal(round(value, decimals) + 0, _pattern(decimals), locale())
    return shown.replace("-", "−")


def percent(share: float, decimals: int = 0) -> str:
    usual = locale().percent_formats[None].pattern
    return format_percent(share, usual.replace("#,##0", _pattern(decimals)), locale())


def signed(value: float, gap: str = "") -> str:
    return f"{'−' if round(value, 1) < 0 else '+'}{gap}{number(abs(value), 1)}"


def day(when: date, *, with_year: bool = False) -> str:
    shown = format_skeleton("yMMMd" if with_year else "MMMd", when, locale=locale())
    # Babel does not know that French has an ordinal for the first of a month.
    return re.sub(r"^1\b", "1er", shown) if locale().language == "fr" else shown


def month(when: date) -> str:
    return format_skeleton("yMMMM", when, locale=locale())


def listed(items: Iterable[str]) -> str:
    joined = format_list(list(items), locale=locale())
    if locale().language != "es":
        return joined
    # Babel does not know that the Spanish "y" becomes "e" before the sound of an i.
    return re.sub(r"(?i) y (?=h?[ií][^aeo])", " e ", joined)


def block(rows: Iterable[str]) -> str:
    return "\n".join(("```", *rows, "```"))


def table(rows: Iterable[Sequence[str]], headings: Sequence[str] = ()) -> str:
    """Each row is a label and its values. Several values need a heading each."""
    if is_plain():
        return lines(*(_spoken_row(label, values, headings) for label, *values in rows))

    def line(label: str, *values: str) -> str:
        cells = "".join(value.rjust(_COLUMN * bool(headings)) for value in values)
        return label + cells.rjust(WIDTH - len(label))

    return block(line(*row) for row in (*([("", *headings)] if headings else []), *rows))


def lines(*parts: object) -> str:
    return "\n".join(map(str, filter(None, parts)))


def dotted(*parts: object) -> str:
    """Separate statements on one line."""
    return (", " if is_plain() else " · ").join(map(str, filter(None, parts)))


def labelled(label: str, words: str) -> str:
    return tr("{label}: {words}", label=label, words=words)


def unbroken(words: str) -> str:
    """Such as a name and its score, which a line must not wrap between."""
    return words.replace(" ", "\u00a0")


def start_of(words: str, most: int) -> str:
    """At most this many code points, which is how Discord counts. No emoji or letter is split."""
    if len(words) <= most:
        return words
    return words[: max(edge for edge in _edges(words) if edge <= most)]


def end_of(words: str, most: int) -> str:
    return words[min(edge for edge in _edges(words) if edge >= len(words) - most) :]


def adorned(emoji: str, words: str) -> str:
    return words if is_plain() else f"{emoji} {words}"


def choice(key: str) -> str:
    """A key, such as a rule set's or a level's, as a command's list of choices shows it."""
    return tr_as("choice", key)


def box_name(box: Box) -> str:
    return tr_as("box", box.title)


def box_on_button(box: Box) -> str:
    return tr_as("box on a button", box.short or box.title)


def rules_title(name: str) -> str:
    english = f"{name.title()} rules"
    return tr_as("rule set", english)


def round_of(current: int, rounds: int) -> str:
    return tr("round {current} of {rounds}", current=current, rounds=rounds)


def points(count: int) -> str:
    return plural("{count} point", "{count} points", count)


def players(count: int) -> str:
    return plural("{count} player", "{count} players", count)


def rolls_left(count: int) -> str:
    if not count:
        return tr("no rolls left")
    # Translators: at most 14 characters.
    return plural("{count} roll left", "{count} rolls left", count)


def moment(timestamp: float) -> str:
    """Shown by Discord as "in 3 minutes", or "2 days ago"."""
    return f"<t:{ceil(timestamp)}:R>"


def when(timestamp: float, style: Literal["f", "t"] = "f") -> str:
    """Shown by Discord in the reader's own zone: as a date and a time or, with "t", a time."""
    return f"<t:{ceil(timestamp)}:{style}>"


def _edges(words: str) -> list[int]:
    """The offsets between what a reader sees as single characters, and both ends."""
    return [0, *(character.end() for character in regex.finditer(r"\X", words))]


def _pattern(decimals: int) -> str:
    return f"#,##0.{'0' * decimals}" if decimals else "#,##0"


def _spoken_row(label: str, values: Sequence[str], headings: Sequence[str]) -> str:
    named = map(" ".join, zip(headings, values, strict=True)) if headings else values
    return labelled(label, ", ".join(named))
