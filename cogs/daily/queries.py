"""Who has played which daily, where it is listed, and the standings there.

A `place_id` here is a place's `listing_id`.
"""

from collections.abc import Callable
from datetime import date, timedelta

from ..core.storage import outages, rankings
from ..core.storage.database import Sql
from ..core.storage.rankings import Ranking, ranking

DAY = timedelta(days=1)


def begin(sql: Sql, user_id: int, day: date, match_id: int) -> None:
    query = "INSERT INTO dailies (user_id, day, match_id) VALUES (?, ?, ?)"
    sql.execute(query, (user_id, str(day), match_id))


def match_id(sql: Sql, user_id: int, day: date) -> int | None:
    query = "SELECT match_id FROM dailies WHERE user_id = ? AND day = ?"
    return sql.value(query, user_id, str(day))


def is_late(sql: Sql, user_id: int, day: date) -> bool:
    query = "SELECT late FROM dailies WHERE user_id = ? AND day = ?"
    return bool(sql.value(query, user_id, str(day)))


def count_late(sql: Sql, user_id: int) -> int:
    query = "SELECT count(*) FROM dailies WHERE user_id = ? AND late AND score"
    return sql.value(query, user_id) or 0


def best_before(sql: Sql, user_id: int, day: date) -> int | None:
    query = "SELECT max(score) FROM dailies WHERE user_id = ? AND day < ? AND NOT late"
    return sql.value(query, user_id, str(day))


def finish(sql: Sql, user_id: int, day: date, score: int, given_away: float, late: bool) -> None:
    """A late card counts for the streak alone."""
    key = user_id, str(day)
    sql.execute(
        "UPDATE dailies SET score = ?, given_away = ?, late = ? WHERE user_id = ? AND day = ?",
        (score, given_away, late, *key),
    )
    if not late:
        sql.execute(
            "UPDATE daily_listings SET score = ? WHERE user_id = ? AND day = ? AND score IS NULL",
            (score, *key),
        )


def list_in(sql: Sql, place_id: int, user_id: int, day: date) -> bool:
    """List the daily in this place. Returns False if it was listed already."""
    added = sql.execute(
        """INSERT OR IGNORE INTO daily_listings
        SELECT ?, day, user_id, score FROM dailies WHERE user_id = ? AND day = ? AND NOT late""",
        (place_id, user_id, str(day)),
    )
    return added.rowcount > 0


def places(sql: Sql, user_id: int, day: date) -> list[int]:
    query = "SELECT place_id FROM daily_listings WHERE user_id = ? AND day = ?"
    return [place_id for (place_id,) in sql.execute(query, (user_id, str(day)))]


def last_day_listed(sql: Sql, place_id: int) -> date | None:
    day = sql.value("SELECT max(day) FROM daily_listings WHERE place_id = ?", place_id)
    return date.fromisoformat(day) if day else None


def streak(sql: Sql, user_id: int, today: date) -> int:
    query = "SELECT score FROM dailies WHERE user_id = ? AND day = ?"
    return _days_in_a_row(today, excused_days(sql), lambda day: sql.value(query, user_id, str(day)))


def excused_days(sql: Sql) -> set[date]:
    """The days that break no streak: those with an outage, and the day before each.

    The day before is excused because its card could still have been played during the outage.
    """
    return {day - before for day in outages.days_touched(sql) for before in (0 * DAY, DAY)}


def server_streak(sql: Sql, place_id: int, today: date) -> int:
    query = "SELECT max(score) FROM daily_listings WHERE place_id = ? AND day = ?"
    excused = outages.days_touched(sql)
    return _days_in_a_row(today, excused, lambda day: sql.value(query, place_id, str(day)))


def clear(sql: Sql, place_id: int, user_id: int) -> None:
    """A listing with a score of 0 is not ranked, and keeps that daily from being listed again."""
    sql.execute(
        """UPDATE daily_listings INDEXED BY daily_listings_by_member SET score = 0
        WHERE user_id = ? AND place_id = ?""",
        (user_id, place_id),
    )


def erase(sql: Sql, user_id: int, day: date) -> None:
    sql.execute("DELETE FROM dailies WHERE user_id = ? AND day = ?", (user_id, str(day)))
    sql.execute("DELETE FROM daily_listings WHERE user_id = ? AND day = ?", (user_id, str(day)))


def _days_in_a_row(today: date, excused: set[date], score_on: Callable[[date], int | None]) -> int:
    """Neither today, which can still be played, nor an excused day breaks the row."""
    day, length = today, 0
    while (played := bool(score_on(day))) or day == today or day in excused:
        day, length = day - DAY, length + played
    return length


def standings(sql: Sql, place_id: int, day: date, asker: int | None) -> Ranking:
    board = """SELECT user_id, -score AS cost FROM daily_listings
        WHERE place_id = :place AND day = :day AND score"""
    return ranking(sql, board, {"place": place_id, "day": str(day), "asker": asker})


def has_finisher_since(sql: Sql, place_id: int, day: date, moment: float) -> bool:
    query = """SELECT 1 FROM daily_listings listed
        CROSS JOIN dailies USING (user_id, day) CROSS JOIN members USING (user_id, match_id)
        WHERE place_id = ? AND day = ? AND listed.score AND finished_at > ?"""
    return bool(sql.value(query, place_id, str(day), moment))


def best_played(sql: Sql, place_id: int, day: date) -> Ranking:
    cards = """SELECT user_id, given_away
        FROM daily_listings listed JOIN dailies USING (user_id, day)
        WHERE place_id = :place AND day = :day AND listed.score"""
    return rankings.best_played(sql, cards, {"place": place_id, "day": str(day)})
