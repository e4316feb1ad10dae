"""The lines of any ranking."""

from yahtzee.players import Player

from ..storage.rankings import Entry, Played, Ranking
from . import text
from .names import Names

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def entries(ranking: Ranking, names: Names, decimals: int = 0) -> str:
    def line(entry: Entry) -> str:
        name = names.of(Player(entry.user_id))
        shown = f"__{name}__" if entry == ranking.own else name
        medal = _MEDALS.get(entry.rank, "")
        return f"`{entry.rank:>2}` {shown} · **{entry.value:.{decimals}f}** {medal}".rstrip()

    below = [ranking.own] if ranking.own and ranking.own not in ranking.top else []
    return text.lines(
        *map(line, ranking.top), *(f"…\n{line(entry)} (of {ranking.size:,})" for entry in below)
    )


def best_played(best: Played | None, names: Names) -> str:
    if best is None:
        return ""
    return f"Best played: {names.of(Player(best.user_id))}, who gave away {best.given_away:.1f}."
