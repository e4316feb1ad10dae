"""Moves that wait together are committed together, and stay independent."""

import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest

from cogs.core.storage.database import Database, erase_traces


@pytest.fixture
async def database(tmp_path):
    async with Database.open(tmp_path / "test.db") as database:
        await database.write.execute("PRAGMA foreign_keys = ON")
        await database.write.execute(
            "CREATE TABLE t (n PRIMARY KEY, parent REFERENCES t DEFERRABLE INITIALLY DEFERRED)"
        )
        yield database


def saved(database):
    with closing(sqlite3.connect(database.path)) as sql:
        return [n for (n,) in sql.execute("SELECT n FROM t ORDER BY rowid")]


def insert(n, parent=None, then=lambda sql: None):
    def work(sql):
        sql.execute("INSERT INTO t VALUES (?, ?)", (n, parent))
        then(sql)
        return n

    return work


async def together(database, *works):
    """Queue the works behind a busy thread. Gives each outcome, with what was on disk by then."""
    busy, free, answers = threading.Event(), threading.Event(), []

    async def ask(work):
        try:
            outcome = await database.write(work)
        except Exception as error:
            outcome = type(error)
        answers.append((outcome, saved(database)))

    first = asyncio.create_task(database.write(lambda sql: (busy.set(), free.wait(5))))
    await asyncio.to_thread(busy.wait, 5)
    asked = [asyncio.create_task(ask(work)) for work in works]
    await asyncio.sleep(0)
    free.set()
    await asyncio.gather(first, *asked)
    return answers


async def test_waiting_moves_share_a_commit_and_are_answered_after_it_in_order(database):
    seen = []
    works = [insert(n, then=lambda sql: seen.extend(saved(database))) for n in range(10)]
    assert await together(database, *works) == [(n, [*range(10)]) for n in range(10)]
    assert seen == []


async def test_a_long_queue_is_still_answered_in_order(database):
    answers = await together(database, *map(insert, range(150)))
    assert [n for n, on_disk in answers if n in on_disk] == [*range(150)]


async def test_an_error_undoes_only_its_own_move(database):
    answers = await together(database, insert(1), insert(2, then=lambda sql: 1 / 0), insert(3))
    assert answers == [(1, [1, 3]), (ZeroDivisionError, [1, 3]), (3, [1, 3])]


@pytest.mark.parametrize(
    "fatal",
    [
        insert(2, parent=99),
        insert(2, then=lambda sql: sql.execute("INSERT OR ROLLBACK INTO t VALUES (1, NULL)")),
    ],
    ids=["the commit fails", "SQLite rolls everything back"],
)
async def test_a_failed_transaction_refuses_every_move_in_it(database, fatal):
    answers = await together(database, insert(1), fatal, insert(3))
    assert answers == [(sqlite3.IntegrityError, [])] * 3
    assert await together(database, insert(4)) == [(4, [4])]


async def test_the_log_is_emptied_once_a_backup_is_out_of_the_way(database):
    log = database.path.with_name("test.db-wal")
    await database.write(insert("Zebediah"))
    with closing(sqlite3.connect(database.path)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM t").fetchall()
        await database.write(lambda sql: (sql.execute("DELETE FROM t"), erase_traces(sql)))
        assert b"Zebediah" in log.read_bytes()
    await database.write(lambda sql: None)  # The bot writes at least once a minute.
    assert log.stat().st_size == 0
    assert b"Zebediah" not in database.path.read_bytes()


async def test_the_next_start_rewrites_the_file(tmp_path):
    async with Database.open(path := tmp_path / "test.db") as database:
        await database.write.execute("PRAGMA secure_delete = OFF")  # So that there are stray bytes.
        await database.write.execute("CREATE TABLE t (n, parent)")
        await database.write(insert("Zebediah"))
        await database.write(
            lambda sql: (sql.execute("DELETE FROM t WHERE n > ''"), erase_traces(sql))
        )
    assert b"Zebediah" in path.read_bytes()
    async with Database.open(path):
        assert b"Zebediah" not in b"".join(file.read_bytes() for file in tmp_path.iterdir())


async def test_a_move_that_has_waited_too_long_is_refused(database, monkeypatch):
    monkeypatch.setattr("cogs.core.storage.database._QUEUE_SECONDS", -1)
    with pytest.raises(sqlite3.OperationalError, match="too busy"):
        await database.write(insert(1))
    assert saved(database) == []
