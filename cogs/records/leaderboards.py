"""Leaderboards, each with controls for the others."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from ..core.storage.rankings import Ranking
from ..core.ui import text
from ..core.ui.language import Phrase, later, plural, tr
from ..core.ui.names import Names
from ..core.ui.rankings import champions, entries
from ..core.ui.screen import Button, Control, Embed, Row, Screen
from ..daily import views as daily_views
from ..daily.seasons import BEST
from .queries import SKILL_GAMES

NOT_HERE = later(
    "Leaderboards belong to a server, or a conversation between people. Try `/yahtzee stats`."
)
NOTHING_YET = later(
    "There is nothing to rank here yet. Finish a `/yahtzee daily`, or a `/yahtzee start` without "
    "hints. Tournaments and duels count in `/yahtzee stats`."
)
DAILY_IS_OFFICIAL = later("The daily is always played under the official rules.")
PLAY_THE_DAILY = later("To get on it, play `/yahtzee daily` here.")
FINISH_THE_DAILY = later("To get on it, finish your `/yahtzee daily` here.")
LIST_THE_DAILY = later("You have played it elsewhere. `/yahtzee daily` lists your score here too.")
DAYS = {"all": None, "month": 30, "week": 7}

BOARDS = {
    "best": later("Best"),
    "skill": later("Skill"),
    "daily": later("Daily"),
    "season": later("Season"),
}
OF_DAILIES = ("daily", "season")
_EMPTY = later("Nobody is on this board yet.")
_GAMES_ONLY = later("Only games of `/yahtzee start` count here. Dailies are under **Season**.")
_PERIODS = {
    "today": later("Today"),
    "yesterday": later("Yesterday"),
    "week": later("7 days"),
    "month": later("30 days"),
    "all": later("All time"),
}


class Selection(NamedTuple):
    board: str
    period: str
    rules: str


def first_period(board: str) -> str:
    return "today" if board == "daily" else "all"


def of_games(
    chosen: Selection, ranking: Ranking, names: Names, played: Sequence[str], own_games: int
) -> Screen:
    """Best or skill. `played` has the rule sets with boards here."""
    start, is_skill = f"`/yahtzee start rules:{text.choice(chosen.rules)}`", chosen.board == "skill"
    title = tr("Best scores")
    way_in = tr("To get on it, finish a game of {command} without hints.", command=start)
    if is_skill:
        title = tr("Fewest points given away per game")
        way_in = plural(
            "To get on it, finish {count} more game of {command} without hints.",
            "To get on it, finish {count} more games of {command} without hints.",
            SKILL_GAMES - own_games,
            command=start,
        )
    listed = entries(ranking, names, decimals=1 if is_skill else 0)
    body = text.lines(listed or text.lines(_EMPTY, _GAMES_ONLY), "" if ranking.own else way_in)
    footer = text.dotted(text.rules_title(chosen.rules), _PERIODS[chosen.period])
    others = (rules for rules in played if rules != chosen.rules)
    by_rules = [_button(text.rules_title(rules), chosen._replace(rules=rules)) for rules in others]
    rows = [_boards(chosen), _periods(chosen, ("week", "month", "all")), by_rules]
    return Screen("", [Embed(title, body, footer=footer)], rows)


def one_daily(
    chosen: Selection, ranking: Ranking, names: Names, day: date, way_in: str | Phrase
) -> Screen:
    note = daily_views.new_dice(day) if chosen.period == "today" else ""
    body = text.lines(entries(ranking, names) or _EMPTY, "" if ranking.own else way_in, note)
    embed = Embed(daily_views.daily_title(day), body, footer=str(_PERIODS[chosen.period]))
    return Screen("", [embed], [_boards(chosen), _periods(chosen, ("today", "yesterday"))])


def season(
    rules: str, month: date, ranking: Ranking, names: Names, others: Sequence[date], is_over: bool
) -> Screen:
    chosen = Selection("season", str(month), rules)
    body = text.lines(
        champions(ranking, names) if is_over else "",
        entries(ranking, names) or _EMPTY,
        "" if ranking.own or is_over else PLAY_THE_DAILY,
    )
    footer = tr("Each member's best {best} dailies of the month, added up", best=BEST)
    months = [_button(text.month(other), chosen._replace(period=str(other))) for other in others]
    embed = Embed(daily_views.season_title(month), body, footer=footer)
    return Screen("", [embed], [_boards(chosen), months])


def _boards(chosen: Selection) -> Row:
    others = (board for board in BOARDS if board != chosen.board)
    return [_button(BOARDS[b], Selection(b, first_period(b), chosen.rules)) for b in others]


def _periods(chosen: Selection, periods: Sequence[str]) -> Row:
    return [_button(_PERIODS[p], chosen._replace(period=p)) for p in periods if p != chosen.period]


def _button(label: str | Phrase, choice: Selection) -> Button:
    return Button(str(label), Control("leaderboard", value=".".join(choice)))
