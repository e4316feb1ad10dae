"""Names, dice and tables, made safe and small enough for a Discord message."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from datetime import date

from yahtzee import words
from yahtzee.players import Player

WIDTH = 28
"""The longest line of a code block that a phone shows without wrapping."""

DIE_MARKS = "⚀⚁⚂⚃⚄⚅"
"""Stand for dice in an embed, and become emojis or digits when it is sent."""

_LONGEST_NAME = 32


def stored_name(display_name: str) -> str:
    name = words.printable(re.sub(f"[{DIE_MARKS}]", " ", display_name))
    return name[:_LONGEST_NAME] or "Player"


def escaped(name: str) -> str:
    """Text that cannot format, link or mention, and that keeps its direction to itself."""
    safe = re.sub(r"[\\*_~`|<>\[\]#:@/]|^[-+]|(?<=\d)[.)](?=\s|$)", r"\\\g<0>", name)
    right_to_left = any(unicodedata.bidirectional(c) in ("R", "AL", "AN") for c in name)
    return f"\u2068{safe}\u2069" if right_to_left else safe


def name(player: Player) -> str:
    return escaped(player.name)


def names(players: Iterable[Player]) -> str:
    *others, last = map(name, players)
    return f"{', '.join(others)} and {last}" if others else last


def mention(player: Player) -> str:
    return f"<@{player.id}>" if player.known else name(player)


def tags(players: Sequence[Player], width: int) -> list[str]:
    """Short labels in plain letters, for where other scripts would break the alignment."""
    starts = ["Bot" if player.skill else _first_word(player.name)[:width] for player in players]
    return [
        start if starts.count(start) == 1 and len(start) > 1 else f"P{seat}"
        for seat, start in enumerate(starts, start=1)
    ]


def tagged(tag: str, player: Player) -> str:
    """The name, after its tag if that is only a seat number."""
    return f"`{tag}` {name(player)}" if tag[-1].isdigit() else name(player)


def dice(faces: Iterable[int]) -> str:
    return " ".join(DIE_MARKS[face - 1] for face in sorted(faces))


def block(rows: Iterable[str]) -> str:
    return "\n".join(("```", *rows, "```"))


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def daily_title(day: date) -> str:
    return f"Daily of {day.day} {day:%b}"


def moment(timestamp: float) -> str:
    """Shown by Discord as "in 3 minutes"."""
    return f"<t:{int(timestamp) + 1}:R>"


def _first_word(name: str) -> str:
    unaccented = "".join(
        c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c)
    )
    word = re.search("[A-Za-z]+", unaccented)
    return word[0] if word else ""
