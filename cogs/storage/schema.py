"""Make sure that a file is a sound database of ours, in the current format."""

import logging
import os
import sqlite3
from contextlib import closing
from pathlib import Path

from ..models.errors import StartupError

log = logging.getLogger(__name__)

APPLICATION_ID = int.from_bytes(b"YHTZ")
MIGRATIONS = Path(__file__).parent / "migrations"


def prepare(path: Path, migrations: Path = MIGRATIONS) -> None:
    """Create or upgrade the database. A file that is refused is left as it was."""
    steps = sorted(migrations.glob("*.sql"))
    try:
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)
        with closing(_read_only(path)) as sql:
            version = _checked_version(sql, path, newest=len(steps))
        if 0 < version < len(steps):
            _back_up_before_upgrade(path, version)
        with closing(sqlite3.connect(path, isolation_level=None)) as sql:
            sql.execute("PRAGMA journal_mode = WAL")
            # Otherwise a dropped table would stay readable in the file, out of forget's reach.
            sql.execute("PRAGMA secure_delete = ON")
            # The version is written even when it stands, which proves that the file is writable.
            sql.executescript(
                "BEGIN IMMEDIATE;"
                + "\n".join(step.read_text(encoding="utf-8") for step in steps[version:])
                + f"\nPRAGMA application_id = {APPLICATION_ID};"
                + f"PRAGMA user_version = {len(steps)}; COMMIT;"
            )
    except (OSError, sqlite3.Error) as error:
        raise StartupError(f"Cannot use the database {path}: {error}.") from error


def backup(path: Path, copy: Path) -> None:
    """Copy the database as of one moment, whether or not the bot is running."""
    if not path.is_file():
        raise StartupError(f"There is no database at {path}.")
    try:
        copy.touch(mode=0o600, exist_ok=False)
    except OSError as error:
        raise StartupError(f"Cannot create the backup {copy}: {error.strerror}.") from error
    try:
        with closing(_read_only(path)) as sql:
            sql.execute("VACUUM INTO ?", (str(copy.resolve()),))
    except sqlite3.Error as error:
        copy.unlink()
        raise StartupError(f"Cannot back up {path} to {copy}: {error}.") from error


def _back_up_before_upgrade(path: Path, version: int) -> None:
    """The name is fixed, so that an upgrade that fails at every start does not fill the disk."""
    copy = path.with_name(f"{path.name}.format-{version}.backup")
    unfinished = copy.with_suffix(".unfinished")
    unfinished.unlink(missing_ok=True)
    backup(path, unfinished)
    with unfinished.open("r+b") as file:
        os.fsync(file.fileno())
    unfinished.replace(copy)
    log.info("Upgrading the database. It is backed up, as it was, in %s", copy)


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def _checked_version(sql: sqlite3.Connection, path: Path, newest: int) -> int:
    owner, version, tables, pages = sql.execute(
        """SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema), page_count
        FROM pragma_application_id, pragma_user_version, pragma_page_count"""
    ).fetchone()
    blank = not (owner or version or tables) and (pages or not path.stat().st_size)
    if owner != APPLICATION_ID and not blank:
        raise StartupError(f"{path} is not a database of this bot. Set YAHTZEE_DB to another file.")
    if version > newest:
        raise StartupError(f"{path} comes from a newer version of the bot. Upgrade the bot.")
    if sql.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise StartupError(f"The database {path} is damaged. Restore a backup.")
    return int(version)
