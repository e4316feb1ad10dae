"""The `yahtzee-bot` command: run the bot until it is told to stop, or back up or restore."""

import argparse
import asyncio
import gc
import logging
import os
import signal
import sys
from pathlib import Path

import platformdirs

import yahtzee

from ..core.errors import StartupError
from ..core.storage import backups
from . import disks, restoring
from .settings import Settings

log = logging.getLogger(__name__)

# Python collects garbage after 700 allocations. That is every few clicks, and costs 10% of speed.
_OBJECTS_BETWEEN_COLLECTIONS = 20_000


def main(home: Path | None = None) -> None:
    """`home` holds `.env` and `data/`. For an installed bot it is the user's data folder."""
    parser = argparse.ArgumentParser(prog="yahtzee-bot", description="Run the Yahtzee bot.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {yahtzee.__version__}")
    commands = parser.add_subparsers(dest="command")
    backup = commands.add_parser("backup", help="copy the database, even while the bot runs")
    backup.add_argument(
        "target", metavar="FILE|FOLDER", help="a new file, or a folder for dated ones"
    )
    backup.add_argument("--keep", type=int, metavar="N", help="in a folder, keep only the newest N")
    restore = commands.add_parser("restore", help="put a backup in the database's place")
    restore.add_argument(
        "file", metavar="FILE", type=Path, help="the backup, which is left as it is"
    )
    arguments = parser.parse_args()
    try:
        home = home or _data_folder()
        if arguments.command == "restore":
            database = Settings.load(home, may_be_missing=True).database
            print(restoring.restore(database, arguments.file))
        elif arguments.command == "backup":
            _back_up(Settings.load(home).database, arguments.target, arguments.keep)
        else:
            _run(home)
    except StartupError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"Cannot use {error.filename}: {error.strerror}.")
    except KeyboardInterrupt:
        print("\nStopped.", file=sys.stderr)
        sys.exit(130 if arguments.command else 0)


def _data_folder() -> Path:
    try:
        return platformdirs.user_data_path("yahtzee-bot", False)
    except RuntimeError as error:
        raise StartupError("This user has no home folder for the bot's files. Set HOME.") from error


def _run(home: Path) -> None:
    _set_up_logging()
    log.info("Starting yahtzee-bot %s, on Python %s", yahtzee.__version__, sys.version.split()[0])
    settings = Settings.load(home)
    # These bring in discord.py and numpy, which take seconds on a small computer.
    from discord import VoiceClient

    from . import token
    from .serve import serve

    VoiceClient.warn_nacl = VoiceClient.warn_dave = False
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    asyncio.run(serve(settings, token.find(settings)))


def _back_up(database: Path, target: str, keep: int | None) -> None:
    disks.require_lasting(Path(target))
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So a partial copy is removed.
    if keep is not None and keep < 1:
        raise StartupError("--keep must be at least 1.")
    if (copy := Path(target)).is_dir():
        copy = backups.to_folder(database, copy, keep)
    elif keep or target.endswith(("/", os.sep)):
        raise StartupError(f"There is no folder {target}. Create it first.")
    else:
        backups.to_file(database, copy)
    print(f"Copied {database} to {copy}")


def _set_up_logging() -> None:
    def without_traceback(record: logging.LogRecord) -> bool:
        record.exc_info = None
        return True

    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("discord").setLevel(logging.WARNING)
    logging.getLogger("discord.shard").addFilter(without_traceback)  # A lost connection is no bug.
