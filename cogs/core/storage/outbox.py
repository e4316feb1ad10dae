"""What Discord has not accepted yet, when pings arrived, and the limit on invitations."""

from collections.abc import Iterable

from ..place import Access, Place
from .database import Sql

Rows = dict[int, int | None]
"""By each row's ID, the member whom it pings. None stands for the public message itself."""
_QUIET_SECONDS = 10 * 60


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


def add(sql: Sql, match_id: int, channel_id: int, user_id: int | None) -> None:
    row = match_id, channel_id, user_id
    sql.execute("INSERT INTO outbox (match_id, channel_id, user_id) VALUES (?, ?, ?)", row)
    sql.execute(
        "UPDATE members SET told_at = NULL WHERE match_id = ? AND user_id = ?", (match_id, user_id)
    )


def remove(sql: Sql, match_id: int, rows: Rows, now: float) -> None:
    for row_id, user_id in rows.items():
        if sql.execute("DELETE FROM outbox WHERE id = ?", (row_id,)).rowcount and user_id:
            sql.execute(
                "UPDATE members SET told_at = ? WHERE match_id = ? AND user_id = ?",
                (now, match_id, user_id),
            )


def start_clocks(sql: Sql, match_id: int, user_ids: Iterable[int | None], now: float) -> None:
    """For members who could not be pinged. Their idle clocks start again if they ever are."""
    sql.executemany(
        "UPDATE members SET told_at = ? WHERE match_id = ? AND user_id = ? AND told_at IS NULL",
        ((now, match_id, user_id) for user_id in user_ids),
    )


def pinged_at(sql: Sql, match_id: int, user_id: int) -> float | None:
    query = "SELECT told_at FROM members WHERE match_id = ? AND user_id = ?"
    return sql.value(query, match_id, user_id)


def may_ping_invitee(sql: Sql, to_id: int, from_id: int, match_id: int, now: float) -> bool:
    """Note an invitation, and say whether it may notify."""
    sql.execute("DELETE FROM invitations WHERE notified_at <= ?", (now - _QUIET_SECONDS,))
    again = sql.execute(
        "UPDATE invitations SET match_id = ? WHERE to_id = ? AND from_id = ?",
        (match_id, to_id, from_id),
    ).rowcount
    if not again:
        sql.execute("INSERT INTO invitations VALUES (?, ?, ?, ?)", (to_id, from_id, match_id, now))
    return not again


def lift_invitation_limit(sql: Sql, to_id: int, match_id: int) -> None:
    """The invitation to this match was taken up, or never arrived, so the next may notify."""
    sql.execute("DELETE FROM invitations WHERE to_id = ? AND match_id = ?", (to_id, match_id))


def erase_invitations(sql: Sql, user_id: int) -> None:
    sql.execute("DELETE FROM invitations WHERE ? IN (to_id, from_id)", (user_id,))
