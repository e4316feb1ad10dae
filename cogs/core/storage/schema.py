"""Make sure that a file is a sound database of ours, in the current format."""

import logging
import sqlite3
from contextlib import closing
from pathlib import Path

from ..errors import StartupError
from . import backups
from .backups import APPLICATION_ID, is_ours, open_read_only

log = logging.getLogger(__name__)

MIGRATIONS = Path(__file__).parent / "migrations"
_STEPS = "[0-9]*.sql"
"""Not a hidden file, such as the `._001_initial.sql` that macOS can leave in a copy."""
_OURS = int.from_bytes(APPLICATION_ID)
_RESTORE = "Restore a backup, with `yahtzee-bot restore FILE` or `python bot.py restore FILE`"


def prepare(path: Path, migrations: Path = MIGRATIONS) -> str:
    """Create or upgrade the database, and say which. A file that is refused is left as it was."""
    steps = sorted(migrations.glob(_STEPS))
    try:
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)
        if backups.has_foreign_log(path):
            raise StartupError(f"{path} was copied over another, whose -wal is left. {_RESTORE}.")
        with closing(open_read_only(path)) as sql:
            version = _checked_version(sql, path, newest=len(steps))
        if 0 < version < len(steps):
            backups.before_upgrade(path, version)
        with closing(sqlite3.connect(path, isolation_level=None)) as sql:
            sql.execute("PRAGMA journal_mode = WAL")
            sql.execute("PRAGMA fullfsync = ON")
            # The version is written even when it stands, which proves that the file is writable.
            sql.executescript(
                "BEGIN IMMEDIATE;"
                + "".join(step.read_text(encoding="utf-8") for step in steps[version:])
                + f"PRAGMA application_id = {_OURS};"
                + f"PRAGMA user_version = {len(steps)}; COMMIT;"
            )
            _rewrite_if_asked(sql)
            games = _count_games(sql)
    except (OSError, sqlite3.Error) as error:
        damaged = type(error) is sqlite3.DatabaseError and is_ours(path)
        remedy = _RESTORE if damaged else "Check the path, its disk and its permissions"
        raise StartupError(f"Cannot use the database {path}: {error}. {remedy}.") from error
    return f"{'Opened the' if version else 'Created a new'} database {path} (games: {games:,})"


def check_backup(path: Path) -> int:
    """Returns how many games it holds."""
    try:
        with closing(open_read_only(path)) as sql:
            _checked_version(sql, path, newest=len(list(MIGRATIONS.glob(_STEPS))))
            return _count_games(sql)
    except sqlite3.Error as error:
        raise StartupError(f"Cannot use the backup {path}: {error}. Try another.") from error


def _count_games(sql: sqlite3.Connection) -> int:
    query = "SELECT count(*) FROM matches WHERE kind NOT IN ('daily_post', 'practice')"
    return int(sql.execute(query).fetchone()[0])


def _rewrite_if_asked(sql: sqlite3.Connection) -> None:
    if not sql.execute("SELECT needs_rewrite FROM installation").fetchone()[0]:
        return
    try:
        sql.execute("VACUUM")
        sql.execute("UPDATE installation SET needs_rewrite = 0")
        sql.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    except sqlite3.OperationalError as error:
        log.warning("The next start will try again to clear deleted data from the file: %s", error)


def _checked_version(sql: sqlite3.Connection, path: Path, newest: int) -> int:
    owner, version, tables, pages = sql.execute(
        """SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema), page_count
        FROM pragma_application_id, pragma_user_version, pragma_page_count"""
    ).fetchone()
    blank = not (owner or version or tables) and (pages or not path.stat().st_size)
    if owner != _OURS and not blank:
        raise StartupError(f"{path} is not a database of this bot. Set YAHTZEE_DB to another file.")
    if version > newest:
        raise StartupError(f"{path} comes from a newer version of the bot. Upgrade the bot.")
    if sql.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise StartupError(f"The database {path} is damaged. {_RESTORE}.")
    return int(version)
