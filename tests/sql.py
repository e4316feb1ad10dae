import sqlite3
from contextlib import closing


def query(database, statement, *values):
    """Run one statement on a connection of its own, and commit."""
    with closing(sqlite3.connect(database)) as sql, sql:
        return sql.execute(statement, values).fetchall()
