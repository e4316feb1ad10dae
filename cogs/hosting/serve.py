"""Run the bot until a signal comes, or it cannot go on."""

import asyncio
import logging
import signal
from contextlib import suppress
from pathlib import Path
from random import SystemRandom

from discord.ext import tasks

from yahtzee.dice import roller

from ..core.bot import YahtzeeBot
from ..core.errors import StartupError
from ..core.storage import backups
from ..core.storage.database import Database
from .failures import starting
from .settings import Settings

log = logging.getLogger(__name__)

_SIGNALS = (signal.SIGINT, signal.SIGTERM)
_DISCONNECT_SECONDS = 1
_CONNECT_SECONDS = 60


async def serve(settings: Settings, token: str) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()

    def on_signal(*_: object) -> None:
        for number in _SIGNALS:
            signal.signal(number, signal.SIG_IGN)
        loop.call_soon_threadsafe(stop.set)

    for number in _SIGNALS:
        signal.signal(number, on_signal)
    async with Database.open(settings.database) as database:
        if not stop.is_set():
            bot = YahtzeeBot(database, settings.rules, roller(SystemRandom()), settings.host)
            running = asyncio.create_task(_run(bot, token))
            running.add_done_callback(lambda _: stop.set())
            _expire_backups.start(settings.database)
            _note_connected.start(bot)
            await stop.wait()
            await _wind_down(bot, running)
    log.info("Stopped, and closed the database")


@tasks.loop(minutes=1)
async def _note_connected(bot: YahtzeeBot) -> None:
    await bot.note_connected()


@tasks.loop(hours=6)
async def _expire_backups(database: Path) -> None:
    try:
        backups.expire_upgrade_backups(database)
    except OSError as error:
        log.warning("Cannot remove an old backup: %s", error)


async def _run(bot: YahtzeeBot, token: str) -> None:
    with starting():
        await bot.login(token)
        # discord.py would try for ever to open its first connection.
        try:
            async with asyncio.timeout(_CONNECT_SECONDS) as deadline:

                async def on_shard_connect(shard_id: int) -> None:
                    deadline.reschedule(None)

                bot.add_listener(on_shard_connect)
                await bot.connect()
        except TimeoutError:
            raise StartupError(
                "Cannot open a WebSocket to Discord. Check the firewall and any proxy."
            ) from None


async def _wind_down(bot: YahtzeeBot, running: asyncio.Task[None]) -> None:
    _expire_backups.cancel()
    _note_connected.cancel()
    await bot.respond.finish()
    running.cancel()
    with suppress(TimeoutError):
        await asyncio.wait_for(bot.close(), _DISCONNECT_SECONDS)
    with suppress(asyncio.CancelledError):
        await running
