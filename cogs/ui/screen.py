"""What a message shows, as plain values."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Self

BLUE, GOLD, GREY = 0x5865F2, 0xF0B232, 0x80848E


class Control(NamedTuple):
    """All that a click needs to say. Boards stay in channels for good, so this format is fixed."""

    action: str
    match: int = 0
    step: int = 0
    """The step that the control was drawn for."""
    value: str = ""

    @property
    def custom_id(self) -> str:
        return f"yz:{self.action}:{self.match}:{self.step}:{self.value}"

    @classmethod
    def parse(cls, custom_id: str, selected: str | None = None) -> Self:
        found = re.fullmatch(r"yz:(\w+):(\d{1,19}):(\d{1,9}):(.*)", custom_id)
        if not found:
            return cls("unknown")
        return cls(found[1], int(found[2]), int(found[3]), selected or found[4])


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


class Embed(NamedTuple):
    title: str
    text: str
    fields: Sequence[tuple[str, str]] = ()
    footer: str = ""
    colour: int = BLUE
    image: bytes | None = None


class Live(NamedTuple):
    """Names a message that follows a match: the public one, or one member's private one."""

    match: int
    viewer: int = 0


@dataclass(frozen=True, slots=True)
class Screen:
    content: str = ""
    embeds: Sequence[Embed] = ()
    rows: Sequence[Sequence[Button | Menu]] = ()
    private: bool = False
    live: Live | None = None
    ping: Sequence[int] = field(default=(), compare=False)
    """Who, of those mentioned in `content`, is notified when this is posted."""


def whisper(content: str, *buttons: Button) -> Screen:
    return Screen(content, rows=[buttons], private=True)


def confirmation(question: str, label: str, control: Control) -> Screen:
    return whisper(question, Button(label, control, "danger"), Button("Cancel", Control("cancel")))
