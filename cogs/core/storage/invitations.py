"""Keep one member's invitations and challenges from notifying another over and over."""

from .database import Sql

_QUIET_SECONDS = 10 * 60


def may_notify(sql: Sql, to_id: int, from_id: int, match_id: int, now: float) -> bool:
    """Note an invitation, and say whether it may notify."""
    sql.execute("DELETE FROM invitations WHERE notified_at <= ?", (now - _QUIET_SECONDS,))
    again = sql.execute(
        "UPDATE invitations SET match_id = ? WHERE to_id = ? AND from_id = ?",
        (match_id, to_id, from_id),
    ).rowcount
    if not again:
        sql.execute("INSERT INTO invitations VALUES (?, ?, ?, ?)", (to_id, from_id, match_id, now))
    return not again


def lift_limit(sql: Sql, to_id: int, match_id: int) -> None:
    """The invitation to this match was taken up, or never arrived, so the next may notify."""
    sql.execute("DELETE FROM invitations WHERE to_id = ? AND match_id = ?", (to_id, match_id))


def erase(sql: Sql, user_id: int) -> None:
    sql.execute("DELETE FROM invitations WHERE ? IN (to_id, from_id)", (user_id,))
