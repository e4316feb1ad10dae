"""The positions that each member has answered."""

import json

from yahtzee.game import Game

from ..core.storage import snapshots
from ..core.storage.database import Sql


def is_answered(sql: Sql, user_id: int, key: str) -> bool:
    return bool(sql.value("SELECT 1 FROM practised WHERE user_id = ? AND key = ?", user_id, key))


def retire(sql: Sql, user_id: int, key: str) -> None:
    sql.execute("INSERT OR REPLACE INTO practised VALUES (?, ?, NULL, NULL)", (user_id, key))


def bring_back(sql: Sql, user_id: int, key: str, game: Game, due_step: int) -> None:
    row = user_id, key, json.dumps(snapshots.dump_game(game)), due_step
    sql.execute("INSERT OR REPLACE INTO practised VALUES (?, ?, ?, ?)", row)


def due(sql: Sql, user_id: int, step: int) -> tuple[str, Game] | None:
    row = sql.execute(
        "SELECT key, game FROM practised WHERE user_id = ? AND due_step <= ? ORDER BY due_step",
        (user_id, step),
    ).fetchone()
    return (row[0], snapshots.load_game(json.loads(row[1]))) if row else None


def erase(sql: Sql, user_id: int) -> None:
    sql.execute("DELETE FROM practised WHERE user_id = ?", (user_id,))
