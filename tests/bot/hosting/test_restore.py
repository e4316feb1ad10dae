"""Restoring a backup, and the slips that would lose data."""

import itertools
import multiprocessing
import os
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from cogs.core.errors import StartupError
from cogs.core.storage import backups
from cogs.core.storage.schema import prepare
from cogs.hosting import disks, restoring
from cogs.hosting.settings import Settings

from ...sql import query
from ..dumps import restore as from_dump

COUNT = "SELECT count(*) FROM matches"
KILLED = 9


@pytest.fixture
def database(tmp_path):
    """As a kill leaves it: 12 games in the file and its backup, and a 13th in the log alone."""
    prepare(live := from_dump(tmp_path / "live.db", "001"))
    backups.to_file(live, tmp_path / "backup.db")
    (folder := tmp_path / "data").mkdir()
    with closing(sqlite3.connect(live)) as sql:
        sql.execute("INSERT INTO matches VALUES (1, 'game', 1, 'server', 1, 0, NULL, '{}')")
        sql.commit()
        for ending in ("", "-wal"):
            shutil.copy(f"{live}{ending}", folder / f"yahtzee.db{ending}")
    return folder / "yahtzee.db"


def set_aside(database):
    return sorted(database.parent.glob("*.replaced-*.backup"))


def test_it_brings_the_games_back_and_keeps_the_present_ones_for_30_days(database, tmp_path):
    said = restoring.restore(database, tmp_path / "backup.db")
    (aside,) = set_aside(database)
    assert f"(games: 12). What was there is in {aside}" in said
    assert {file.stat().st_mode & 0o777 for file in database.parent.glob("*.backup*")} == {0o600}
    assert "(games: 12)" in prepare(database)
    assert "(games: 13)" in restoring.restore(database, aside)
    for file in database.parent.glob(f"{aside.name}*"):
        os.utime(file, (0, time.time() - 31 * 86400))
    backups.expire_own_backups(database)
    assert list(database.parent.glob(f"{aside.name}*")) == []
    assert len(set_aside(database)) == 1


def restore_until_killed(database, backup, step):
    """In a process of its own, which ends with no clean-up before this call to the disk."""
    steps = itertools.count(1)

    def or_killed(function):
        def call(*arguments, **options):
            return function(*arguments, **options) if next(steps) < step else os._exit(KILLED)

        return call

    for owner, name in ((Path, "unlink"), (Path, "replace"), (shutil, "copyfile"), (os, "fsync")):
        setattr(owner, name, or_killed(getattr(owner, name)))
    restoring.restore(database, backup)


@pytest.mark.parametrize("step", range(1, 13))
def test_a_kill_at_any_step_loses_neither_and_leaves_no_hidden_copy(database, tmp_path, step):
    process = multiprocessing.get_context("fork").Process(
        target=restore_until_killed, args=(database, tmp_path / "backup.db", step)
    )
    process.start()
    process.join()
    assert process.exitcode == KILLED
    restoring.complete(database)
    assert [file.name for file in database.parent.glob(".*")] == [".yahtzee.db.lock"]
    prepare(database)
    newest = set_aside(database)[0] if query(database, COUNT) == [(12,)] else database
    assert query(newest, COUNT) == [(13,)]
    assert query(tmp_path / "backup.db", COUNT) == [(12,)]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.write_text("notes"), "not a backup"),
        (lambda file: file.write_bytes(file.read_bytes()[:9000]), "malformed"),
        (lambda file: query(file, "PRAGMA user_version = 99"), "newer version"),
    ],
)
def test_a_bad_backup_changes_nothing(database, tmp_path, spoil, cause):
    spoil(tmp_path / "backup.db")
    with pytest.raises(StartupError, match=cause):
        restoring.restore(database, tmp_path / "backup.db")
    assert set_aside(database) == []
    assert query(database, COUNT) == [(13,)]


def test_a_backup_copied_over_a_database_with_a_log_is_refused_and_can_be_restored(
    database, tmp_path
):
    shutil.copy(tmp_path / "backup.db", database)
    with pytest.raises(StartupError, match="yahtzee-bot restore FILE"):
        prepare(database)
    restoring.restore(database, tmp_path / "backup.db")
    assert "(games: 12)" in prepare(database)


@pytest.mark.parametrize(
    "name", ["yahtzee.db-journal", "yahtzee.db.format-9.backup", ".yahtzee.db.restored", ".env"]
)
def test_a_backup_cannot_take_a_name_that_the_bot_uses(database, name):
    with pytest.raises(StartupError, match="uses the name"):
        backups.to_file(database, database.with_name(name))


def test_in_the_image_data_stays_on_a_mount_point_even_of_the_same_device(tmp_path, monkeypatch):
    (volume := tmp_path / "volume").mkdir()
    mounts = f"1 0 8:1 / / rw - ext4 /dev/x rw\n7 1 8:1 /v {volume} rw - ext4 /dev/x rw\n"
    (tmp_path / "mounts").write_text(mounts)
    monkeypatch.setattr(disks, "_MOUNTS", tmp_path / "mounts")
    monkeypatch.setenv("YAHTZEE_VOLUME", str(volume))
    monkeypatch.setenv("YAHTZEE_DB", "")
    assert Settings.load(tmp_path).database == volume / "yahtzee.db"
    disks.require_lasting(volume)
    with pytest.raises(StartupError, match="lost with this container"):
        disks.require_lasting(tmp_path / "copy.db")
    for name, value in (("YAHTZEE_DB", "here.db"), ("YAHTZEE_VOLUME", str(tmp_path))):
        with monkeypatch.context() as patch:
            patch.setenv(name, value)
            with pytest.raises(StartupError, match="lost with this container"):
                Settings.load(tmp_path)


def test_a_database_that_is_mounted_alone_is_refused(tmp_path, monkeypatch):
    (tmp_path / "mounts").write_text(
        f"7 1 8:1 /y.db {tmp_path}/my\\040games.db rw - ext4 /dev/x rw\n"
    )
    monkeypatch.setattr(disks, "_MOUNTS", tmp_path / "mounts")
    monkeypatch.setenv("YAHTZEE_DB", "my games.db")
    with pytest.raises(StartupError, match="mounted alone"):
        Settings.load(tmp_path)


def test_a_log_whose_database_is_gone_is_set_aside_too(database, tmp_path):
    log = Path(f"{database}-wal").read_bytes()
    database.unlink()
    restoring.restore(database, tmp_path / "backup.db")
    assert [file.read_bytes() for file in database.parent.glob("*.backup-wal")] == [log]
