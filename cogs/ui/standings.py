"""Statistics and leaderboards."""

from yahtzee.players import Player

from ..records import GameStats, HeadToHead, Place, Ranking, Stats, Tally
from . import text
from .screen import Embed, Screen

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def stats(player: Player, record: Stats, rival: tuple[Player, HeadToHead] | None) -> Screen:
    fields = [(f"{games.rules.title()} rules", _games(games)) for games in record.games]
    if any(record.duels):
        fields.append(("Duels", _tally(record.duels)))
    if record.dailies:
        fields.append(("Dailies", f"{record.dailies:,} finished, best {record.best_daily}"))
    if fields and rival:
        asker, (games, duels) = rival
        met = text.lines(
            f"Games: {_tally(games)}" if any(games) else "",
            f"Duels: {_tally(duels)}" if any(duels) else "",
        )
        fields.append((f"Against {text.name(asker)}", met or "No game or duel together yet."))
    empty = "" if fields else "Nothing finished here yet. `/yahtzee start` begins a game."
    return Screen(embeds=[Embed(f"{text.name(player)}'s record", empty, fields)])


def leaderboard(title: str, scope: str, ranking: Ranking, way_in: str, decimals: int = 0) -> Screen:
    """`way_in` tells someone who is not on the board how to get there."""
    if not ranking.top:
        body = f"Nobody is on this board yet. {way_in}"
    else:
        body = text.lines(places(ranking, decimals), "" if ranking.own else f"\n{way_in}")
    return Screen(embeds=[Embed(title, body, footer=scope)])


def places(ranking: Ranking, decimals: int = 0) -> str:
    def line(place: Place) -> str:
        name = text.escaped(place.name)
        shown = f"__{name}__" if place == ranking.own else name
        medal = _MEDALS.get(place.rank, "")
        return f"`{place.rank:>2}` {shown} · **{place.value:.{decimals}f}** {medal}".rstrip()

    below = [ranking.own] if ranking.own and ranking.own not in ranking.top else []
    return text.lines(
        *map(line, ranking.top), *(f"…\n{line(p)} (of {ranking.size:,})" for p in below)
    )


def _games(games: GameStats) -> str:
    rows = [("Games finished", f"{games.finished:,}"), ("Left unfinished", f"{games.left:,}")]
    rows.append(("Wins over people", f"{games.wins:,} of {games.contested:,}"))
    if games.finished:
        rows += [
            ("Average", f"{games.average:.1f}"),
            ("Best", str(games.best)),
            ("Yahtzees", f"{games.yahtzees:,}"),
            ("Bonus made", f"{games.bonuses / games.finished:.0%}"),
        ]
    if games.given_away is not None:
        rows.append(("Given away per game", f"{games.given_away:.1f}"))
    return text.block(label + value.rjust(text.WIDTH - len(label)) for label, value in rows)


def _tally(tally: Tally) -> str:
    return f"{tally.won:,} won, {tally.lost:,} lost, {tally.drawn:,} drawn"
