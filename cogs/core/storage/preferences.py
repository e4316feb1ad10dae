"""How each member wants to read, everywhere, and the language that a server has set."""

from typing import NamedTuple

from .database import Sql


class Preferences(NamedTuple):
    language: str | None = None
    plain: bool = False


def load(sql: Sql, user_id: int) -> Preferences:
    query = "SELECT language, plain FROM preferences WHERE user_id = ?"
    row = sql.execute(query, (user_id,)).fetchone()
    return Preferences(row[0], bool(row[1])) if row else Preferences()


def save(sql: Sql, user_id: int, chosen: Preferences) -> None:
    erase(sql, user_id)
    if any(chosen):
        sql.execute("INSERT INTO preferences VALUES (?, ?, ?)", (user_id, *chosen))


def erase(sql: Sql, user_id: int) -> None:
    sql.execute("DELETE FROM preferences WHERE user_id = ?", (user_id,))


def server_language(sql: Sql, place_id: int) -> str | None:
    return sql.value("SELECT language FROM server_languages WHERE place_id = ?", place_id)


def set_server_language(sql: Sql, place_id: int, language: str | None) -> None:
    sql.execute("DELETE FROM server_languages WHERE place_id = ?", (place_id,))
    if language:
        sql.execute("INSERT INTO server_languages VALUES (?, ?)", (place_id, language))
