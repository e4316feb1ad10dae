"""The `yahtzee-bot` command: run the bot until it is told to stop, or make a backup."""

import argparse
import asyncio
import logging
import signal
import sqlite3
import sys
from contextlib import suppress
from pathlib import Path
from random import SystemRandom

import aiohttp
import discord
import platformdirs

from yahtzee.dice import roller

from ..core.bot import YahtzeeBot
from ..models.errors import StartupError
from ..storage import schema
from ..storage.database import Database
from .settings import Settings

log = logging.getLogger(__name__)

_SIGNALS = (signal.SIGINT, signal.SIGTERM)
_DISCONNECT_SECONDS = 1


def main(home: Path | None = None) -> None:
    """`home` holds `.env` and `data/`. For an installed bot it is the user's data folder."""
    parser = argparse.ArgumentParser(prog="yahtzee-bot", description="Run the Yahtzee bot.")
    backup = parser.add_subparsers(dest="command").add_parser(
        "backup", help="copy the database to a new file, even while the bot runs"
    )
    backup.add_argument("file", type=Path, metavar="FILE")
    arguments = parser.parse_args()
    try:
        settings = Settings.load(home or platformdirs.user_data_path("yahtzee-bot", False))
        if arguments.command:
            schema.backup(settings.database, arguments.file)
            print(f"Copied {settings.database} to {arguments.file}")
        else:
            _set_up_logging()
            asyncio.run(_serve(settings, settings.token()))
    except StartupError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        print("\nStopped.")


def _set_up_logging() -> None:
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("discord").setLevel(logging.WARNING)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


async def _serve(settings: Settings, token: str) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()

    def on_signal(*_: object) -> None:
        for number in _SIGNALS:
            signal.signal(number, signal.SIG_IGN)
        loop.call_soon_threadsafe(stop.set)

    for number in _SIGNALS:
        signal.signal(number, on_signal)
    async with Database.open(settings.database) as database:
        if not stop.is_set():
            bot = YahtzeeBot(database, settings.rules, roller(SystemRandom()))
            running = asyncio.create_task(_run(bot, token, settings))
            running.add_done_callback(lambda _: stop.set())
            await stop.wait()
            await _wind_down(bot, running)
    log.info("Stopped, and closed the database")


async def _wind_down(bot: YahtzeeBot, running: asyncio.Task[None]) -> None:
    await bot.respond.finish()
    running.cancel()
    with suppress(TimeoutError):
        await asyncio.wait_for(bot.close(), _DISCONNECT_SECONDS)
    with suppress(asyncio.CancelledError):
        await running


async def _run(bot: YahtzeeBot, token: str, settings: Settings) -> None:
    try:
        await bot.start(token)
    except discord.LoginFailure:
        raise StartupError(
            f"Discord refused the token. Check DISCORD_TOKEN, "
            f"in the environment or in {settings.env_file}."
        ) from None
    except sqlite3.Error as error:
        raise StartupError(f"Cannot use the database {settings.database}: {error}.") from error
    except (discord.DiscordException, aiohttp.ClientError, OSError) as error:
        raise StartupError(f"Cannot connect to Discord: {error}") from error
