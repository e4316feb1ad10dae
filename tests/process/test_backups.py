import asyncio
import os
import sqlite3
import sys
import time
from contextlib import closing

import pytest

from cogs.storage.schema import prepare

from .running import checkout, environment, running, until


@pytest.fixture
def back_up(discord, database, tmp_path):
    prepare(database)
    (tmp_path / "copies").mkdir()

    def start(*arguments):
        return asyncio.create_subprocess_exec(
            *(sys.executable, checkout(tmp_path), "backup", *arguments),
            env=environment(discord, YAHTZEE_DB=str(database), SOLVED_TABLES=""),
            stderr=asyncio.subprocess.PIPE,
        )

    return start


async def test_a_folder_gets_dated_files_and_loses_only_the_oldest_of_them(back_up, tmp_path):
    folder, older = tmp_path / "copies", [f"test-2020-01-0{day}-120000.db" for day in (1, 2, 3)]
    foreign = ["notes.txt", "other-2019-01-01-120000.db", "test-2019.db"]
    for name in (*older, *foreign):
        (folder / name).write_text("x")
    assert await (await back_up(folder, "--keep", "3")).wait() == 0
    (new,) = {file.name for file in folder.iterdir()} - {*older[1:], *foreign}
    assert len(list(folder.iterdir())) == 6
    assert "Opened" in prepare(folder / new)
    missing = await back_up(f"{tmp_path}/cpoies/")
    assert (await missing.wait(), b"no folder" in await missing.stderr.read()) == (1, True)


async def test_a_backup_that_is_cut_off_leaves_no_file(back_up, database, tmp_path):
    with closing(sqlite3.connect(database)) as sql, sql:
        sql.execute("CREATE TABLE ballast AS SELECT zeroblob(200000000)")
    folder = tmp_path / "copies"
    process = await back_up(folder / "copy.db")
    await until(lambda: any(folder.iterdir()))
    process.terminate()
    assert (await process.wait(), list(folder.iterdir())) == (130, [])


async def test_the_backup_of_an_upgrade_goes_after_30_days(discord, database):
    prepare(database)
    for name, days in (("format-1.backup", 31), ("format-2.backup", 29), ("mine", 99)):
        (file := database.with_name(f"test.db.{name}")).touch()
        os.utime(file, (0, time.time() - days * 86400))
    async with running(discord, database):
        assert sorted(f.name[8:] for f in database.parent.glob("test.db.*")) == [
            "format-2.backup",
            "mine",
        ]
