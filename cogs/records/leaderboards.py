"""Leaderboards, each with controls for the others."""

from datetime import date
from typing import NamedTuple

from ..core.storage.rankings import Ranking
from ..core.ui import text
from ..core.ui.names import Names
from ..core.ui.rankings import entries
from ..core.ui.screen import Button, Control, Embed, Row, Screen
from ..daily import views as daily_views
from .queries import SKILL_GAMES

LEADERBOARD = "This server's top ten"
LEADERBOARD_OPTIONS = {
    "board": "best: highest score (default). skill: fewest points given away. daily: today's",
    "period": "all, the last 30 days, or the last 7. For the daily, it counts the days won",
    "rules": "Each rule set has its own boards",
}
SERVERS_ONLY = "Leaderboards belong to a server. Here, try `/yahtzee stats`."
DAILY_IS_OFFICIAL = "The daily is always played under the official rules."
PLAY_THE_DAILY = "To get on it, play `/yahtzee daily` here."
FINISH_THE_DAILY = "To get on it, finish your `/yahtzee daily` here."
LIST_THE_DAILY = "You have played it elsewhere. `/yahtzee daily` lists your score here too."
DAYS = {"all": None, "month": 30, "week": 7}

_BOARDS = {"best": "Best", "skill": "Skill", "daily": "Daily"}
_PERIODS = {
    "today": "Today",
    "yesterday": "Yesterday",
    "week": "7 days",
    "month": "30 days",
    "all": "All time",
}


class Choice(NamedTuple):
    board: str
    period: str
    rules: str


def first_period(board: str) -> str:
    return "today" if board == "daily" else "all"


def best(chosen: Choice, ranking: Ranking, names: Names) -> Screen:
    way_in = f"To get on it, finish a game of `/yahtzee start rules:{chosen.rules}` without hints."
    return _board(chosen, "Best scores", ranking, entries(ranking, names), way_in)


def skill(chosen: Choice, ranking: Ranking, names: Names, played: int) -> Screen:
    needed, command = SKILL_GAMES - played, f"`/yahtzee start rules:{chosen.rules}`"
    way_in = text.plural(
        needed,
        f"To get on it, finish 1 more game of {command} without hints.",
        f"To get on it, finish {needed} more games of {command} without hints.",
    )
    listed = entries(ranking, names, decimals=1)
    return _board(chosen, "Fewest points given away per game", ranking, listed, way_in)


def one_daily(chosen: Choice, ranking: Ranking, names: Names, day: date, way_in: str) -> Screen:
    note = daily_views.new_dice(day) if chosen.period == "today" else ""
    return _board(
        chosen, daily_views.daily_title(day), ranking, entries(ranking, names), way_in, note
    )


def days_won(chosen: Choice, ranking: Ranking, names: Names) -> Screen:
    way_in = "A day goes to this server's best `/yahtzee daily`, once it is over."
    return _board(chosen, "Dailies won", ranking, entries(ranking, names), way_in)


def _board(
    chosen: Choice, title: str, ranking: Ranking, listed: str, way_in: str, note: str = ""
) -> Screen:
    """`way_in` tells someone who is not on the board how to get there."""
    body = text.lines(listed or "Nobody is on this board yet.", "" if ranking.own else way_in, note)
    rules = "" if chosen.board == "daily" else text.rules_title(chosen.rules)
    footer = text.dotted(rules, _PERIODS[chosen.period])
    return Screen("", [Embed(title, body, footer=footer)], _controls(chosen))


def _controls(chosen: Choice) -> list[Row]:
    def button(label: str, other: Choice) -> Button:
        return Button(label, Control("leaderboard", value=".".join(other)))

    periods = [period for period in _PERIODS if chosen.board == "daily" or period in DAYS]
    boards = [board for board in _BOARDS if board != chosen.board]
    return [
        [button(_BOARDS[b], Choice(b, first_period(b), chosen.rules)) for b in boards],
        [button(_PERIODS[p], chosen._replace(period=p)) for p in periods if p != chosen.period],
    ]
