"""The times when the bot was away for over an hour. They count against nobody."""

from datetime import UTC, date, datetime, timedelta

from . import timers
from .database import Sql

_SHORTEST = 60 * 60


def note_connected(sql: Sql, now: float) -> None:
    """A long gap since the last call was an outage."""
    last = sql.value("SELECT connected_at FROM installation") or now
    if now - last > _SHORTEST:
        sql.execute("INSERT OR REPLACE INTO outages VALUES (?, ?)", (last, now))
    elif last - now > _SHORTEST:  # The clock has been set back, so what it said before was wrong.
        sql.execute("DELETE FROM outages WHERE ended_at > ?", (now,))
        timers.ring_all(sql, now)
    note_still_connected(sql, now)


def note_still_connected(sql: Sql, now: float) -> None:
    sql.execute("UPDATE installation SET connected_at = ?", (now,))


def after_running_for(sql: Sql, seconds: float, start: float) -> float:
    """The time at which the bot has been there for this long since the start."""
    end, query = start + seconds, "SELECT * FROM outages WHERE ended_at > ? ORDER BY began_at"
    for began_at, ended_at in sql.execute(query, (start,)):
        if began_at < end:
            end += ended_at - max(began_at, start)
    return end


def days_touched(sql: Sql) -> set[date]:
    days = set()
    for outage in sql.execute("SELECT * FROM outages"):
        first, last = (datetime.fromtimestamp(moment, UTC).date() for moment in outage)
        days |= {first + timedelta(n) for n in range((last - first).days + 1)}
    return days
