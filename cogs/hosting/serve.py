"""Run the bot until a signal comes, or it cannot go on."""

import asyncio
import logging
import signal
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import SystemRandom

from discord.ext import tasks

from yahtzee.dice import roller

from ..core.bot import YahtzeeBot
from ..core.storage import backups
from ..core.storage.database import Database
from . import portal, restoring
from .connection import Connection
from .settings import Settings

log = logging.getLogger(__name__)

_SIGNALS = (signal.SIGINT, signal.SIGTERM)


class _HostedBot(YahtzeeBot):
    async def setup_hook(self) -> None:
        """The check comes first, as the commands that are overwritten may be another bot's."""
        assert self.application is not None
        portal.require_gateway(self.application)
        await super().setup_hook()


async def serve(settings: Settings, token: str) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()

    def on_signal(*_: object) -> None:
        for number in _SIGNALS:
            signal.signal(number, signal.SIG_IGN)
        loop.call_soon_threadsafe(stop.set)

    for number in _SIGNALS:
        signal.signal(number, on_signal)
    with restoring.in_use(settings.database):
        restoring.complete(settings.database)
        async with Database.open(settings.database) as database:
            if not stop.is_set():
                dice = roller(SystemRandom())
                new_bot = partial(_HostedBot, database, dice, settings.host)
                connection = Connection(new_bot, token)
                running = asyncio.create_task(connection.keep_up())
                running.add_done_callback(lambda _: stop.set())
                _expire_backups.start(settings.database)
                _each_minute.start(connection)
                await stop.wait()
                await _wind_down(connection, running)
    log.info("Stopped, and closed the database")


@tasks.loop(minutes=1)
async def _each_minute(connection: Connection) -> None:
    await connection.bot.note_connected()
    connection.bot.wake_timers()


@tasks.loop(hours=6)
async def _expire_backups(database: Path) -> None:
    try:
        backups.expire_own_backups(database)
    except OSError as error:
        log.warning("Cannot remove an old backup: %s", error)


async def _wind_down(connection: Connection, running: asyncio.Task[None]) -> None:
    _expire_backups.cancel()
    _each_minute.cancel()
    await connection.bot.respond.finish()
    running.cancel()
    await connection.close()
    with suppress(asyncio.CancelledError):
        await running
