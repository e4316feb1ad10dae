"""Statistics and rankings. All but a member's own record are within one place."""

from collections.abc import Mapping
from datetime import date

from ..models.stats import SKILL_GAMES, Entry, GameStats, HeadToHead, Played, Ranking, Record, Tally
from .database import Sql

_TOP = 10
_RANKED = """FROM results INDEXED BY results_for_boards
    WHERE place_id = :place AND rules = :rules AND ranked = 1 AND finished_at >= :since
    GROUP BY user_id"""


def record(sql: Sql, place_id: int | None, user_id: int) -> Record:
    """In one place or, with None, everywhere."""
    member = {"user": user_id, "place": place_id}
    # The + keeps SQLite on the member's own rows, and off the indexes of the whole server.
    own = "user_id = :user" if place_id is None else "user_id = :user AND place_id = :place"
    games = sql.execute(
        f"""SELECT rules, count(score), sum(score IS NULL), sum(outcome IS 'win'), count(outcome),
            ifnull(avg(score), 0), ifnull(max(score), 0), ifnull(sum(yahtzees), 0),
            ifnull(sum(bonus), 0), avg(given_away) FILTER (WHERE ranked)
        FROM results WHERE {own} AND kind = 'game' GROUP BY +rules""",
        member,
    ).fetchall()
    duels = sql.execute(
        f"""SELECT total(outcome = 'win'), total(outcome = 'loss'), total(outcome = 'draw')
        FROM results WHERE {own} AND kind = 'duel'""",
        member,
    ).fetchone()
    tournaments = sql.execute(
        f"SELECT count(*), total(outcome = 'win') FROM results WHERE {own} AND kind = 'tournament'",
        member,
    ).fetchone()
    played = "daily_listings INDEXED BY daily_listings_by_member"
    if place_id is None:
        played = "(SELECT * FROM dailies WHERE NOT late)"
    dailies = sql.execute(
        f"SELECT count(score), ifnull(max(score), 0) FROM {played} WHERE {own} AND score", member
    ).fetchone()
    return Record(
        [GameStats(*row) for row in games],
        Tally(*map(int, duels)),
        *dailies,
        *map(int, tournaments),
    )


def head_to_head(sql: Sql, place_id: int, user_id: int, other_id: int) -> HeadToHead:
    """For `user_id`. In a game the higher card is ahead, and any card is ahead of one left."""
    rows = sql.execute(
        """SELECT is_duel, sum(lead > 0), sum(lead < 0), sum(lead = 0) FROM (
            SELECT a.kind = 'duel' AS is_duel, iif(a.kind = 'duel',
                (a.outcome = 'win') - (b.outcome = 'win'),
                ifnull(a.score, -1) - ifnull(b.score, -1)) AS lead
            FROM results a JOIN results b USING (place_id, match_id)
            WHERE place_id = ? AND a.user_id = ? AND b.user_id = ?
                AND (a.kind = 'duel' OR a.score OR b.score)
        ) GROUP BY is_duel""",
        (place_id, user_id, other_id),
    )
    tallies = {is_duel: Tally(*tally) for is_duel, *tally in rows}
    return HeadToHead(*(tallies.get(is_duel, Tally(0, 0, 0)) for is_duel in (False, True)))


def best_scores(sql: Sql, place_id: int, rules: str, since: float, asker: int) -> Ranking:
    board = f"SELECT user_id, -max(score) AS cost {_RANKED}"
    values = {"place": place_id, "rules": rules, "since": since, "asker": asker}
    return ranking(sql, board, values)


def skill(sql: Sql, place_id: int, rules: str, since: float, asker: int) -> Ranking:
    board = f"""SELECT user_id, round(avg(given_away), 1) AS cost {_RANKED}
        HAVING count(*) >= {SKILL_GAMES}"""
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
        f"""WITH board AS MATERIALIZED ({board}),
        top AS MATERIALIZED (SELECT * FROM board ORDER BY cost, user_id LIMIT {_TOP}),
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
