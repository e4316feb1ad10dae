"""When each match next needs the bot without anyone's click."""

from .database import Sql

_FIRST_WAIT, _LONGEST_WAIT = 10, 3600


def put(sql: Sql, match_id: int, due_at: float | None) -> None:
    if due_at is None:
        sql.execute("DELETE FROM timers WHERE match_id = ?", (match_id,))
    else:
        sql.execute("INSERT OR REPLACE INTO timers VALUES (?, ?, 0)", (match_id, due_at))


def next_due(sql: Sql) -> float | None:
    return sql.value("SELECT min(due_at) FROM timers")


def take(sql: Sql, now: float) -> int | None:
    """The match that has been due longest. It is due again later, in case this attempt fails."""
    match_id = sql.value(
        "SELECT match_id FROM timers WHERE due_at <= ? ORDER BY due_at LIMIT 1", now
    )
    sql.execute(
        """UPDATE timers SET due_at = ? + min(? << min(attempts, 20), ?), attempts = attempts + 1
        WHERE match_id = ?""",
        (now, _FIRST_WAIT, _LONGEST_WAIT, match_id),
    )
    return match_id
