"""The `yahtzee-bot` command: run the bot until it is told to stop, or back up or restore."""

import argparse
import asyncio
import gc
import logging
import os
import signal
import sys
from pathlib import Path

import discord
import platformdirs

import yahtzee

from ..core.errors import StartupError
from ..core.storage import backups
from . import disks, restoring, token
from .serve import serve
from .settings import Settings

# Python's own 700 are a few clicks' worth, and collecting that often costs a tenth of the speed.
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
        home = home or platformdirs.user_data_path("yahtzee-bot", False)
        settings = Settings.load(home, may_be_missing=arguments.command == "restore")
        if arguments.command == "restore":
            print(restoring.restore(settings.database, arguments.file))
        elif arguments.command:
            disks.require_lasting(Path(arguments.target), home)
            _back_up(settings.database, arguments.target, arguments.keep)
        else:
            _set_up_logging()
            gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
            asyncio.run(serve(settings, token.find(settings)))
    except StartupError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"Cannot use {error.filename}: {error.strerror}.")
    except KeyboardInterrupt:
        print("\nStopped.", file=sys.stderr)
        sys.exit(130 if arguments.command else 0)


def _back_up(database: Path, target: str, keep: int | None) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that a part is cleared away.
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
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
