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


class Outcome(NamedTuple):
    """How a member with a result did against the other people or, if one is named, the computer."""

    user_id: int
    match_id: int
    outcome: WinLossOrDraw
    computer: str | None = None


class Finish(NamedTuple):
    """What one move has added to the records. An outcome can come long after its result."""

    results: Sequence[Result] = ()
    outcomes: Sequence[Outcome] = ()


def write(sql: Sql, place_id: int, finish: Finish, now: datetime) -> None:
    """A result that a manager has cleared in the meantime stays away, and gets no outcome."""
    sql.executemany(
        f"""INSERT INTO results (place_id, finished_at, {", ".join(Result._fields)})
        VALUES (?, ?{", ?" * len(Result._fields)})""",
        ((place_id, int(now.timestamp()), *result) for result in finish.results),
    )
    own = "user_id = :user_id AND place_id = :place_id AND match_id = :match_id"
    for outcome in finish.outcomes:
        against_computer = "computer = :computer, against_computer = :outcome"
        columns = against_computer if outcome.computer else "outcome = :outcome"
        values = outcome._asdict() | {"place_id": place_id}
        sql.execute(f"UPDATE results SET {columns} WHERE {own}", values)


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
    """How many of the games that they all played here each has won, or shared the win in."""
    own = "SELECT match_id FROM results WHERE user_id = ? AND place_id = ? AND +kind = 'game'"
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
