"""Look at a database file without changing it."""

import sqlite3
from pathlib import Path

APPLICATION_ID = b"YHTZ"


def open_read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def is_ours(path: Path) -> bool:
    """By the application ID in SQLite's header."""
    try:
        with path.open("rb") as file:
            return file.read(72)[68:] == APPLICATION_ID
    except OSError:
        return False
