"""Pings and public messages that Discord has not accepted yet, and when members were told."""

from collections.abc import Iterable

from .database import Sql


def load(sql: Sql, match_id: int) -> dict[int, int]:
    """Whom each row is for, by its ID."""
    return dict(sql.execute("SELECT id, user_id FROM owed WHERE match_id = ?", (match_id,)))


def add(sql: Sql, match_id: int, user_id: int) -> None:
    key = match_id, user_id
    sql.execute("INSERT OR REPLACE INTO owed (match_id, user_id) VALUES (?, ?)", key)
    sql.execute("UPDATE members SET told_at = NULL WHERE match_id = ? AND user_id = ?", key)


def clear(sql: Sql, match_id: int, row_ids: Iterable[int], now: float) -> bool:
    """Whether that was all that the match owed."""
    rows = load(sql, match_id)
    for row_id in rows.keys() & set(row_ids):
        sql.execute("DELETE FROM owed WHERE id = ?", (row_id,))
        sql.execute(
            "UPDATE members SET told_at = ? WHERE match_id = ? AND user_id = ?",
            (now, match_id, rows.pop(row_id)),
        )
    return not rows


def start_clocks(sql: Sql, match_id: int, user_ids: Iterable[int], now: float) -> None:
    """For members who could not be told. Their clocks start again if they ever are."""
    sql.executemany(
        "UPDATE members SET told_at = ? WHERE match_id = ? AND user_id = ? AND told_at IS NULL",
        ((now, match_id, user_id) for user_id in user_ids),
    )


def told_at(sql: Sql, match_id: int, user_id: int) -> float | None:
    query = "SELECT told_at FROM members WHERE match_id = ? AND user_id = ?"
    return sql.value(query, match_id, user_id)
