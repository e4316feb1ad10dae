"""The cards of a tournament, as they stand."""

from collections.abc import Iterable
from typing import NamedTuple

from yahtzee.seat import Seat

from ..core.matches.match import EVERYONE
from ..core.storage import rankings
from ..core.storage.database import Sql
from ..core.storage.rankings import Entry, Ranking, ranking


class Progress(NamedTuple):
    filled: dict[int, int]
    """The boxes filled by each of those who are shown, the furthest on first."""
    size: int


def save(sql: Sql, tournament_id: int, match_id: int, seat: Seat, given_away: float | None) -> None:
    card, key = seat.card, (tournament_id, seat.player.id, match_id)
    sql.execute(
        "INSERT OR REPLACE INTO entries VALUES (?, ?, ?, ?, ?, ?, ?)",
        (*key, card.filled, card.total, not seat.unfinished, given_away),
    )


def match_id(sql: Sql, tournament_id: int, user_id: int) -> int | None:
    query = "SELECT match_id FROM entries WHERE tournament_id = ? AND user_id = ?"
    return sql.value(query, tournament_id, user_id)


def has_others(sql: Sql, tournament_id: int, user_id: int) -> bool:
    query = "SELECT 1 FROM entries WHERE tournament_id = ? AND user_id != ?"
    return bool(sql.value(query, tournament_id, user_id))


def has_members(sql: Sql, tournament_id: int) -> bool:
    """Whether any entrant has not been forgotten."""
    query = "SELECT 1 FROM entries WHERE tournament_id = ? AND user_id > 0"
    return bool(sql.value(query, tournament_id))


def open_in_place(sql: Sql, place_id: int, user_id: int) -> list[tuple[int, int]]:
    """The open tournaments that the member has entered there, each with their card."""
    return sql.execute(
        """SELECT tournament_id, entries.match_id FROM members
        CROSS JOIN entries ON tournament_id = members.match_id AND entries.user_id = ?
        CROSS JOIN matches ON id = tournament_id AND place_id = ? WHERE members.user_id = ?""",
        (user_id, place_id, EVERYONE),
    ).fetchall()


def remove(sql: Sql, tournament_id: int, user_id: int) -> None:
    query = "DELETE FROM entries WHERE tournament_id = ? AND user_id = ?"
    sql.execute(query, (tournament_id, user_id))


def end_all(sql: Sql, tournament_id: int, now: float) -> None:
    """The unfinished cards count as they stand, and move to their members' finished ones."""
    sql.execute(
        """UPDATE members SET slot = NULL, finished_at = iif(filled, ?, NULL) FROM entries
        WHERE tournament_id = ? AND NOT done
        AND members.user_id = entries.user_id AND members.match_id = entries.match_id""",
        (now, tournament_id),
    )
    sql.execute("UPDATE entries SET done = 1 WHERE tournament_id = ?", (tournament_id,))


def scores(sql: Sql, tournament_id: int) -> list[tuple[int, int, float | None, int]]:
    """The member, card, points given away and score, of everyone who has any points."""
    query = """SELECT user_id, match_id, given_away, score FROM entries
        WHERE tournament_id = ? AND score"""
    return sql.execute(query, (tournament_id,)).fetchall()


def standings(sql: Sql, tournament_id: int, asker: int | None, most: int = rankings.TOP) -> Ranking:
    board = (
        "SELECT user_id, -score AS cost FROM entries WHERE tournament_id = :id AND done AND score"
    )
    return ranking(sql, board, {"id": tournament_id, "asker": asker}, most)


def count_listed(sql: Sql, tournament_id: int) -> int:
    """Those who have a place, or are still playing."""
    query = "SELECT count(*) FROM entries WHERE tournament_id = ? AND (score OR NOT done)"
    return sql.value(query, tournament_id) or 0


def count_without_points(sql: Sql, tournament_id: int) -> int:
    """Those whose cards are over, and who so have no place."""
    query = "SELECT count(*) FROM entries WHERE tournament_id = ? AND done AND NOT score"
    return sql.value(query, tournament_id) or 0


def places(sql: Sql, tournament_id: int, most: int, skip: int) -> list[Entry]:
    """A part of the standings, with everyone named who shares a place."""
    rows = sql.execute(
        """SELECT rank() OVER (ORDER BY score DESC), user_id, score FROM entries
        WHERE tournament_id = ? AND done AND score ORDER BY score DESC, user_id LIMIT ? OFFSET ?""",
        (tournament_id, most, skip),
    )
    return list(map(Entry._make, rows))


def unfinished(sql: Sql, tournament_id: int, user_ids: Iterable[int], boxes: int) -> set[int]:
    query = "SELECT filled < ? FROM entries WHERE tournament_id = ? AND user_id = ?"
    return {user_id for user_id in user_ids if sql.value(query, boxes, tournament_id, user_id)}


def progress(sql: Sql, tournament_id: int, most: int, skip: int = 0) -> Progress:
    rows = sql.execute(
        """SELECT user_id, filled FROM entries WHERE tournament_id = ? AND NOT done
        ORDER BY filled DESC, match_id""",
        (tournament_id,),
    ).fetchall()
    return Progress(dict(rows[skip:][:most]), len(rows))


def best_played(sql: Sql, tournament_id: int) -> Ranking:
    cards = "SELECT * FROM entries WHERE tournament_id = :id AND given_away NOT NULL"
    return rankings.best_played(sql, cards, {"id": tournament_id})


def anonymise(sql: Sql, tournament_id: int, user_id: int) -> None:
    """The score stands, so that nobody else's place changes."""
    sql.execute(
        "UPDATE entries SET user_id = -match_id, done = 1 WHERE tournament_id = ? AND user_id = ?",
        (tournament_id, user_id),
    )


def erase(sql: Sql, tournament_id: int) -> None:
    sql.execute("DELETE FROM entries WHERE tournament_id = ?", (tournament_id,))
