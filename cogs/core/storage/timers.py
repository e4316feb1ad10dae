"""When each match next needs the bot without anyone's click: for a retry, or for its own alarm."""

from .database import Sql

_WAITS = (10, 20, 40, *[60] * 120, 3600)
"""Seconds from each attempt to the next. The last repeats."""


def make_due(sql: Sql, match_id: int, at: float, attempts: int = 0) -> None:
    sql.execute(
        """INSERT INTO timers (match_id, due_at, attempts) VALUES (:id, :at, :attempts)
        ON CONFLICT (match_id) DO UPDATE
        SET due_at = min(:at, ifnull(alarm_at, :at)), attempts = :attempts, is_quiet = 0""",
        {"id": match_id, "at": at, "attempts": attempts},
    )


def retry_later(sql: Sql, match_id: int, now: float) -> None:
    """For a message whose first attempt is about to be made, and not by the timer."""
    make_due(sql, match_id, now + _WAITS[0], attempts=1)


def set_alarm(sql: Sql, match_id: int, alarm_at: float | None, *, is_quiet: bool) -> None:
    """An earlier due time stays, as it may be a retry's. Waking too early does no harm.

    A quiet alarm is one that sends nothing, so it can wait for all the others.
    """
    if alarm_at is None:
        sql.execute("UPDATE timers SET alarm_at = NULL WHERE match_id = ?", (match_id,))
        return
    sql.execute(
        """INSERT INTO timers (match_id, due_at, attempts, alarm_at, is_quiet)
        VALUES (:id, :at, 0, :at, :quiet)
        ON CONFLICT (match_id) DO UPDATE SET alarm_at = :at, due_at = min(due_at, :at),
            is_quiet = :quiet""",
        {"id": match_id, "at": alarm_at, "quiet": is_quiet},
    )


def alarm(sql: Sql, match_id: int) -> float | None:
    return sql.value("SELECT alarm_at FROM timers WHERE match_id = ?", match_id)


def stop_retrying(sql: Sql, match_id: int) -> None:
    """There is nothing to retry, so only an alarm is left."""
    sql.execute("DELETE FROM timers WHERE match_id = ? AND alarm_at IS NULL", (match_id,))
    sql.execute("UPDATE timers SET due_at = alarm_at, attempts = 0 WHERE match_id = ?", (match_id,))


def next_due(sql: Sql) -> float | None:
    return sql.value("SELECT min(due_at) FROM timers")


def take(sql: Sql, now: float) -> int | None:
    """The match to attend to next. It is due again later, in case this attempt fails."""
    row = sql.execute(
        """SELECT match_id, attempts, alarm_at FROM timers INDEXED BY timers_by_urgency
        WHERE is_quiet IN (0, 1) AND due_at <= ? ORDER BY is_quiet, due_at LIMIT 1""",
        (now,),
    ).fetchone()
    if row is None:
        return None
    match_id, attempts, alarm_at = row
    due_at = now + _WAITS[min(attempts, len(_WAITS) - 1)]
    sql.execute(
        "UPDATE timers SET due_at = ?, attempts = attempts + 1 WHERE match_id = ?",
        (alarm_at if alarm_at and now < alarm_at < due_at else due_at, match_id),
    )
    return int(match_id)


def retry_now(sql: Sql, now: float) -> None:
    """Discord is within reach again."""
    sql.execute("UPDATE timers SET due_at = min(due_at, ?) WHERE attempts", (now,))


def ring_all(sql: Sql, now: float) -> None:
    """Each match then works out its alarm again."""
    sql.execute("UPDATE timers SET due_at = ?, alarm_at = ?", (now, now))
