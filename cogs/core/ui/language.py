"""Who is reading: in which language, and whether by ear.

All that is drawn inside `with reading(…)` is for that reader. Text is marked with `tr`, `tr_as`,
`plural`, `later` or `description`, and each file in `locales/` translates it into one language.
"""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from babel import Locale
from babel.numbers import format_decimal

from . import catalogues as files

ENGLISH = "en"


class Reader(NamedTuple):
    language: str = ENGLISH
    plain: bool = False
    """For a screen reader: nothing is said by layout, colour, emoji or picture alone."""


_reader = ContextVar("reader", default=Reader())  # noqa: B039


@dataclass(frozen=True)
class Phrase:
    """Text that is written once, at import, and translated each time that it is shown."""

    english: str

    def __str__(self) -> str:
        return tr(self.english)

    def format(self, **values: object) -> str:
        return tr(self.english, **values)

    def in_language(self, language: str) -> str:
        """The text in this language, whoever is reading.

        A private note uses it to name a public button as that is labelled.
        """
        with reading(Reader(language)):
            return str(self)


@contextmanager
def reading(reader: Reader) -> Iterator[None]:
    token = _reader.set(reader)
    try:
        yield
    finally:
        _reader.reset(token)


def current_reader() -> Reader:
    return _reader.get()


def is_plain() -> bool:
    return _reader.get().plain


def tr(english: str, /, **values: object) -> str:
    """The text in the reader's language, with its named placeholders filled in."""
    translated = _catalogue().gettext(english)
    return translated.format(**values) if values else translated


def tr_as(context: str, english: str, /) -> str:
    """For a word that has several translations, such as a long and a short one."""
    return _catalogue().pgettext(context, english)


def plural(one: str, several: str, count: int, /, **values: object) -> str:
    """Either sentence can hold `{count}`."""
    shown = format_decimal(count, locale=locale()) if abs(count) > 999 else count
    translated = _catalogue().ngettext(one, several, abs(count))
    return translated.format(count=str(shown).replace("-", "−"), **values)


def later(english: str) -> Phrase:
    return Phrase(english)


def description(english: str) -> str:
    """Marks a slash command's description for translation. Discord is sent every language."""
    return english


def locale() -> Locale:
    """For numbers, dates and lists."""
    return locale_of(_reader.get().language)


@cache
def locale_of(language: str) -> Locale:
    return Locale.parse("en_GB" if language == ENGLISH else language)


def language_name(language: str) -> str:
    """In that language itself."""
    with reading(Reader(language)):
        # Translators: the name of your own language, not the word for English.
        return tr("English")


def language_of(discord_locale: str) -> str:
    """`es-419` gets `es`, and a locale that has no catalogue gets English."""
    whole = discord_locale.replace("-", "_")
    return next((each for each in (whole, whole[:2]) if each in catalogues()), ENGLISH)


@cache
def catalogues() -> dict[str, gettext.NullTranslations]:
    return {ENGLISH: gettext.NullTranslations(), **files.load(files.LOCALES)}


def _catalogue() -> gettext.NullTranslations:
    """A stored language whose file has been removed gets English."""
    return catalogues().get(_reader.get().language) or catalogues()[ENGLISH]
