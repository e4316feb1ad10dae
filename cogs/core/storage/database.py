"""Run functions in transactions, off the event loop."""

import sqlite3
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Any, Self, TypeVar

import aiosqlite

from . import schema

T = TypeVar("T")

# Together these leave time to tell the player, inside the three seconds that Discord allows.
_QUEUE_SECONDS = 1.5
_LOCK_SECONDS = 0.5
_MOVES_A_COMMIT = 64


class Sql(sqlite3.Connection):
    """A connection, as a handler gets it: inside a transaction, which it must not end."""

    must_empty_log = False
    """SQLite's log keeps deleted rows. While this is set, each commit tries to empty it."""

    def value(self, query: str, *values: object) -> Any | None:
        """The one value that the query selects, or None if it finds no row."""
        row = self.execute(query, values).fetchone()
        return row[0] if row else None

    def undo(self) -> None:
        """Take back all that this handler has written."""
        self.execute("ROLLBACK TO work")

    @contextmanager
    def savepoint(self) -> Iterator[None]:
        """An error inside undoes only what was written inside."""
        self.execute("SAVEPOINT work")
        try:
            yield
        except Exception:
            if self.in_transaction:  # After a disk error SQLite may have rolled back everything.
                self.undo()
            raise
        finally:
            if self.in_transaction:
                self.execute("RELEASE work")


@dataclass(slots=True)
class _Job:
    work: Callable[[Sql], Any]
    queued_at: float = field(default_factory=perf_counter)
    taken: bool = False
    result: Any = None
    error: Exception | None = None


class TransactionQueue(aiosqlite.Connection):
    """Hands aiosqlite's thread whole transactions, not statements.

    So they cannot interleave, and a cancelled task cannot leave one open. Jobs that are waiting
    share one commit, and so one sync of the disk. Their callers resume in the order of the jobs.
    """

    def __init__(self, path: Path, begin: str, jobs_a_commit: int) -> None:
        super().__init__(partial(self._open, path), iter_chunk_size=64)
        self._begin, self._jobs_a_commit = begin, jobs_a_commit
        self._waiting: deque[_Job] = deque()

    async def __call__(self, work: Callable[[Sql], T]) -> T:
        """Return once the work is committed, or raise and change nothing."""
        job = _Job(work)
        self._waiting.append(job)
        await self._execute(self._commit_through, job)  # type: ignore[no-untyped-call]
        if job.error:
            raise job.error
        result: T = job.result
        return result

    def _open(self, path: Path) -> Sql:
        self._sql = sqlite3.connect(path, timeout=_LOCK_SECONDS, isolation_level=None, factory=Sql)
        self._sql.execute("PRAGMA synchronous = FULL")
        self._sql.execute("PRAGMA fullfsync = ON")  # Without it, macOS does not sync to the disk.
        self._sql.execute("PRAGMA secure_delete = ON")
        return self._sql

    def _commit_through(self, job: _Job) -> None:
        if job.taken:
            return
        size = min(len(self._waiting), self._jobs_a_commit)
        batch = [self._waiting.popleft() for _ in range(size)]
        for each in batch:
            each.taken = True
        try:
            with self._sql as sql:
                sql.execute(self._begin)
                for each in batch:
                    self._run(each)
        except Exception as error:
            for each in batch:
                each.error = error
        if self._sql.must_empty_log:
            self._sql.must_empty_log = not self._empty_log()

    def _empty_log(self) -> bool:
        """False if a reader, such as a backup, is in the way. Waiting would hold up the moves."""
        self._sql.execute("PRAGMA busy_timeout = 0")
        try:
            return not self._sql.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
        except sqlite3.OperationalError:
            return False
        finally:
            self._sql.execute(f"PRAGMA busy_timeout = {_LOCK_SECONDS * 1000:.0f}")

    def _run(self, job: _Job) -> None:
        try:
            if perf_counter() - job.queued_at > _QUEUE_SECONDS:
                raise sqlite3.OperationalError("database is too busy")
            with self._sql.savepoint():
                job.result = job.work(self._sql)
        except Exception as error:
            if not self._sql.in_transaction:
                raise
            job.error = error


def erase_traces(sql: Sql) -> None:
    """Wipe deleted rows from the log after this commit, and from the file at the next start."""
    sql.execute("UPDATE installation SET needs_rewrite = 1")
    sql.must_empty_log = True


class Database:
    """One connection for moves and another for reports, so that a report never delays a move."""

    def __init__(self, path: Path, description: str) -> None:
        self.path, self.description = path, description
        # IMMEDIATE locks before the load, so no other process can slip a move in ahead of the save.
        self.write = TransactionQueue(path, "BEGIN IMMEDIATE", _MOVES_A_COMMIT)
        self.read = TransactionQueue(path, "BEGIN", jobs_a_commit=1)

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path) -> AsyncIterator[Self]:
        database = cls(path, schema.prepare(path))
        async with database.write, database.read:
            yield database
