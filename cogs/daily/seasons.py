"""A season is a calendar month of dailies in one place. A month is named by its first day.

Each member's points are kept up to date as they play, so a month that is over holds its podium.
"""

from datetime import date

from ..core.storage.database import Sql
from ..core.storage.rankings import Ranking, ranking

BEST = 20
"""How many of a member's dailies count."""


def month_of(day: date) -> date:
    return day.replace(day=1)


def add_up(sql: Sql, listing_id: int, user_id: int, day: date) -> None:
    """Call this when a daily of the member has been ranked there."""
    sql.execute(
        f"""INSERT OR REPLACE INTO seasons SELECT :place, :month, :user, sum(score) FROM (
            SELECT score FROM daily_listings INDEXED BY daily_listings_by_member
            WHERE user_id = :user AND day BETWEEN :month AND :month || '-31'
            AND place_id = :place AND score ORDER BY score DESC LIMIT {BEST}
        ) GROUP BY NULL""",
        {"place": listing_id, "user": user_id, "month": _key(day)},
    )


def standings(sql: Sql, listing_id: int, month: date, asker: int | None) -> Ranking:
    board = (
        "SELECT user_id, -points AS cost FROM seasons WHERE place_id = :place AND month = :month"
    )
    found = ranking(sql, board, {"place": listing_id, "month": _key(month), "asker": asker})
    return found._replace(top=[entry for entry in found.top if entry.user_id > 0])


def latest(sql: Sql, listing_id: int) -> date | None:
    """The last season that anyone played in there."""
    key = sql.value("SELECT max(month) FROM seasons WHERE place_id = ?", listing_id)
    return date.fromisoformat(f"{key}-01") if key else None


def neighbours(sql: Sql, listing_id: int, month: date, today: date) -> list[date]:
    """The seasons before and after this one. The present one is there even with nobody in it."""
    here, values = "FROM seasons WHERE place_id = ? AND month", (listing_id, _key(month))
    earlier = sql.value(f"SELECT max(month) {here} < ?", *values)
    later = sql.value(f"SELECT min(month) {here} > ?", *values)
    later = min(later or _key(today), _key(today)) if month < month_of(today) else None
    return [date.fromisoformat(f"{key}-01") for key in (earlier, later) if key]


def titles(sql: Sql, listing_id: int | None, user_id: int, today: date) -> int:
    """In one place or, with None, everywhere. A title needs two members, and equals share it."""
    same = "SELECT 1 FROM seasons WHERE place_id = own.place_id AND month = own.month"
    query = f"""SELECT count(*) FROM seasons own
        WHERE user_id = ? AND place_id = ifnull(?, place_id) AND month < ?
        AND NOT EXISTS ({same} AND points > own.points)
        AND EXISTS ({same} AND user_id != own.user_id)"""
    return sql.value(query, user_id, listing_id, _key(today)) or 0


def remove(sql: Sql, listing_id: int | None, user_id: int, today: date) -> list[int]:
    """From one place or, with None, from all. Returns the places.

    In a month that is over the points stay under no name, so that nobody is promoted.
    """
    own = "user_id = :user AND place_id = ifnull(:place, place_id)"
    values = {"user": user_id, "place": listing_id, "month": _key(today)}
    months = sql.execute(f"SELECT place_id, month FROM seasons WHERE {own}", values).fetchall()
    sql.execute(f"DELETE FROM seasons WHERE {own} AND month >= :month", values)
    sql.execute(f"UPDATE seasons SET user_id = -1 - abs(random() / 2) WHERE {own}", values)
    sql.executemany(
        """DELETE FROM seasons WHERE (place_id, month) = (?, ?) AND NOT EXISTS (
            SELECT 1 FROM seasons WHERE (place_id, month) = (?, ?) AND user_id > 0)""",
        (month * 2 for month in months),
    )
    return list({place_id for place_id, _ in months})


def _key(day: date) -> str:
    return f"{day:%Y-%m}"
