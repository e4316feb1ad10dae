import asyncio
import os
import re
import sqlite3
import sys
import time
from contextlib import closing

import pytest

from cogs.core.storage.schema import prepare

from .running import checkout, environment, running, until


@pytest.fixture
def back_up(discord, database, tmp_path):
    prepare(database)
    (tmp_path / "copies").mkdir()

    def start(*arguments):
        return asyncio.create_subprocess_exec(
            *(sys.executable, checkout(tmp_path), "backup", *arguments),
            env=environment(discord, YAHTZEE_DB=str(database)),
            stderr=asyncio.subprocess.PIPE,
        )

    return start


async def backed_up_on(day, back_up, folder, *options):
    """Backs up into the folder, and gives the new file the name that it would have had that day."""
    before = set(folder.iterdir())
    assert await (await back_up(folder, *options)).wait() == 0
    (new,) = set(folder.iterdir()) - before
    return new.rename(folder / re.sub(r"\d{4}-\d\d-\d\d", day, new.name, count=1))


async def test_a_folder_gets_dated_files_and_loses_only_the_oldest_of_them(back_up, tmp_path):
    folder = tmp_path / "copies"
    first, second = [await backed_up_on(f"2020-01-0{day}", back_up, folder) for day in (1, 2)]
    foreign = {folder / "notes.txt", folder / "test-2019.db", folder / f"other-{first.name}"}
    killed, under_way = (folder / f".{copy.name}.unfinished" for copy in (first, second))
    for file in (*foreign, killed, under_way):
        file.write_text("x")
    os.utime(killed, (0, time.time() - 2 * 86400))
    new = await backed_up_on("2020-01-03", back_up, folder, "--keep", "2")
    assert set(folder.iterdir()) == {second, new, under_way, *foreign}
    assert "Opened" in prepare(new)
    missing = await back_up(f"{tmp_path}/cpoies/")
    assert await missing.wait() == 1
    assert b"no folder" in await missing.stderr.read()


async def test_a_new_database_does_not_push_out_the_lost_ones_backups(back_up, database, tmp_path):
    folder = tmp_path / "copies"
    good = await backed_up_on("2020-01-01", back_up, folder)
    for file in tmp_path.glob("test.db*"):
        file.unlink()
    prepare(database)
    empty = await backed_up_on("2020-01-02", back_up, folder, "--keep", "1")
    assert set(folder.iterdir()) == {good, empty}


async def test_a_backup_that_is_cut_off_leaves_no_file(back_up, database, tmp_path):
    with closing(sqlite3.connect(database)) as sql, sql:
        sql.execute("CREATE TABLE ballast AS SELECT zeroblob(200000000)")
    folder = tmp_path / "copies"
    process = await back_up(folder / "copy.db")
    await until(lambda: any(folder.iterdir()))
    process.terminate()
    assert await process.wait() == 130
    assert list(folder.iterdir()) == []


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


async def test_restore_refuses_while_a_bot_runs_and_then_replaces_even_a_lost_database(
    discord, database, back_up, tmp_path
):
    async def restore():
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, checkout(tmp_path), "restore", tmp_path / "copy.db"),
            env=environment(discord, YAHTZEE_DB=str(database)),
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        return (await process.communicate())[0].decode()

    async with running(discord, database):
        await (await discord.slash(1, 1, "start"))
        assert await (await back_up(tmp_path / "copy.db")).wait() == 0
        await (await discord.slash(2, 2, "start"))
        assert "A bot is using" in await restore()
    database.unlink()
    assert "(games: 1)" in await restore()
    async with running(discord, database) as bot:
        assert "(games: 1)" in bot.log
