"""Rank any board: its top ten, and the place of the member who asks."""

from collections.abc import Mapping
from typing import NamedTuple

from yahtzee.players import Player

from .database import Sql

TOP = 10


class Entry(NamedTuple):
    rank: int
    user_id: int
    value: float


class Tie(NamedTuple):
    """Members who share a rank that does not fit on the board. They are counted, not named."""

    rank: int
    value: float
    size: int


class Ranking(NamedTuple):
    top: list[Entry]
    own: Entry | None
    size: int
    tie: Tie | None = None

    @property
    def players(self) -> list[Player]:
        return [Player(entry.user_id) for entry in (*self.top, self.own) if entry]

    @property
    def podium(self) -> "Ranking":
        tie = self.tie if self.tie and self.tie.rank <= 3 else None
        return self._replace(top=[entry for entry in self.top if entry.rank <= 3], tie=tie)


NOBODY = Ranking([], None, 0)


def ranking(sql: Sql, board: str, values: Mapping[str, object], most: int = TOP) -> Ranking:
    """The top of a board and the asker's place. The lowest cost leads, and equals share a rank."""
    rows = sql.execute(
        f"""WITH board AS ({board}),
        top AS (SELECT * FROM board ORDER BY cost, user_id LIMIT {most}),
        shown AS (
            SELECT *, rank() OVER (ORDER BY cost) AS rank, 1 AS on_top FROM top
            UNION ALL
            SELECT *, (SELECT count(*) + 1 FROM board WHERE cost < own.cost), 0
            FROM board own WHERE user_id = :asker
        )
        SELECT on_top, (SELECT count(*) FROM board),
            (SELECT count(*) FROM board WHERE cost = (SELECT max(cost) FROM top)),
            rank, user_id, abs(cost)
        FROM shown ORDER BY rank, user_id""",
        values,
    ).fetchall()
    if not rows:
        return NOBODY
    top = [Entry(*row[3:]) for row in rows if row[0]]
    own = next((Entry(*row[3:]) for row in rows if not row[0]), None)
    (_, size, equal_to_last, *_), last = rows[0], top[-1]
    if last.rank + equal_to_last - 1 <= most:
        return Ranking(top, own, size)
    return Ranking(top[: last.rank - 1], own, size, Tie(last.rank, last.value, equal_to_last))


def best_played(sql: Sql, cards: str, values: Mapping[str, object]) -> Ranking:
    """Those who gave away least, among cards that have a `user_id` and a `given_away`."""
    board = f"SELECT user_id, round(given_away, 1) AS cost FROM ({cards})"
    found = ranking(sql, board, {**values, "asker": None}, most=5)
    first = [entry for entry in found.top if entry.rank == 1]
    return found._replace(top=first, tie=None if first else found.tie)
