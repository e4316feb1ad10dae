"""Which files are accepted, and that what was stored stays playable."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from cogs.errors import StartupError
from cogs.storage.schema import MIGRATIONS, prepare
from tools.driver import labels, text

from .conftest import Table
from .helpers import dice, private

FORMATS = sorted((Path(__file__).parent / "formats").glob("*.sql"))


def run(path, script):
    with closing(sqlite3.connect(path)) as sql:
        sql.executescript(script)


def newer(path):
    prepare(path)
    run(path, "PRAGMA user_version = 99")


def damaged(path):
    prepare(path)
    whole = path.read_bytes()
    path.write_bytes(whole[:8192] + b"\xff" * 4096 + whole[12288:])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: path.write_text("Dear diary, " * 99), "not a database"),
        (lambda path: path.write_text("x"), "not a database"),
        (lambda path: run(path, "CREATE TABLE recipes (name)"), "not a database of this bot"),
        (newer, "newer version"),
        (damaged, "damaged|malformed"),
    ],
)
def test_a_file_that_is_refused_is_left_untouched(tmp_path, make, cause):
    make(path := tmp_path / "some.db")
    before = path.read_bytes()
    with pytest.raises(StartupError, match=cause):
        prepare(path)
    assert path.read_bytes() == before


def test_an_upgrade_is_all_or_nothing(tmp_path):
    prepare(path := tmp_path / "old.db")
    before, steps = path.read_bytes(), shutil.copytree(MIGRATIONS, tmp_path / "steps")
    (steps / "901_good.sql").write_text("ALTER TABLE matches ADD COLUMN extra;")
    (steps / "902_bad.sql").write_text("DROP TABLE moves; DROP TABLE no_such_table;")
    with pytest.raises(StartupError, match="no_such_table"):
        prepare(path, steps)
    assert path.read_bytes() == before
    (steps / "902_bad.sql").unlink()
    prepare(path, steps)
    prepare(path, steps)
    with closing(sqlite3.connect(path)) as sql:
        assert sql.execute("SELECT count(extra) FROM matches").fetchall() == [(0,)]


def test_a_backup_comes_before_an_upgrade_and_at_no_other_time(tmp_path, caplog):
    caplog.set_level("INFO")
    steps, path = shutil.copytree(MIGRATIONS, tmp_path / "steps"), tmp_path / "old.db"
    for _ in range(2):
        prepare(path, steps)
    assert not list(tmp_path.glob("*.backup"))
    (steps / "901_drop.sql").write_text("DROP TABLE installation;")
    prepare(path, steps)
    (backup,) = tmp_path.glob("*.backup")
    assert str(backup) in caplog.text
    assert backup.stat().st_mode & 0o777 == 0o600
    with closing(sqlite3.connect(backup)) as sql:
        assert sql.execute("SELECT length(secret) FROM installation").fetchall() == [(32,)]


def test_every_format_has_a_fixture():
    assert len(FORMATS) == len(list(MIGRATIONS.glob("*.sql")))


@pytest.mark.parametrize("dump", FORMATS, ids=lambda path: path.stem)
async def test_a_stored_database_plays_on(tmp_path, dump):
    """The dump's first lines say what is in it."""
    run(tmp_path / "old.db", dump.read_text(encoding="utf-8"))
    async with Table.open(tmp_path / "old.db", seed=1) as table:
        ada, bo = table.ada, table.bo
        channels = [table.guild.create_text_channel(f"room{n}") for n in range(5)]
        await table.env.advance_time(3600)  # Later than anything in the dump, so ids are new.

        await table.slash(ada, "stats", member=bo)
        said = " ".join(text(table.board).split())
        assert "Games finished 2 Left unfinished 1 Wins over people 1 of 2 Average 84.0" in said
        assert "Duels 1 won, 0 lost" in said
        ((finished,),) = table.query("SELECT min(id) FROM matches")
        assert "= 62.0" in private(await table.replay(ada, f"yz:review:{finished}:0:"))
        assert "you scored" in private(await table.slash(bo, "daily"))
        assert "round 4" in private(await table.slash(ada, "daily"))
        await table.play_out(ada, rounds=10, private=True)

        table.channel = channels[0]
        await table.slash(ada, "start")
        assert dice(table.board) == ["1", "2", "3", "4", "6_held"]
        assert "Roll 4" in labels(table.board)
        assert "Ada (helped)" in text(table.board)
        await table.press(bo, "Join")
        await table.score(ada)
        await table.play_out(bo, rounds=2)
        await table.play_out(ada, bo, rounds=11)
        assert "🏆" in text(table.board)

        table.channel = channels[1]
        await table.slash(ada, "start")
        await table.play_out(ada)
        assert "🏆" in text(table.board)

        for table.channel, first in zip(channels[2:5], ("Accept", "Play", "Play"), strict=True):
            await table.slash(ada, "duel", opponent=bo)
            for member, button in ((bo, first), (ada, "Play")):
                await table.press(member, button)
                if "Keep" in labels(table.latest(member)):
                    await table.confirm(member, "Auto: best")
            assert "the result is in" in text(table.board)
