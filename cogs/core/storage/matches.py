"""Matches of every kind: who is in them, which message shows them, and their logs of moves."""

import json
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from yahtzee.events import Decision
from yahtzee.rules import Rules

from ..place import Access, Place, Venue
from . import limits, snapshots
from .database import Sql
from .snapshots import Json

_DISCORD_EPOCH_MS = 1_420_070_400_000
_encode = json.JSONEncoder(separators=(",", ":")).encode


class Row(NamedTuple):
    id: int
    kind: str
    place: Place
    data: Json


def created_at(snowflake: int) -> float:
    """The Unix time in the ID of a match or a message."""
    return ((snowflake >> 22) + _DISCORD_EPOCH_MS) / 1000


def take_id(sql: Sql, now: datetime) -> int:
    """An ID that no match has had, since the buttons of a deleted match stay in its channel.

    The time in it covers a restore from a backup, and the counter a clock that is set back.
    """
    from_time = int(now.timestamp() * 1000 - _DISCORD_EPOCH_MS) << 22
    sql.execute("UPDATE installation SET last_match_id = max(last_match_id + 1, ?)", (from_time,))
    return int(sql.execute("SELECT last_match_id FROM installation").fetchone()[0])


def load(sql: Sql, match_id: int) -> Row | None:
    row = sql.execute(
        "SELECT kind, place_id, venue, channel_id, access, snapshot FROM matches WHERE id = ?",
        (match_id,),
    ).fetchone()
    if row is None:
        return None
    kind, place_id, venue, channel_id, access, snapshot = row
    place = Place(place_id, Venue(venue), channel_id, Access(access))
    return Row(match_id, kind, place, json.loads(snapshot))


def insert(sql: Sql, row: Row) -> None:
    sql.execute(
        """INSERT INTO matches (id, kind, place_id, venue, channel_id, access, snapshot)
        VALUES (?, ?, ?, ?, ?, ?, ?)""",
        (row.id, row.kind, *row.place, _encode(row.data)),
    )


def update(sql: Sql, row: Row) -> None:
    sql.execute(
        "UPDATE matches SET access = ?, snapshot = ? WHERE id = ?",
        (row.place.access, _encode(row.data), row.id),
    )


def delete(sql: Sql, match_id: int, members: Iterable[int]) -> None:
    sql.execute("DELETE FROM matches WHERE id = ?", (match_id,))
    for table in ("moves", "outbox", "timers"):
        sql.execute(f"DELETE FROM {table} WHERE match_id = ?", (match_id,))
    limits.erase_posts(sql, match_id)
    set_slots(sql, match_id, dict.fromkeys(members), {})


def access(sql: Sql, match_id: int) -> Access:
    return Access(sql.value("SELECT access FROM matches WHERE id = ?", match_id) or 0)


def listed(sql: Sql, user_id: int, slot: str | None) -> list[int]:
    """The member's unfinished matches, oldest first: in one slot, or in all."""
    rows = sql.execute(
        f"""SELECT match_id FROM members INDEXED BY members_by_slot
        WHERE user_id = :user AND slot {"= :slot" if slot else "IS NOT NULL"} ORDER BY match_id""",
        {"user": user_id, "slot": slot},
    )
    return [match_id for (match_id,) in rows]


def places(sql: Sql, user_id: int, kinds: Sequence[str]) -> list[tuple[int, int]]:
    """The place and the channel of each of the member's unfinished matches of these kinds."""
    return sql.execute(
        """SELECT DISTINCT place_id, channel_id FROM members INDEXED BY members_by_slot
        CROSS JOIN matches ON id = match_id WHERE user_id = ? AND slot NOT NULL AND channel_id
        AND kind IN (SELECT value FROM json_each(?))""",
        (user_id, _encode(kinds)),
    ).fetchall()


def note_finished(sql: Sql, user_id: int, match_id: int, now: float) -> None:
    """Later than the member's last, whatever the clock says, so that their cards stay in order."""
    sql.execute(
        """UPDATE members SET finished_at = max(:now, 0.001 + ifnull((
            SELECT max(finished_at) FROM members WHERE user_id = :user AND finished_at NOT NULL
        ), 0)) WHERE user_id = :user AND match_id = :match""",
        {"now": now, "user": user_id, "match": match_id},
    )


def finished_at(sql: Sql, user_id: int, match_id: int) -> float | None:
    query = "SELECT finished_at FROM members WHERE user_id = ? AND match_id = ?"
    return sql.value(query, user_id, match_id)


