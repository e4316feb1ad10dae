"""What is kept for each place: its members' names, and a server's default rules."""

from collections.abc import Collection

from ..place import Member
from .database import Sql


def save_name(sql: Sql, place_id: int, member: Member) -> None:
    sql.execute(
        "INSERT OR REPLACE INTO names VALUES (:id, :place, :name, :username)",
        member._asdict() | {"place": place_id},
    )


def refresh_name(sql: Sql, place_id: int, member: Member) -> None:
    """Bring the name up to date, if it is stored here at all."""
    sql.execute(
        """UPDATE names SET name = :name, username = :username
        WHERE user_id = :id AND place_id = :place AND (name, username) != (:name, :username)""",
        member._asdict() | {"place": place_id},
    )


def has_other_name(sql: Sql, place_id: int, member: Member) -> bool:
    return load_names(sql, place_id, [member.id]).get(member.id, member) != member


def load_names(sql: Sql, place_id: int, user_ids: Collection[int]) -> dict[int, Member]:
    if not user_ids:
        return {}
    rows = sql.execute(
        f"""SELECT user_id, name, username FROM names
        WHERE place_id = ? AND user_id IN ({", ".join("?" * len(user_ids))})""",
        (place_id, *user_ids),
    )
    return {row[0]: Member(*row) for row in rows}


def erase_names(sql: Sql, user_id: int) -> None:
    sql.execute("DELETE FROM names WHERE user_id = ?", (user_id,))


def load_rules(sql: Sql, place_id: int) -> str | None:
    return sql.value("SELECT rules FROM server_rules WHERE place_id = ?", place_id)


def save_rules(sql: Sql, place_id: int, rules: str) -> None:
    sql.execute("INSERT OR REPLACE INTO server_rules VALUES (?, ?)", (place_id, rules))
