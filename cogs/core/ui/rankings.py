"""The lines of any ranking."""

from yahtzee.players import Player

from ..storage.rankings import Entry, Ranking
from . import text
from .names import Names

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def entries(ranking: Ranking, names: Names, decimals: int = 0) -> str:
    def line(rank: int, who: str, value: float) -> str:
        return f"`{rank:>2}` {who} · **{value:.{decimals}f}** {_MEDALS.get(rank, '')}".rstrip()

    def member(entry: Entry) -> str:
        name = names.of(Player(entry.user_id))
        return line(entry.rank, f"__{name}__" if entry == ranking.own else name, entry.value)

    lines, own = list(map(member, ranking.top)), ranking.own
    if tie := ranking.tie:
        lines.append(line(tie.rank, _players(tie.size), tie.value))
    if own and own not in ranking.top:
        lines.append(f"…\n{member(own)} (of {ranking.size:,})")
    return text.lines(*lines)


def best_played(best: Ranking, names: Names) -> str:
    if tie := best.tie:
        return f"Best played: {_players(tie.size)}, who gave away {tie.value:.1f}."
    if not best.top:
        return ""
    return f"Best played: {names.listed(best.players)}, who gave away {best.top[0].value:.1f}."


def champions(season: Ranking, names: Names) -> str:
    """Of a season that is over. A title needs two members."""
    first = [Player(entry.user_id) for entry in season.top if entry.rank == 1]
    if season.size < 2 or not first:
        return ""
    who = names.listed(first)
    return text.plural(
        len(first), f"🏆 **{who}** is the champion!", f"🏆 **{who}** share the title!"
    )


def _players(count: int) -> str:
    return text.plural(count, "1 player", f"{count:,} players")