def finished(sql: Sql, user_id: int, most: int, skip: int) -> list[int]:
    """The matches in which the member's card has a score and is over, the last finished first."""
    rows = sql.execute(
        """SELECT match_id FROM members WHERE user_id = ? AND finished_at NOT NULL
        ORDER BY finished_at DESC, match_id DESC LIMIT ? OFFSET ?""",
        (user_id, most, skip),
    )
    return [match_id for (match_id,) in rows]


def of_member(sql: Sql, user_id: int, limit: int) -> list[int]:
    rows = sql.execute("SELECT match_id FROM members WHERE user_id = ? LIMIT ?", (user_id, limit))
    return [match_id for (match_id,) in rows]


def unfinished_in(
    sql: Sql, place_id: int, user_id: int, kinds: Sequence[str], limit: int
) -> list[int]:
    """The matches of these kinds there that know the member, and are still on anyone's list."""
    rows = sql.execute(
        """SELECT id FROM members CROSS JOIN matches ON id = match_id
        WHERE user_id = ? AND place_id = ? AND kind IN (SELECT value FROM json_each(?))
        AND id IN (SELECT match_id FROM members INDEXED BY members_by_slot WHERE slot NOT NULL)
        LIMIT ?""",
        (user_id, place_id, _encode(kinds), limit),
    )
    return [match_id for (match_id,) in rows]


def set_slots(
    sql: Sql, match_id: int, before: Mapping[int, str | None], after: Mapping[int, str | None]
) -> None:
    for user_id in before.keys() - after.keys():
        sql.execute("DELETE FROM members WHERE user_id = ? AND match_id = ?", (user_id, match_id))
    for user_id, slot in after.items() - before.items():
        sql.execute(
            """INSERT INTO members (user_id, match_id, slot) VALUES (?, ?, ?)
            ON CONFLICT (user_id, match_id) DO UPDATE SET slot = excluded.slot""",
            (user_id, match_id, slot),
        )


def message_id(sql: Sql, match_id: int) -> int | None:
    """The public message that shows the match."""
    return sql.value("SELECT message_id FROM matches WHERE id = ?", match_id)


def set_message(sql: Sql, match_id: int, place: Place, message_id: int) -> int | None:
    """Note that a new message shows the match, provided that it is in the match's channel.

    A post can arrive after the match has been moved. If the match already had a message, returns
    the older of the two, to be deleted.
    """
    query = "SELECT message_id FROM matches WHERE id = ? AND channel_id = ?"
    previous = sql.value(query, match_id, place.channel_id)
    if previous and previous > message_id:
        return message_id
    sql.execute(
        "UPDATE matches SET access = ?, message_id = ? WHERE id = ? AND channel_id = ?",
        (place.access, message_id, match_id, place.channel_id),
    )
    return None if previous == message_id else previous


def detach_message(sql: Sql, match_id: int) -> None:
    """The match needs a new message. Its old one stays as it is."""
    sql.execute("UPDATE matches SET message_id = NULL WHERE id = ?", (match_id,))


def set_channel(sql: Sql, match_id: int, place: Place) -> None:
    """Only for `referee.move`. Whatever the match has yet to post goes with it."""
    query = "UPDATE matches SET venue = ?, channel_id = ?, message_id = NULL WHERE id = ?"
    sql.execute(query, (place.venue, place.channel_id, match_id))
    sql.execute("UPDATE outbox SET channel_id = ? WHERE match_id = ?", (place.channel_id, match_id))


def log_moves(sql: Sql, match_id: int, decisions: Iterable[Decision]) -> None:
    for decision in decisions:
        rivals = _encode([*map(snapshots.dump_card, decision.rivals)]) if decision.rivals else None
        row = (match_id, *snapshots.dump_decision(decision), rivals)
        sql.execute("INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?, ?)", row)


def load_moves(sql: Sql, match_id: int, seat: int, rules: Rules) -> list[Decision]:
    rows = sql.execute(
        """SELECT seat, round, roll, dice, choice, rivals FROM moves
        WHERE match_id = ? AND seat = ? ORDER BY round, roll""",
        (match_id, seat),
    )
    return [
        snapshots.load_decision(rules, seat, round, roll, dice, choice, json.loads(rivals or "[]"))
        for seat, round, roll, dice, choice, rivals in rows
    ]


def erase_moves(sql: Sql, match_id: int, seat: int) -> None:
    sql.execute("DELETE FROM moves WHERE match_id = ? AND seat = ?", (match_id, seat))
