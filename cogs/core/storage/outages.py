"""The times when the bot was offline or unable to save. They count against nobody.

The bot notes each minute that it is connected. A gap in those notes is such a time, and one of over
an hour is an outage.
"""

from datetime import UTC, date, datetime, timedelta

from . import timers
from .database import Sql

_SHORTEST_OUTAGE = 60 * 60
_SHORTEST_GAP = 70


def note_connected(sql: Sql, now: float) -> None:
    last = sql.value("SELECT connected_at FROM installation") or now
    if now - last > _SHORTEST_GAP:
        sql.execute("UPDATE installation SET back_at = ?", (now,))
    if now - last > _SHORTEST_OUTAGE:
        sql.execute("INSERT OR REPLACE INTO outages VALUES (?, ?)", (last, now))
    elif last - now > _SHORTEST_OUTAGE:  # The clock has been set back, so it was wrong before.
        sql.execute("DELETE FROM outages WHERE ended_at > ?", (now,))
        sql.execute("UPDATE installation SET back_at = 0")
        timers.ring_all(sql, now)
    sql.execute("UPDATE installation SET connected_at = ?", (now,))


def has_been_away_since(sql: Sql, moment: float) -> bool:
    """For a moment that is over a minute ago, and so should have been followed by a note."""
    return bool(sql.value("SELECT back_at > ?1 OR connected_at < ?1 FROM installation", moment))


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
