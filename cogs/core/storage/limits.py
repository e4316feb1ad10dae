"""Keep invitations from pinging someone over and over, and buttons from flooding a channel."""

from collections.abc import Sequence
from typing import NamedTuple

from . import secret
from .database import Sql

_QUIET_SECONDS = 10 * 60
_MOST_PINGED = 10
"""By one member's invitations in that time, not counting those who have taken them up."""


class Unpinged(NamedTuple):
    """The guests whom an invitation may not ping."""

    repeated: list[int]
    too_many: list[int]


def note_invitation(
    sql: Sql, to_ids: Sequence[int], from_id: int, match_id: int, now: float
) -> Unpinged:
    """The sender is stored only as a hash, so the rows can stay when they use `/yahtzee forget`."""

    def sender(to_id: int) -> bytes:
        return secret.keyed_hash(sql, f"invitation:{to_id}:{from_id}")

    unpinged = Unpinged([], [])
    if not to_ids:
        return unpinged
    expire(sql, now)
    recent = sql.execute("SELECT to_id, sender FROM invitations").fetchall()
    pinged = {to_id for to_id, stored in recent if stored == sender(to_id)}
    for to_id in to_ids:
        if to_id in pinged:
            unpinged.repeated.append(to_id)
            query = "UPDATE invitations SET match_id = ? WHERE to_id = ? AND sender = ?"
            sql.execute(query, (match_id, to_id, sender(to_id)))
        elif len(pinged) >= _MOST_PINGED:
            unpinged.too_many.append(to_id)
        else:
            pinged.add(to_id)
            row = to_id, sender(to_id), match_id, now
            sql.execute("INSERT INTO invitations VALUES (?, ?, ?, ?)", row)
    return unpinged


def may_post(sql: Sql, match_id: int, channel_id: int, now: float) -> bool:
    """Whether a button of this match may add a message to the channel. If so, that is noted."""
    expire(sql, now)
    row = match_id, channel_id, now
    return bool(sql.execute("INSERT OR IGNORE INTO button_posts VALUES (?, ?, ?)", row).rowcount)


def may_repost(sql: Sql, match_id: int, channel_id: int, now: float) -> bool:
    """Noted under the negated ID, so that it leaves the match's own Play again free."""
    return may_post(sql, -match_id, channel_id, now)


def may_move(sql: Sql, match_id: int, now: float) -> bool:
    """Noted as a repost in no channel, since it counts for all of them."""
    return may_repost(sql, match_id, 0, now)


def erase_posts(sql: Sql, match_id: int) -> None:
    sql.execute("DELETE FROM button_posts WHERE match_id IN (?1, -?1)", (match_id,))


def lift_limit(sql: Sql, to_id: int, match_id: int) -> None:
    """The invitation to this match was taken up, or never arrived, so the next may ping."""
    sql.execute("DELETE FROM invitations WHERE to_id = ? AND match_id = ?", (to_id, match_id))


def expire(sql: Sql, now: float) -> None:
    sql.execute("DELETE FROM invitations WHERE notified_at <= ?", (now - _QUIET_SECONDS,))
    sql.execute("DELETE FROM button_posts WHERE posted_at <= ?", (now - _QUIET_SECONDS,))


def erase(sql: Sql, to_id: int) -> None:
    sql.execute("DELETE FROM invitations WHERE to_id = ?", (to_id,))
