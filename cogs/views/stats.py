"""Statistics and leaderboards."""

from datetime import date

from yahtzee.players import Player
from yahtzee.rules import Rules
from yahtzee.rulesets import RULES

from ..models.place import Member
from ..models.stats import SKILL_GAMES, Entry, GameStats, HeadToHead, Ranking, Record, Tally
from . import text
from .names import Names
from .screen import Embed, Screen

STATS = "A member's record in this server or, outside one, your own from everywhere"
STATS_OPTIONS = {"member": "Whose record (default: yours)"}
LEADERBOARD = "This server's top ten"
LEADERBOARD_OPTIONS = {
    "board": "best: highest score (default). skill: fewest points given away. daily: today's",
    "period": "all (default), the last 30 days, or the last 7",
    "rules": "Each rule set has its own boards",
}
OWN_RECORD_ONLY = "Outside a server you can see only your own record."
SERVERS_ONLY = "Leaderboards belong to a server. Here, try `/yahtzee stats`."

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def record_everywhere(found: Record) -> Screen:
    fields = _fields(found)
    empty = "" if fields else "Nothing finished yet. `/yahtzee start` begins a game."
    return Screen(embeds=[Embed("Your record, everywhere", empty, fields)], private=True)


def record(member: Member, found: Record, rival: tuple[Member, HeadToHead] | None) -> Screen:
    names, fields = Names.of_members(member, rival[0] if rival else member), _fields(found)
    if fields and rival:
        asker, (games, duels) = rival
        met = text.lines(
            f"Games: {_tally(games)}" if any(games) else "",
            f"Duels: {_tally(duels)}" if any(duels) else "",
        )
        heading = f"Against {names.of(Player(asker.id))}"
        fields.append((heading, met or "No game or duel together yet."))
    empty = "" if fields else "Nothing finished here yet. `/yahtzee start` begins a game."
    return Screen(embeds=[Embed(f"{names.of(Player(member.id))}'s record", empty, fields)])


def best_scores(ranking: Ranking, names: Names, rules: Rules, days: int | None) -> Screen:
    way_in = f"To get on it, finish a game of `/yahtzee start rules:{rules.name}` without hints."
    return _board("Best scores", ranking, entries(ranking, names), way_in, _scope(rules, days))


def skill(ranking: Ranking, names: Names, rules: Rules, days: int | None) -> Screen:
    way_in = (
        f"To get on it, finish {SKILL_GAMES} games "
        f"of `/yahtzee start rules:{rules.name}` without hints."
    )
    title, listed = "Fewest points given away per game", entries(ranking, names, decimals=1)
    return _board(title, ranking, listed, way_in, _scope(rules, days))


def daily(ranking: Ranking, names: Names, day: date) -> Screen:
    way_in, footer = "To get on it, play `/yahtzee daily` here.", "New dice at midnight, UTC"
    return _board(text.daily_title(day), ranking, entries(ranking, names), way_in, footer)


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


def _board(title: str, ranking: Ranking, listed: str, way_in: str, footer: str) -> Screen:
    """`way_in` tells someone who is not on the board how to get there."""
    if not ranking.top:
        listed = f"Nobody is on this board yet. {way_in}"
    elif not ranking.own:
        listed += f"\n\n{way_in}"
    return Screen(embeds=[Embed(title, listed, footer=footer)])


def _scope(rules: Rules, days: int | None) -> str:
    return text.dotted(text.rules_title(rules.name), f"last {days} days" if days else "all time")


def _fields(found: Record) -> list[tuple[str, str]]:
    fields = [(text.rules_title(games.rules), _games(games)) for games in found.games]
    if any(found.duels):
        fields.append(("Duels", _tally(found.duels)))
    if found.dailies:
        fields.append(("Dailies", f"{found.dailies:,} finished, best {found.best_daily}"))
    return fields


def _games(games: GameStats) -> str:
    rules = RULES[games.rules]
    rows = [("Games finished", f"{games.finished:,}"), ("Left unfinished", f"{games.left:,}")]
    rows.append(("Wins over people", f"{games.wins:,} of {games.contested:,}"))
    if games.finished:
        rows += [("Average", f"{games.average:.1f}"), ("Best", str(games.best))]
        if rules.five_alike:
            rows.append((f"{rules.five_alike.title}s", f"{games.yahtzees:,}"))
        if rules.bonus:
            rows.append(("Bonus made", f"{games.bonuses / games.finished:.0%}"))
    if games.given_away is not None:
        rows.append(("Given away per game", f"{games.given_away:.1f}"))
    return text.block(label + value.rjust(text.WIDTH - len(label)) for label, value in rows)


def _tally(tally: Tally) -> str:
    return f"{tally.won:,} won, {tally.lost:,} lost, {tally.drawn:,} drawn"
