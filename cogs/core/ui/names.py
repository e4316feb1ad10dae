"""What to call the players on one screen, in forms that stay text."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from yahtzee.players import Player, Skill
from yahtzee.text import printable

from ..place import Member
from .language import is_plain, later
from .text import DIE_MARKS, end_of, listed, start_of

_LONGEST = 32
_SHORT = 12
_LONGEST_SPOKEN = 40
"""Speech has no width, but a message has a limit. Only escapes or a username make a name longer."""
_TO_TELL_APART = 16
"""Names that begin alike may be this long in a line."""
COMPUTERS = {
    Skill.EASY: later("Easy Bot"),
    Skill.MEDIUM: later("Medium Bot"),
    Skill.PERFECT: later("Perfect Bot"),
}
_COMPUTER_LABEL = "Bot"
_FORGOTTEN = later("Former player")
_NAMELESS = later("Player")
_MARKDOWN = re.compile(r"[\\*_~`|<>\[\]#:@/]|^[-+]|(?<=\d)[.)](?=\s|$)")
_CLAN_TAG = re.compile(r"[\[({<【].*?[\])}>】]")
_IN_THE_FONT = re.compile("[A-z\\u00c0-\\u024f\\u0386-\\u03ce\\u0400-\\u04ff\\u1e00-\\u1ef9]+")
_EMOJI_GLUE = re.compile("[\u200d\u20e3\ufe0f\U000e0030-\U000e007f]")
_NO_TRADE_MARKS = str.maketrans("", "", "™℠")
"""Normalising would add their letters to the name."""
_WORD = re.compile(r"[^\W\d_]+")
_ARTICLES_AND_TITLES = {
    *("the", "an", "mr", "mrs", "ms", "miss", "dr", "prof", "sir", "its", "xx", "ttv"),
    *("der", "die", "das", "ein", "eine", "herr", "frau"),
    *("le", "la", "les", "un", "une", "monsieur", "madame", "mme", "mlle"),
    *("el", "los", "las", "una", "don", "doña", "señor", "señora", "sr", "sra", "srta"),
    *("os", "as", "um", "uma", "dom", "dona", "seu", "senhor", "senhora", "dra"),
    *("den", "det", "de", "en", "ett", "fru", "fröken"),
}


def clean(name: str) -> str:
    """A name as it is stored: one short line, with nothing that would be drawn as a die."""
    return start_of(printable(re.sub(f"[{DIE_MARKS}]", " ", name)), _LONGEST)


class Names:
    """Members who share a name with another of these players get their username after it."""

    def __init__(self, players: Iterable[Player], members: Mapping[int, Member]) -> None:
        self._own = {player: _own_name(player, members) for player in players}
        self._unescaped, self._members = dict(self._own), members
        bearers = Counter(name.casefold() for name in self._own.values())
        for player, name in self._own.items():
            member = members.get(player.id)
            if bearers[name.casefold()] > 1 and member and member.username:
                self._unescaped[player] = (
                    f"{start_of(name, _LONGEST // 2).rstrip()} ({member.username})"
                )

    def unescaped(self, player: Player) -> str:
        """For a footer, a button or a menu, where Discord formats nothing."""
        return self._unescaped[player]

    def of(self, player: Player) -> str:
        return _escaped(self._unescaped[player])

    def short(self, player: Player, most: int = _SHORT) -> str:
        """For a line with other things on it: the first cut of the name that is nobody else's.

        The username stands in for a name that no cut tells apart, such as one that two share.
        """
        if not player.known:
            return _COMPUTER_LABEL if player.skill and not is_plain() else self.of(player)
        if is_plain() and len(self.of(player)) <= _LONGEST_SPOKEN:
            return self.of(player)
        others = [name for other, name in self._own.items() if other != player]
        if any(other.skill for other in self._own):
            others.append(_COMPUTER_LABEL)
        for cut, length in ((_cut, most), (_cut, _TO_TELL_APART), (_cut_middle, _TO_TELL_APART)):
            name = cut(self._own[player], length)
            if all(name.casefold() != cut(other, length).casefold() for other in others):
                return _escaped(name)
        member = self._members.get(player.id)
        return _escaped(_cut_middle(member.username, most) if member and member.username else name)

    def listed(self, players: Iterable[Player]) -> str:
        return listed(map(self.of, players))

    def mention(self, player: Player) -> str:
        return f"<@{player.id}>" if player.known else self.of(player)

    def labels(self, players: Sequence[Player], width: int) -> list[str]:
        """For a column or a chart, each name's start or, in other scripts, a seat's number."""
        if is_plain():
            return list(map(self.of, players))
        starts = {}
        for player, name in self._own.items():  # Someone who is only invited can be confused too.
            word = _COMPUTER_LABEL if player.skill else _heading(name)
            starts[player] = word[:width] if _IN_THE_FONT.fullmatch(word) else ""
        bearers = Counter(start.casefold() for start in starts.values())
        return [
            start if len(start) > 1 and bearers[start.casefold()] == 1 else f"P{seat}"
            for seat, start in enumerate(map(starts.__getitem__, players), start=1)
        ]

    def with_label(self, label: str, player: Player) -> str:
        """The name, after its label if that is only a seat's number."""
        return f"`{label}` {self.of(player)}" if is_seat_number(label) else self.of(player)


def name_of(member: Member) -> str:
    """For a line that names this member alone."""
    return Names([Player(member.id)], {member.id: member}).of(Player(member.id))


def is_seat_number(label: str) -> bool:
    return label[-1].isdigit() and not is_plain()


def _escaped(name: str) -> str:
    """Text that cannot format, link or mention, and that keeps its direction to itself."""
    safe = _MARKDOWN.sub(r"\\\g<0>", name)
    right_to_left = any(unicodedata.bidirectional(c) in ("R", "AL", "AN") for c in name)
    return f"\u2068{safe}\u2069" if right_to_left else safe


def _cut(name: str, most: int) -> str:
    return name if len(name) <= most else f"{start_of(name, most - 1).rstrip()}…"


def _cut_middle(name: str, most: int) -> str:
    """Names that begin alike tend to differ at the end."""
    return name if len(name) <= most else f"{start_of(name, most - 5)}…{end_of(name, 4)}"


def _own_name(player: Player, members: Mapping[int, Member]) -> str:
    if player.skill:
        return str(COMPUTERS[player.skill])
    if not player.known:
        return str(_FORGOTTEN)
    member = members.get(player.id)
    if member is None:
        return str(_NAMELESS)
    name = _speakable(member.name) if is_plain() else member.name
    return name or member.username or str(_NAMELESS)


def _speakable(name: str) -> str:
    """In ordinary letters and without emojis, which a screen reader would spell out."""
    letters = unicodedata.normalize("NFKC", _EMOJI_GLUE.sub("", name).translate(_NO_TRADE_MARKS))
    kept = "".join(" " if unicodedata.category(c) in ("So", "Sk") else c for c in letters)
    return start_of(" ".join(kept.split()), _LONGEST) if any(map(str.isalnum, kept)) else ""


def _heading(name: str) -> str:
    """The first word that is no clan tag, article or title. One with a capital comes first."""
    name = unicodedata.normalize("NFKC", name.translate(_NO_TRADE_MARKS))
    words = _WORD.findall(_CLAN_TAG.sub(" ", name)) or _WORD.findall(name)
    likely = [word for word in words if len(word) > 1 and word.lower() not in _ARTICLES_AND_TITLES]
    return min(likely or words, key=str.islower, default="")
