"""Rankings, each within one place."""

from collections.abc import Mapping
from datetime import date

from ...models.stats import SKILL_GAMES, Entry, Played, Ranking
from .database import Sql

_TOP = 10
_PERIOD = "place_id = :place AND rules = :rules AND finished_at >= :since"
_RANKED = f"FROM results INDEXED BY results_for_boards WHERE {_PERIOD} AND ranked = 1"


def skill_averages(ranked: str, where: str, by: str) -> str:
    """A query for the points given away per game, as `by`, `games` and `average`.

    A helped or left card is counted if that makes the average worse. So the average is the highest
    that can be made by adding the costliest one of those, or the costliest two, and so on.
    """
    # Not a join of the two kinds of card, which SQLite would make without an index.
    return f"""SELECT {by}, max(games) AS games, max(average) AS average FROM (
            SELECT {by}, games, total(points) OVER so_far / total(cards) OVER so_far AS average
            FROM (
                SELECT {by}, count(*) AS games, count(*) AS cards, total(given_away) AS points
                {ranked} GROUP BY {by}
                UNION ALL SELECT {by}, 0, 1, given_away_by_then
                FROM results WHERE {where} AND given_away_by_then IS NOT NULL
            ) WINDOW so_far AS (
                PARTITION BY {by} ORDER BY games DESC, points DESC ROWS UNBOUNDED PRECEDING
            )
        ) GROUP BY {by} HAVING max(games)"""


def ranked_games(sql: Sql, place_id: int, rules: str, since: float, user_id: int) -> int:
    values = {"place": place_id, "rules": rules, "since": since, "user": user_id}
    return int(sql.execute(f"SELECT count(*) {_RANKED} AND user_id = :user", values).fetchone()[0])


def best_scores(sql: Sql, place_id: int, rules: str, since: float, asker: int) -> Ranking:
    board = f"SELECT user_id, -max(score) AS cost {_RANKED} GROUP BY user_id"
    values = {"place": place_id, "rules": rules, "since": since, "asker": asker}
    return ranking(sql, board, values)


def skill(sql: Sql, place_id: int, rules: str, since: float, asker: int) -> Ranking:
    board = f"""SELECT user_id, round(average, 1) AS cost
        FROM ({skill_averages(_RANKED, _PERIOD, "user_id")}) WHERE games >= {SKILL_GAMES}"""
    values = {"place": place_id, "rules": rules, "since": since, "asker": asker}
    return ranking(sql, board, values)


def daily(sql: Sql, place_id: int, day: date, asker: int | None) -> Ranking:
    board = """SELECT user_id, -score AS cost FROM daily_listings
        WHERE place_id = :place AND day = :day AND score"""
    return ranking(sql, board, {"place": place_id, "day": str(day), "asker": asker})


def days_won(sql: Sql, place_id: int, first: date | None, today: date, asker: int) -> Ranking:
    """Over the days that are over. Equal scores both win."""
    board = """WITH RECURSIVE days(day) AS (
            SELECT min(day) FROM daily_listings WHERE place_id = :place AND day >= :first
            UNION ALL SELECT date(day, '+1 day') FROM days WHERE day < :today
        )
        SELECT user_id, -count(*) AS cost FROM days CROSS JOIN daily_listings listed USING (day)
        WHERE place_id = :place AND day < :today AND score AND score = (
            SELECT max(score) FROM daily_listings WHERE place_id = :place AND day = days.day
        ) GROUP BY user_id"""
    values = {"place": place_id, "first": str(first or ""), "today": str(today), "asker": asker}
    return ranking(sql, board, values)


def best_played_daily(sql: Sql, place_id: int, day: date) -> Played | None:
    row = sql.execute(
        """SELECT user_id, given_away FROM daily_listings listed JOIN dailies USING (user_id, day)
        WHERE place_id = ? AND day = ? AND listed.score ORDER BY given_away, listed.score DESC""",
        (place_id, str(day)),
    ).fetchone()
    return Played(*row) if row else None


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
