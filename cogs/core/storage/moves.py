"""The log of every decision made on a board."""

from collections.abc import Iterable

from yahtzee.events import Decision
from yahtzee.rules import Rules

from . import snapshots
from .database import Sql


def log(sql: Sql, match_id: int, decisions: Iterable[Decision]) -> None:
    for decision in decisions:
        row = (match_id, *snapshots.dump_decision(decision))
        sql.execute("INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?)", row)


def load(sql: Sql, match_id: int, seat: int, rules: Rules) -> list[Decision]:
    rows = sql.execute(
        """SELECT seat, round, roll, dice, choice FROM moves
        WHERE match_id = ? AND seat = ? ORDER BY round, roll""",
        (match_id, seat),
    )
    return [snapshots.load_decision(rules, *row) for row in rows]


def erase(sql: Sql, match_id: int, seat: int) -> None:
    sql.execute("DELETE FROM moves WHERE match_id = ? AND seat = ?", (match_id, seat))
