"""The lines of any ranking."""

from collections.abc import Collection, Sequence

from yahtzee.players import Player

from ..storage.rankings import Entry, Ranking
from . import text
from .language import is_plain, plural, tr
from .names import Names

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_LONGEST_NAME = 16
"""Names are cut to this, so that an entry is one line on a phone, and eleven fit in a field."""


def entries(
    ranking: Ranking, names: Names, decimals: int = 0, unfinished: Collection[int] = ()
) -> str:
    """`unfinished` has the members whose cards count as they stand."""

    def line(rank: int, who: str, value: float) -> str:
        shown = text.number(value, decimals)
        if is_plain():
            return tr("Place {rank}: {name}, {value}", rank=rank, name=who, value=shown)
        return f"`{rank:>2}` {who} · **{shown}** {_MEDALS.get(rank, '')}".rstrip()

    def member(entry: Entry) -> str:
        name = names.short(Player(entry.user_id), _LONGEST_NAME)
        if entry == ranking.own:
            name = tr("{name} (you)", name=name) if is_plain() else f"__{name}__"
        shown = line(entry.rank, name, entry.value)
        return tr("{line} (unfinished)", line=shown) if entry.user_id in unfinished else shown

    lines, own = list(map(member, ranking.top)), ranking.own
    if tie := ranking.tie:
        lines.append(line(tie.rank, text.players(tie.size), tie.value))
    if own and own not in ranking.top:
        # Translators: a line of a ranking, and how many are in that ranking.
        lines += ["…", tr("{line} (of {total})", line=member(own), total=text.number(ranking.size))]
    return text.lines(*lines)


def best_played(best: Ranking, names: Names) -> str:
    """It takes two cards to compare."""
    if best.size < 2:
        return ""
    if tie := best.tie:
        who, count, points = text.players(tie.size), tie.size, tie.value
    else:
        who, count, points = _few(best.players, names), len(best.top), best.top[0].value
    return plural(
        "Best played: {names}, who gave away {points}.",
        "Best played: {names}, who gave away {points}.",
        count,
        names=who,
        points=text.number(points, 1),
    )


def champions(season: Ranking, names: Names) -> str:
    """Of a season that is over. A title needs two members."""
    first = [Player(entry.user_id) for entry in season.top if entry.rank == 1]
    if season.size < 2 or not first:
        return ""
    told = plural(
        "**{names}** is the champion!",
        "**{names}** share the title!",
        len(first),
        names=_few(first, names),
    )
    return text.adorned("🏆", told)


def perfect(score: int) -> str:
    return tr("Perfect Bot scored **{perfect}** on the same dice.", perfect=score)


def _few(players: Sequence[Player], names: Names) -> str:
    return text.listed(names.short(player, _LONGEST_NAME) for player in players)
