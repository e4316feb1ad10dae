"""Who has played which daily, and the secret behind its dice."""

import hmac
from datetime import date, timedelta

from .database import Sql


def dice_key(sql: Sql, day: date) -> bytes:
    return _keyed_hash(sql, f"dice:{day}")


def begin(sql: Sql, user_id: int, day: date, match_id: int) -> None:
    sql.execute("INSERT INTO dailies VALUES (?, ?, ?, NULL)", (user_id, str(day), match_id))


def match_id(sql: Sql, user_id: int, day: date) -> int | None:
    return sql.value(
        "SELECT match_id FROM dailies WHERE user_id = ? AND day = ?", user_id, str(day)
    )


def finish(sql: Sql, user_id: int, day: date, score: int) -> None:
    values = (score, user_id, str(day))
    sql.execute("UPDATE dailies SET score = ? WHERE user_id = ? AND day = ?", values)
    sql.execute(
        "UPDATE daily_listings SET score = ? WHERE user_id = ? AND day = ? AND score IS NULL",
        values,
    )


def list_in(sql: Sql, place_id: int, user_id: int, day: date) -> None:
    sql.execute(
        """INSERT OR IGNORE INTO daily_listings
        SELECT ?, day, user_id, score FROM dailies WHERE user_id = ? AND day = ?""",
        (place_id, user_id, str(day)),
    )


def streak(sql: Sql, user_id: int, last: date) -> int:
    """The dailies finished on consecutive days, up to `last`."""
    rows = sql.execute(
        "SELECT day FROM dailies WHERE user_id = ? AND day <= ? AND score ORDER BY day DESC",
        (user_id, str(last)),
    ).fetchall()
    length = 0
    while length < len(rows) and rows[length][0] == str(last - timedelta(days=length)):
        length += 1
    return length


def erase(sql: Sql, user_id: int, day: date) -> None:
    sql.execute("DELETE FROM dailies WHERE user_id = ? AND day = ?", (user_id, str(day)))
    sql.execute("DELETE FROM daily_listings WHERE user_id = ? AND day = ?", (user_id, str(day)))


def mark_spent(sql: Sql, user_id: int, today: date) -> None:
    sql.execute("INSERT OR IGNORE INTO spent_dailies VALUES (?, ?)", _spent(sql, user_id, today))


def is_spent(sql: Sql, user_id: int, today: date) -> bool:
    """Whether the member began today's daily and then had themselves forgotten."""
    query = "SELECT 1 FROM spent_dailies WHERE day = ? AND digest = ?"
    return bool(sql.execute(query, _spent(sql, user_id, today)).fetchone())


def expire_spent(sql: Sql, today: date) -> None:
    sql.execute("DELETE FROM spent_dailies WHERE day < ?", (str(today),))


def _spent(sql: Sql, user_id: int, day: date) -> tuple[str, bytes]:
    return str(day), _keyed_hash(sql, f"spent:{day}:{user_id}")


def _keyed_hash(sql: Sql, message: str) -> bytes:
    (secret,) = sql.execute("SELECT secret FROM installation").fetchone()
    return hmac.digest(secret, message.encode(), "sha256")
