"""Databases from the dumps in formats/."""

import sqlite3
from contextlib import closing
from pathlib import Path

FORMATS = Path(__file__).parent / "formats"
TABLES = ("matches", "members", "moves", "results", "dailies", "daily_listings")
"""Those of format 1 that grow with play."""
_ID_START = 1456074443980800
"""That of every member, server and channel in a dump. Three digits follow."""


def restore(path, name):
    with closing(sqlite3.connect(path)) as sql:
        sql.executescript((FORMATS / f"{name}.sql").read_text(encoding="utf-8"))
    return path


def add_copies(path, copies):
    """Add all that is in the dump of format 1, many times, each with its own members and server."""
    dump = restore(path.with_suffix(".dump"), "001")
    with closing(sqlite3.connect(path)) as sql, sql:
        sql.execute("ATTACH ? AS dump", (str(dump),))
        for table in TABLES:
            columns = (_copied(name) for _, name, *_ in sql.execute(f"PRAGMA table_info({table})"))
            sql.execute(f"""INSERT INTO main.{table}
                WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up LIMIT {copies})
                SELECT {", ".join(columns)} FROM up, dump.{table}""")
    return path


def _copied(column):
    if column in ("snapshot", "slot"):
        return f"replace({column}, {_ID_START}, {_ID_START} + n)"
    return f"iif({column}, {column} + 1000 * n, {column})" if column.endswith("id") else column
