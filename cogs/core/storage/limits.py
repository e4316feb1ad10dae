"""Keep invitations from pinging someone over and over, and buttons from flooding a channel."""

from . import secret
from .database import Sql

_QUIET_SECONDS = 10 * 60


def may_ping(sql: Sql, to_id: int, from_id: int, match_id: int, now: float) -> bool:
    """Note an invitation, and say whether it may ping.

    The sender is stored only as a hash, so the row can stay when they use `/yahtzee forget`.
    """
    key = to_id, secret.keyed_hash(sql, f"invitation:{to_id}:{from_id}")
    sql.execute("DELETE FROM invitations WHERE notified_at <= ?", (now - _QUIET_SECONDS,))
    query = "UPDATE invitations SET match_id = ? WHERE to_id = ? AND sender = ?"
    if sql.execute(query, (match_id, *key)).rowcount:
        return False
    sql.execute("INSERT INTO invitations VALUES (?, ?, ?, ?)", (*key, match_id, now))
    return True


def may_post(sql: Sql, match_id: int, channel_id: int, now: float) -> bool:
    """Whether a button of this match may add a message to the channel. If so, that is noted."""
    sql.execute("DELETE FROM button_posts WHERE posted_at <= ?", (now - _QUIET_SECONDS,))
    row = match_id, channel_id, now
    return bool(sql.execute("INSERT OR IGNORE INTO button_posts VALUES (?, ?, ?)", row).rowcount)


def lift_limit(sql: Sql, to_id: int, match_id: int) -> None:
    """The invitation to this match was taken up, or never arrived, so the next may ping."""
    sql.execute("DELETE FROM invitations WHERE to_id = ? AND match_id = ?", (to_id, match_id))


def erase(sql: Sql, to_id: int) -> None:
    sql.execute("DELETE FROM invitations WHERE to_id = ?", (to_id,))
