"""Run a function as one transaction, off the event loop."""

import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Self, TypeVar

import aiosqlite

from . import schema

T = TypeVar("T")
Sql = sqlite3.Connection

# Together these leave time to tell the player, inside the three seconds that Discord allows.
_QUEUE_SECONDS = 1.5
_LOCK_SECONDS = 0.5


class Connection(aiosqlite.Connection):
    """Hands aiosqlite's thread a whole transaction at a time, not a statement.

    So transactions cannot interleave, a cancelled task cannot leave one open, and a click crosses
    to the thread once.
    """

    def __init__(self, path: Path, begin: str) -> None:
        super().__init__(partial(_connect, path), iter_chunk_size=64)
        self._begin = begin

    async def __call__(self, work: Callable[[Sql], T]) -> T:
        """Do the work and commit, or raise and change nothing."""
        done: T = await self._execute(self._transact, work, perf_counter())  # type: ignore[no-untyped-call]
        return done

    def _transact(self, work: Callable[[Sql], T], queued_at: float) -> T:
        if perf_counter() - queued_at > _QUEUE_SECONDS:
            raise sqlite3.OperationalError("database is too busy")
        with self._conn as sql:
            sql.execute(self._begin)
            return work(sql)


class Database:
    """One connection for moves and another for reports, so that a report never delays a move."""

    def __init__(self, path: Path) -> None:
        self.path = path
        # IMMEDIATE locks before the load, so no other process can slip a move in ahead of the save.
        self.write = Connection(path, "BEGIN IMMEDIATE")
        self.read = Connection(path, "BEGIN")

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path) -> AsyncIterator[Self]:
        schema.prepare(path)
        database = cls(path)
        async with database.write, database.read:
            yield database


def scrub(sql: Sql) -> None:
    """Commit, and empty the write-ahead log, which still holds copies of deleted rows."""
    sql.commit()
    sql.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _connect(path: Path) -> Sql:
    sql = sqlite3.connect(path, timeout=_LOCK_SECONDS, isolation_level=None)
    sql.execute("PRAGMA synchronous = FULL")
    sql.execute("PRAGMA secure_delete = ON")
    return sql
