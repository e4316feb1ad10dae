"""Put a backup in the database's place, so that a kill at any point loses neither."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from ..core.errors import StartupError
from ..core.storage import backups, schema


@contextmanager
def in_use(database: Path, *, alone: bool = False) -> Iterator[None]:
    """A bot shares this lock and a restore needs it alone. The system frees it after a kill.

    It is SQLite's, on an empty file of its own, since the database may be damaged.
    """
    database.parent.mkdir(parents=True, exist_ok=True)
    try:
        lock = sqlite3.connect(_beside(database, "lock"), timeout=0, isolation_level=None)
    except sqlite3.Error as error:
        raise StartupError(f"Cannot write in {database.parent}. Check its permissions.") from error
    with closing(lock):
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE" if alone else "BEGIN")
            lock.execute("SELECT * FROM sqlite_schema")
        except sqlite3.OperationalError as error:
            who = "A bot is using" if alone else "A restore is replacing"
            raise StartupError(f"{who} {database}. That has to stop first.") from error
        yield


def restore(database: Path, backup: Path) -> str:
    """Returns what to tell the host."""
    if not backups.is_ours(backup):
        raise StartupError(f"{backup} is not a backup of this bot. Nothing was changed.")
    if database.exists() and backup.samefile(database):
        raise StartupError(f"{backup} is the database itself. Name the backup that it came from.")
    with in_use(database, alone=True):
        complete(database)
        games, draft = schema.check_backup(backup), _beside(database, "restoring")
        backups.write(backup, draft)
        aside = _set_aside(database)
        _give_to_owner(draft, database if database.exists() else database.parent)
        draft.replace(_beside(database, "restored"))
        complete(database)
    done = f"Restored {database} from {backup} (games: {games:,})."
    return f"{done} What was there is in {aside} for {backups.KEPT_DAYS} days." if aside else done


def complete(database: Path) -> None:
    """The last steps of a restore, and clearing up. After a kill, the next start does both."""
    draft = _beside(database, "restoring")
    for file in draft.parent.iterdir():
        if file.name.startswith((draft.name, backups.name_while_written(draft).name)):
            file.unlink()
    if (restored := _beside(database, "restored")).exists():
        for log in ("-wal", "-shm"):
            Path(f"{database.resolve()}{log}").unlink(missing_ok=True)
        restored.replace(database.resolve())


def _set_aside(database: Path) -> Path | None:
    """Byte for byte and with its log, as it may be too damaged for SQLite to copy."""
    if not (database.exists() or Path(f"{database.resolve()}-wal").exists()):
        return None
    aside = backups.name_for_replaced(database)
    for ending in ("", "-wal"):
        if (source := Path(f"{database.resolve()}{ending}")).exists():
            copy = Path(f"{aside}{ending}")
            copy.touch(mode=0o600)
            shutil.copyfile(source, copy)
            with copy.open("r+b") as file:
                os.fsync(file.fileno())
    return aside


def _give_to_owner(file: Path, model: Path) -> None:
    """After a restore by root, the bot's own user must be able to open the file."""
    if (owner := model.stat()).st_uid != file.stat().st_uid and not file.stat().st_uid:
        os.chown(file, owner.st_uid, owner.st_gid)


def _beside(database: Path, purpose: str) -> Path:
    real = database.resolve()
    return real.with_name(f".{real.name}.{purpose}")
