"""What a message shows, as plain values."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Self

from .language import Phrase, is_plain, tr

BLUE, GOLD, GREY = 0x5865F2, 0xF0B232, 0x80848E


class Control(NamedTuple):
    """All that a click needs to say. Boards stay in channels for good, so this format is fixed."""

    action: str
    match_id: int = 0
    stamp: int | None = None
    """That of the dice that the control was drawn for. None if it means the same with any."""
    value: str = ""

    @property
    def custom_id(self) -> str:
        return f"yz:{self.action}:{self.match_id}:{self.stamp or 0}:{self.value}"

    def with_picked_match(self) -> Self:
        """In a list, one menu serves many matches, and the value that was picked names one."""
        return self if self.match_id else self._replace(match_id=int(self.value))

    @classmethod
    def parse(cls, custom_id: str, selected: Sequence[str] = ()) -> Self | None:
        """None if the control is not one of ours."""
        found = re.fullmatch(r"yz:(\w+):(\d{1,19}):(\d{1,19}):(.*)", custom_id)
        if not found:
            return None
        return cls(found[1], int(found[2]), int(found[3]) or None, ",".join(selected) or found[4])


class Die(NamedTuple):
    face: int
    held: bool = False


class Button(NamedTuple):
    label: str
    control: Control
    style: Literal["secondary", "primary", "success", "danger"] = "secondary"
    disabled: bool = False
    die: Die | None = None
    """Shown in place of the label, where its emoji exists."""


class Option(NamedTuple):
    value: str
    label: str
    description: str | None


class Menu(NamedTuple):
    label: str
    control: Control
    options: Sequence[Option]
    most: int = 1
    """How many can be picked. Their values reach the handler with commas between them."""


Row = Sequence[Button | Menu]


class Picture(NamedTuple):
    png: bytes
    description: str
    """For those who cannot see it."""


class Embed(NamedTuple):
    title: str
    text: str
    fields: Sequence[tuple[str, str]] = ()
    """Headings, each with its text. One that has no text is left out."""
    footer: str = ""
    colour: int = BLUE
    picture: Picture | None = None

    def with_picture(self, picture: Picture) -> Self:
        """In plain words, its description takes its place."""
        if is_plain():
            return self._replace(fields=[*self.fields, (tr("Chart"), picture.description)])
        return self._replace(picture=picture)


class MessageKey(NamedTuple):
    """Names a message that follows a match: its main one, or one that is a single member's."""

    match_id: int
    user_id: int = 0


@dataclass(frozen=True, slots=True)
class Screen:
    content: str = ""
    embeds: Sequence[Embed] = ()
    rows: Sequence[Row] = ()
    private: bool = False
    key: MessageKey | None = None
    """A public post with a key takes the place of the match's earlier message."""

    @property
    def mentions(self) -> set[int]:
        return set(map(int, re.findall(r"<@(\d+)>", self.content)))

    def offers(self, action: str) -> bool:
        return any(item.control.action == action for row in self.rows for item in row)


def page_buttons(control: Control, page: int, *, has_next: bool) -> list[Button]:
    """Each carries the number of the page that it leads to, counted from 0."""
    turns = ((tr("Previous"), page - 1, page > 0), (tr("Next"), page + 1, has_next))
    return [Button(label, control._replace(value=str(to))) for label, to, can in turns if can]


def whisper(content: str | Phrase, *buttons: Button) -> Screen:
    return Screen(str(content), rows=[buttons], private=True)


def confirmation(
    question: str | Phrase, label: str, yes: Control, no: Button | None = None
) -> Screen:
    """For what cannot be undone. The way out comes first, where a second tap would land."""
    way_out = no or Button(tr("Cancel"), Control("cancel"))
    return whisper(question, way_out, Button(label, yes, "danger"))
