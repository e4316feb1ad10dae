"""What members have achieved in games, duels and tournaments."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from typing import Literal, NamedTuple

from .database import Sql

WinLossOrDraw = Literal["win", "loss", "draw"]


class Result(NamedTuple):
    """One member's part in a match, once that part is over. The fields are the table's columns."""

    user_id: int
    match_id: int
    kind: str
    outcome: WinLossOrDraw | None = None
    """Against the other people."""
    rules: str | None = None
    ranked: bool = False
    score: int | None = None
    """Only a game's full card has a score, a bonus and yahtzees."""
    bonus: bool | None = None
    yahtzees: int | None = None
    given_away: float | None = None
    """For a full card, in a game or a tournament."""
    given_away_by_then: float | None = None
    """What a card had given away when it was left, or took its first hint."""


def add(sql: Sql, place_id: int, result: Result, now: datetime) -> None:
    sql.execute(
        f"""INSERT INTO results (place_id, finished_at, {", ".join(Result._fields)})
        VALUES (?, ?{", ?" * len(Result._fields)})""",
        (place_id, int(now.timestamp()), *result),
    )


def update(sql: Sql, place_id: int, match_id: int, user_id: int, **columns: str) -> None:
    """A game's outcome can come long after a card's result. If that was cleared, it stays away."""
    sql.execute(
        f"""UPDATE results SET {", ".join(f"{name} = ?" for name in columns)}
        WHERE user_id = ? AND place_id = ? AND match_id = ?""",
        (*columns.values(), user_id, place_id, match_id),
    )


def best_of_other_games(sql: Sql, place_id: int, rules: str, match_id: int) -> int | None:
    return sql.value(
        """SELECT score FROM results WHERE place_id = ? AND rules = ? AND ranked = 1
        AND match_id != ? ORDER BY score DESC LIMIT 1""",
        *(place_id, rules, match_id),
    )


def own_best_of_other_games(
    sql: Sql, user_id: int, place_id: int, rules: str, match_id: int
) -> int | None:
    return sql.value(
        """SELECT max(score) FROM results
        WHERE user_id = ? AND place_id = ? AND +rules = ? AND +ranked AND match_id != ?""",
        *(user_id, place_id, rules, match_id),
    )


def wins_among(sql: Sql, place_id: int, user_ids: Sequence[int]) -> Counter[int]:
    """Each member's wins, shared ones too, in this place's games that all of them played."""
    # A card that was left at no loss has no outcome, and its game is not counted.
    own = """SELECT match_id FROM results
        WHERE user_id = ? AND place_id = ? AND +kind = 'game' AND outcome NOT NULL"""
    rows = sql.execute(
        f"""SELECT user_id FROM results
        WHERE user_id IN ({", ".join("?" * len(user_ids))}) AND place_id = ?
        AND match_id IN ({" INTERSECT ".join([own] * len(user_ids))})
        AND outcome IN ('win', 'draw') AND against_computer IS NOT 'loss'""",
        (*user_ids, place_id, *(value for user_id in user_ids for value in (user_id, place_id))),
    )
    return Counter(user_id for (user_id,) in rows)


def erase(sql: Sql, user_id: int) -> None:
    sql.execute("DELETE FROM results WHERE user_id = ?", (user_id,))


def clear(sql: Sql, place_id: int, user_id: int) -> None:
    sql.execute("DELETE FROM results WHERE user_id = ? AND place_id = ?", (user_id, place_id))
