"""Snapshots, who is in them, and the log of moves."""

from collections.abc import Iterable
from typing import Any

from yahtzee.events import Decision

from ..match import Match, State
from . import snapshots
from .database import Sql


def load(sql: Sql, match_id: int) -> Match[Any] | None:
    row = sql.execute(
        "SELECT id, guild_id, channel_id, snapshot FROM matches WHERE id = ?", (match_id,)
    ).fetchone()
    return snapshots.load(*row) if row else None


def in_slot(sql: Sql, user_id: int, slot: str) -> Match[Any] | None:
    row = sql.execute(
        "SELECT match_id FROM members WHERE user_id = ? AND slot = ?", (user_id, slot)
    ).fetchone()
    return load(sql, row[0]) if row else None


def naming(sql: Sql, user_id: int, limit: int) -> list[Match[Any]]:
    rows = sql.execute(
        """SELECT id, guild_id, channel_id, snapshot FROM members JOIN matches ON id = match_id
        WHERE user_id = ? LIMIT ?""",
        (user_id, limit),
    )
    return [snapshots.load(*row) for row in rows]


def insert(sql: Sql, match: Match[State]) -> None:
    sql.execute(
        "INSERT INTO matches (id, guild_id, channel_id, snapshot) VALUES (?, ?, ?, ?)",
        (match.id, match.guild_id, match.channel_id, snapshots.dump(match)),
    )
    _update_members(sql, match.id, {}, match.slots())


def update(sql: Sql, before: Match[State], after: Match[State]) -> None:
    sql.execute("UPDATE matches SET snapshot = ? WHERE id = ?", (snapshots.dump(after), after.id))
    _update_members(sql, after.id, before.slots(), after.slots())


def delete(sql: Sql, match: Match[State]) -> None:
    sql.execute("DELETE FROM matches WHERE id = ?", (match.id,))
    sql.execute("DELETE FROM moves WHERE match_id = ?", (match.id,))
    _update_members(sql, match.id, match.slots(), {})


def home(sql: Sql, match_id: int) -> int | None:
    """The public message that shows the match."""
    row = sql.execute("SELECT message_id FROM matches WHERE id = ?", (match_id,)).fetchone()
    message_id: int | None = row and row[0]
    return message_id


def move_home(sql: Sql, match_id: int, message_id: int) -> int | None:
    """Note that a new message shows the match. Returns the message that is now one too many."""
    previous = home(sql, match_id)
    if previous and previous > message_id:
        return message_id
    sql.execute("UPDATE matches SET message_id = ? WHERE id = ?", (message_id, match_id))
    return previous


def log(sql: Sql, match_id: int, decisions: Iterable[Decision]) -> None:
    for decision in decisions:
        row = (match_id, *snapshots.dump_decision(decision))
        sql.execute("INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?)", row)


def decisions(sql: Sql, match_id: int, seat: int) -> list[Decision]:
    rows = sql.execute(
        """SELECT seat, round, roll, dice, choice FROM moves
        WHERE match_id = ? AND seat = ? ORDER BY round, roll""",
        (match_id, seat),
    )
    return [snapshots.load_decision(*row) for row in rows]


def erase_decisions(sql: Sql, match_id: int, seat: int) -> None:
    sql.execute("DELETE FROM moves WHERE match_id = ? AND seat = ?", (match_id, seat))


def _update_members(
    sql: Sql, match_id: int, before: dict[int, str | None], after: dict[int, str | None]
) -> None:
    for user_id, _ in before.items() - after.items():
        sql.execute("DELETE FROM members WHERE user_id = ? AND match_id = ?", (user_id, match_id))
    for user_id, slot in after.items() - before.items():
        sql.execute("INSERT INTO members VALUES (?, ?, ?)", (user_id, match_id, slot))
