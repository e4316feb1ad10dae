"""Each catalogue is complete, current, and free of slips. A slip costs only its text."""

import re
import shutil
from pathlib import Path

import pytest

from cogs.core.ui.catalogues import LOCALES, load
from tools.catalogues import read, template, update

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


def test_none_adds_a_dot_that_plain_words_could_not_take_out(messages):
    assert differing(messages, "·") == []


def test_none_has_a_slip(caplog):
    assert len(load(LOCALES)) == len(list(LOCALES.glob("*.po")))
    assert caplog.messages == []


def test_a_changed_text_keeps_its_old_translation_at_hand_but_out_of_sight(tmp_path):
    german, wanted = Path(shutil.copy(LOCALES / "de.po", tmp_path)), template()
    wanted.delete("{name} is back.")
    wanted.add("{name} is now back.")
    update(german, wanted)
    assert read(german)["{name} is now back."].string == "{name} ist zurück."
    assert load(tmp_path)["de"].gettext("{name} is now back.") == "{name} is now back."


def with_german_changed(folder, change):
    """The catalogues, once `change` has been made to the bytes of the German one."""
    shutil.copy(LOCALES / "sv.po", folder)
    (folder / "de.po").write_bytes(change((LOCALES / "de.po").read_bytes()))
    return load(folder)


@pytest.mark.parametrize(
    ("english", "right", "slip", "in_log"),
    [
        ("{name} is back.", "{name} ist zurück.", "{Name} ist zurück.".encode(), "{name} is back."),
        ("{name} is back.", "{name} ist zurück.", "{name ist zurück.".encode(), "{name} is back."),
        ("{name} is back.", '{name} ist zurück."', "{name} ist zurück.".encode(), "ist zurück."),
        ("{name} is back.", "ist zurück.", "ist zurück.".encode("cp1252"), "{name} is back."),
        ("Play Yahtzee", 'msgstr "Kniffel spielen"', b'msgstr "%s"' % (b"x" * 101), "Play Yahtzee"),
    ],
    ids=["placeholder", "brace", "quote", "cp1252", "too long"],
)
def test_a_slip_costs_only_its_text_and_is_named(tmp_path, caplog, english, right, slip, in_log):
    german = with_german_changed(tmp_path, lambda po: po.replace(right.encode(), slip))["de"]
    assert german.gettext(english) == english
    assert german.gettext("{name} left.") == "{name} ist ausgestiegen."
    (line,) = caplog.messages
    assert "de.po" in line
    assert in_log in line


def test_a_file_may_be_saved_as_windows_does(tmp_path, caplog):
    found = with_german_changed(tmp_path, lambda po: b"\xef\xbb\xbf" + po.replace(b"\n", b"\r\n"))
    assert found["de"].gettext("{name} is back.") == "{name} ist zurück."
    assert caplog.messages == []


def test_a_stray_copy_is_no_language(tmp_path, caplog):
    for name in ("de.po", "de - Copy.po", "de_old.po"):
        shutil.copy(LOCALES / "de.po", tmp_path / name)
    assert list(load(tmp_path)) == ["de"]
    assert "de - Copy.po is not named after a language" in caplog.text


def test_a_file_that_cannot_be_read_costs_only_its_language(tmp_path, caplog):
    found = with_german_changed(tmp_path, lambda po: po.replace(b"nplurals=2", b"nplurals=two"))
    assert list(found) == ["sv"]
    assert "de.po cannot be read" in caplog.text
