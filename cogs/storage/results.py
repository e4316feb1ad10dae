"""Write and erase what members have achieved. `stats` reads it."""

from datetime import datetime
from typing import Literal, NamedTuple

from yahtzee.game import Seat

from .database import Sql

Outcome = Literal["win", "loss", "draw"]

_ONE = "user_id = ? AND place_id = ? AND match_id = ?"


class Key(NamedTuple):
    user_id: int
    place_id: int
    match_id: int


def add(sql: Sql, key: Key, kind: str, rules: str | None, now: datetime) -> None:
    sql.execute(
        """INSERT INTO results (user_id, place_id, match_id, kind, rules, finished_at)
        VALUES (?, ?, ?, ?, ?, ?)""",
        (*key, kind, rules, int(now.timestamp())),
    )


def set_card(sql: Sql, key: Key, seat: Seat, given_away: float) -> None:
    card = seat.card
    sql.execute(
        f"""UPDATE results SET ranked = ?, score = ?, bonus = ?, yahtzees = ?, given_away = ?
        WHERE {_ONE}""",
        (not seat.helped, card.total, card.bonus > 0, card.yahtzees, given_away, *key),
    )


def set_outcome(sql: Sql, key: Key, outcome: Outcome) -> None:
    sql.execute(f"UPDATE results SET outcome = ? WHERE {_ONE}", (outcome, *key))


def set_cut_short(sql: Sql, key: Key, given_away: float | None) -> None:
    """What a card had given away when it was left, or took its first hint."""
    sql.execute(f"UPDATE results SET given_away_by_then = ? WHERE {_ONE}", (given_away, *key))


def set_against_computer(sql: Sql, key: Key, skill: str, outcome: Outcome) -> None:
    query = f"UPDATE results SET computer = ?, against_computer = ? WHERE {_ONE}"
    sql.execute(query, (skill, outcome, *key))


def best_of_other_games(sql: Sql, place_id: int, rules: str, match_id: int) -> int | None:
    return sql.value(
        """SELECT score FROM results WHERE place_id = ? AND rules = ? AND ranked = 1
        AND match_id != ? ORDER BY score DESC LIMIT 1""",
        *(place_id, rules, match_id),
    )


def erase(sql: Sql, key: Key) -> None:
    sql.execute(f"DELETE FROM results WHERE {_ONE}", key)


def clear(sql: Sql, place_id: int, user_id: int) -> None:
    """Take one member out of one place's statistics and leaderboards."""
    sql.execute("DELETE FROM results WHERE user_id = ? AND place_id = ?", (user_id, place_id))
    sql.execute(
        """UPDATE daily_listings INDEXED BY daily_listings_by_member SET score = 0
        WHERE user_id = ? AND place_id = ?""",
        (user_id, place_id),
    )
