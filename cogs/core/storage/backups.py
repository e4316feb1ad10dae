"""Backups, each whole and checked or not there, and how to tell a file of ours."""

import hashlib
import logging
import os
import re
import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from ..errors import StartupError

log = logging.getLogger(__name__)

KEPT_DAYS = 30
"""For the copies that an upgrade or a restore makes by itself."""
_OWN_COPY = r"\.(format-\d+|replaced-[\d-]+)\.backup(-wal|-shm)?"
APPLICATION_ID = b"YHTZ"


def to_file(path: Path, copy: Path) -> None:
    """Copy the database as of one moment, whether or not the bot is running."""
    _require_ours(path)
    if copy.exists():
        raise StartupError(f"{copy} exists already, and a backup never overwrites a file.")
    own = rf"\.env|\.?{re.escape(path.name)}(-wal|-shm|-journal|\.lock|\.restor\w+|{_OWN_COPY})"
    if re.fullmatch(own, copy.name, re.IGNORECASE):
        raise StartupError(f"The bot uses the name {copy.name} itself. Give the backup another.")
    write(path, copy)


def to_folder(path: Path, folder: Path, keep: int | None) -> Path:
    """A dated file. Only older ones of this database, named the same way, are ever removed."""
    _require_ours(path)
    mark = _mark(path)
    copy = folder / f"{path.stem}-{datetime.now(UTC):%Y-%m-%d-%H%M%S}-{mark}.db"
    to_file(path, copy)
    dated = rf"{re.escape(path.stem)}-\d{{4}}-\d\d-\d\d-\d{{6}}-{mark}\.db"
    others = [file for file in _named(folder, dated) if file != copy]
    for old in others[: max(0, len(others) + 1 - keep)] if keep else ():
        old.unlink()
    for part in _named(folder, rf"\.{dated}\.unfinished"):  # Left by a kill or a power cut.
        if _days_old(part) > 1:
            part.unlink()
    return copy


def before_upgrade(path: Path, version: int) -> None:
    """The name is fixed, so that an upgrade that fails at every start does not fill the disk."""
    copy = path.with_name(f"{path.name}.format-{version}.backup")
    write(path, copy)
    log.info("Upgrading the database. For %d days it is backed up in %s", KEPT_DAYS, copy)


def name_for_replaced(path: Path) -> Path:
    return path.with_name(f"{path.name}.replaced-{datetime.now(UTC):%Y-%m-%d-%H%M%S-%f}.backup")


def expire_own_backups(path: Path) -> None:
    """These copies hold the data of members who have since asked to be forgotten."""
    for file in _named(path.parent, rf"{re.escape(path.name)}{_OWN_COPY}"):
        if _days_old(file) > KEPT_DAYS:
            file.unlink()
            log.info("Removed %s, which was %d days old", file, KEPT_DAYS)


def _require_ours(path: Path) -> None:
    if not is_ours(path):
        raise StartupError(f"There is no database of this bot at {path}.")


def _mark(path: Path) -> str:
    """Tells a database from another of its name, such as an empty one that has taken its place."""
    try:
        with closing(open_read_only(path)) as sql:
            (secret,) = sql.execute("SELECT secret FROM installation").fetchone()
    except sqlite3.Error as error:
        raise StartupError(f"Cannot back up {path}: {error}.") from error
    return hashlib.sha256(secret).hexdigest()[:6]


def _named(folder: Path, pattern: str) -> list[Path]:
    return sorted(file for file in folder.iterdir() if re.fullmatch(pattern, file.name))


def _days_old(file: Path) -> float:
    return (time.time() - file.stat().st_mtime) / 86400


def name_while_written(copy: Path) -> Path:
    return copy.with_name(f".{copy.name}.unfinished")


def write(path: Path, copy: Path) -> None:
    unfinished = name_while_written(copy)
    try:
        unfinished.unlink(missing_ok=True)
        try:
            unfinished.touch(mode=0o600)
            with closing(open_read_only(path)) as sql:
                sql.execute("VACUUM INTO ?", (str(unfinished.resolve()),))
            with closing(open_read_only(unfinished)) as sql:
                if sql.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                    raise sqlite3.DatabaseError("the copy is damaged")
            with unfinished.open("r+b") as file:
                os.fsync(file.fileno())
            unfinished.replace(copy)
        finally:
            unfinished.unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise StartupError(f"Cannot back up {path} to {copy}: {reason}.") from error


def open_read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def has_foreign_log(path: Path) -> bool:
    """Whether a backup has been copied over a database whose log is still there.

    SQLite would mix the two. Unlike a database's, a backup's header says that it uses no log.
    """
    log = Path(f"{path.resolve()}-wal")
    with path.open("rb") as file:
        return file.read(19)[18:] == b"\1" and log.exists() and log.stat().st_size > 0


def is_ours(path: Path) -> bool:
    """By the application ID in SQLite's header."""
    try:
        with path.open("rb") as file:
            return file.read(72)[68:] == APPLICATION_ID
    except OSError:
        return False
