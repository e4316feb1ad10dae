"""The default rules that a server's manager has chosen."""

from ..core.storage.database import Sql


def load(sql: Sql, place_id: int) -> str | None:
    row = sql.execute("SELECT rules FROM server_rules WHERE place_id = ?", (place_id,)).fetchone()
    return str(row[0]) if row else None


def save(sql: Sql, place_id: int, rules: str) -> None:
    sql.execute("INSERT OR REPLACE INTO server_rules VALUES (?, ?)", (place_id, rules))
