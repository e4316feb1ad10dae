"""What Discord has not accepted yet, and when a warning got through."""

from collections.abc import Iterable
from typing import TypeGuard

from ..place import Access, Place
from .database import Sql

Rows = dict[int, int | None]
"""By each row's ID, the member whom it pings, or else `REDRAW` or `EDIT_ONLY`."""
REDRAW = None
EDIT_ONLY = 0
"""A redraw that is given up if the message cannot be edited."""


def is_ping(target: int | None) -> TypeGuard[int]:
    """Whether a row with this target pings a member."""
    return target not in (REDRAW, EDIT_ONLY)


def load(sql: Sql, match_id: int) -> Rows:
    return dict(sql.execute("SELECT id, user_id FROM outbox WHERE match_id = ?", (match_id,)))


def in_channel(sql: Sql, channel_id: int) -> dict[int, Access]:
    """The matches that have something pending there, with the access that each last had."""
    rows = sql.execute(
        """SELECT match_id, access FROM outbox CROSS JOIN matches ON matches.id = match_id
        WHERE outbox.channel_id = ?""",
        (channel_id,),
    )
    return {match_id: Access(access) for match_id, access in rows}


def set_access(sql: Sql, place: Place) -> None:
    """For all the matches that have something pending in this channel."""
    sql.execute(
        """UPDATE matches SET access = ?
        WHERE id IN (SELECT match_id FROM outbox WHERE channel_id = ?)""",
        (place.access, place.channel_id),
    )


def add(sql: Sql, match_id: int, channel_id: int, user_ids: Iterable[int | None]) -> None:
    rows = ((match_id, channel_id, user_id) for user_id in user_ids)
    sql.executemany("INSERT INTO outbox (match_id, channel_id, user_id) VALUES (?, ?, ?)", rows)


def forbid_repost(sql: Sql, match_id: int) -> None:
    """What is pending for the match brings back no deleted message, unless it pings someone."""
    query = "UPDATE outbox SET user_id = ? WHERE match_id = ? AND user_id IS ?"
    sql.execute(query, (EDIT_ONLY, match_id, REDRAW))


def drop(sql: Sql, rows: Rows) -> None:
    sql.executemany("DELETE FROM outbox WHERE id = ?", ((row_id,) for row_id in rows))


def note_sent(sql: Sql, match_id: int, rows: Rows, now: float) -> None:
    """Remove the rows, and note the time for each member whose warning has now been delivered.

    A row that a later move has dropped meanwhile is no longer a warning.
    """
    for row_id, user_id in rows.items():
        was_waiting = sql.execute("DELETE FROM outbox WHERE id = ?", (row_id,)).rowcount
        if was_waiting and is_ping(user_id):
            sql.execute(
                """UPDATE members SET warned_at = ?
                WHERE match_id = ? AND user_id = ? AND warned_at IS NULL""",
                (now, match_id, user_id),
            )


def set_warned_at(sql: Sql, match_id: int, user_id: int, at: float | None) -> None:
    """The member's last day starts then. With None, it starts when their next ping is sent."""
    query = "UPDATE members SET warned_at = ? WHERE match_id = ? AND user_id = ?"
    sql.execute(query, (at, match_id, user_id))


def warned_at(sql: Sql, match_id: int, user_id: int) -> float | None:
    query = "SELECT warned_at FROM members WHERE match_id = ? AND user_id = ?"
    return sql.value(query, match_id, user_id)
