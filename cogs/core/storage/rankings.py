"""Rank any board: its top ten, and the place of the member who asks."""

from collections.abc import Mapping
from typing import NamedTuple

from yahtzee.players import Player

from .database import Sql

_TOP = 10


class Entry(NamedTuple):
    rank: int
    user_id: int
    value: float


class Ranking(NamedTuple):
    top: list[Entry]
    own: Entry | None
    size: int

    @property
    def players(self) -> list[Player]:
        return [Player(entry.user_id) for entry in (*self.top, self.own) if entry]

    @property
    def podium(self) -> list[Entry]:
        return [entry for entry in self.top if entry.rank <= 3]


class Played(NamedTuple):
    user_id: int
    given_away: float


def ranking(sql: Sql, board: str, values: Mapping[str, object]) -> Ranking:
    """The top of a board and the asker's place. The lowest cost leads, and equals share a rank."""
    rows = sql.execute(
        f"""WITH board AS ({board}),
        top AS (SELECT * FROM board ORDER BY cost, user_id LIMIT {_TOP}),
        shown AS (
            SELECT *, rank() OVER (ORDER BY cost) AS rank, 1 AS on_top FROM top
            UNION ALL
            SELECT *, (SELECT count(*) + 1 FROM board WHERE cost < own.cost), 0
            FROM board own WHERE user_id = :asker
        )
        SELECT on_top, (SELECT count(*) FROM board), rank, user_id, abs(cost)
        FROM shown ORDER BY rank, user_id""",
        values,
    ).fetchall()
    top = [Entry(*entry) for on_top, _, *entry in rows if on_top]
    own = next((Entry(*entry) for on_top, _, *entry in rows if not on_top), None)
    return Ranking(top, own, size=rows[0][1] if rows else 0)
