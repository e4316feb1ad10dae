"""What comes from the installation's secret: shared dice, and tries that outlast a forget.

A contest is named by a string: a daily's day, or a tournament's ID.
"""

import hmac
from datetime import date

from .database import Sql


def dice_key(sql: Sql, contest: str) -> bytes:
    return keyed_hash(sql, f"dice:{contest}")


def mark_spent(sql: Sql, contest: str, user_id: int, last_day: date) -> None:
    row = str(last_day), keyed_hash(sql, f"spent:{contest}:{user_id}")
    sql.execute("INSERT OR IGNORE INTO spent_tries VALUES (?, ?)", row)


def is_spent(sql: Sql, contest: str, user_id: int) -> bool:
    """Whether the member began this contest and then had themselves forgotten."""
    digest = keyed_hash(sql, f"spent:{contest}:{user_id}")
    return bool(sql.value("SELECT 1 FROM spent_tries WHERE digest = ?", digest))


def expire_spent(sql: Sql, today: date) -> None:
    sql.execute("DELETE FROM spent_tries WHERE day < ?", (str(today),))


def keyed_hash(sql: Sql, message: str) -> bytes:
    (secret,) = sql.execute("SELECT secret FROM installation").fetchone()
    return hmac.digest(secret, message.encode(), "sha256")
