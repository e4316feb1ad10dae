"""Each catalogue is complete, current, and within the limits that its notes give."""

import re

import pytest

from cogs.core.ui.language import LOCALES
from tools.catalogues import read, template

WANTED = {(message.context, message.id): message for message in template() if message.id}
PLACEHOLDER = r"\{[^{}]*\}"


@pytest.fixture(params=sorted(LOCALES.glob("*.po")), ids=lambda path: path.stem)
def messages(request):
    return [message for message in read(request.param) if message.id]


def forms(message):
    """Each translation, with its English."""
    if isinstance(message.id, str):
        return [(message.id, message.string)]
    return [(message.id[min(n, 1)], string) for n, string in enumerate(message.string)]


def differing(messages, pattern):
    return [
        translated
        for message in messages
        for english, translated in forms(message)
        if sorted(re.findall(pattern, english)) != sorted(re.findall(pattern, translated))
    ]


def test_the_five_languages_are_there():
    assert {path.stem for path in LOCALES.glob("*.po")} >= {"de", "es", "fr", "pt_BR", "sv"}


def test_it_has_the_texts_of_the_source_and_no_others(messages):
    """`make catalogues` mends this."""
    assert {(message.context, message.id) for message in messages} ^ WANTED.keys() == set()


def test_all_are_translated(messages):
    assert [m.id for m in messages if m.fuzzy or not all(text for _, text in forms(m))] == []


def test_placeholders_are_the_same(messages):
    assert differing(messages, rf"(?:<#)?{PLACEHOLDER}|[{{}}]") == []


def test_commands_and_bold_marks_are_the_same(messages):
    assert differing(messages, r"/yahtzee(?: [a-z]+)?|\w+:`|`|\*\*|^-# ") == []


def test_nothing_is_longer_than_its_note_allows(messages):
    """A placeholder counts as two characters, and bold marks as none."""
    too_long = []
    for message in messages:
        notes = " ".join(WANTED.get((message.context, message.id), message).auto_comments)
        for most in re.findall(r"(?i)at most (\d+) characters", notes):
            for _, translated in forms(message):
                if len(re.sub(PLACEHOLDER, "00", translated).replace("**", "")) > int(most):
                    too_long.append((translated, int(most)))
    assert too_long == []
