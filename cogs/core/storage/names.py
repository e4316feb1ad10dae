"""What each member is called, once for each place."""

from collections.abc import Collection

from ..place import Member
from .database import Sql


def save(sql: Sql, place_id: int, member: Member) -> None:
    sql.execute(
        "INSERT OR REPLACE INTO names VALUES (:id, :place, :name, :username)",
        member._asdict() | {"place": place_id},
    )


def refresh(sql: Sql, place_id: int, member: Member) -> None:
    """Bring the name up to date, if it is stored here at all."""
    sql.execute(
        """UPDATE names SET name = :name, username = :username
        WHERE user_id = :id AND place_id = :place AND (name, username) != (:name, :username)""",
        member._asdict() | {"place": place_id},
    )


def is_outdated(sql: Sql, place_id: int, member: Member) -> bool:
    return load(sql, place_id, [member.id]).get(member.id, member) != member


def load(sql: Sql, place_id: int, user_ids: Collection[int]) -> dict[int, Member]:
    if not user_ids:
        return {}
    rows = sql.execute(
        f"""SELECT user_id, name, username FROM names
        WHERE place_id = ? AND user_id IN ({", ".join("?" * len(user_ids))})""",
        (place_id, *user_ids),
    )
    return {row[0]: Member(*row) for row in rows}


def erase(sql: Sql, user_id: int) -> None:
    sql.execute("DELETE FROM names WHERE user_id = ?", (user_id,))
