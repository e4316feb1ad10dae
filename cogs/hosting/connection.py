"""Stay connected to Discord, through any outage and within its limit on connections.

discord.py mends short breaks. When it gives up, or keeps failing, the bot is closed and a new one
is started, ever more slowly. Nothing is lost by that, as all state is in the database.
"""

import asyncio
import gc
import logging
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from time import monotonic

import discord

from ..core.bot import YahtzeeBot
from ..core.errors import StartupError
from . import portal, tables
from .failures import CHECK_THE_NETWORK, talking_to_discord

log = logging.getLogger(__name__)

_CONNECT_SECONDS = 60
_DISCONNECT_SECONDS = 1
_FIRST_WAIT = 1
_LONGEST_WAIT = 120
# More breaks than this for each shard, within this time, are no longer left to discord.py.
_MOST_BREAKS = 5
_STEADY_SECONDS = 3600
_RESERVE = 0.1
"""The share of a day's connections that is never spent. Discord resets a token that spends all."""


class Connection:
    def __init__(self, new_bot: Callable[[], YahtzeeBot], token: str) -> None:
        self._new_bot, self._token = new_bot, token
        self.bot = new_bot()
        self._has_connected = False

    async def keep_up(self) -> None:
        """Raises if the first connection fails, or if the token is refused."""
        wait = _FIRST_WAIT
        while True:
            started = monotonic()
            try:
                with talking_to_discord():
                    await self.bot.login(self._token)
                if not self._has_connected:
                    await self._prepare_to_serve()
                with talking_to_discord():
                    await self._connect()
                reason = "The connection to Discord keeps breaking."
            except StartupError as error:
                if not self._has_connected or isinstance(error.__cause__, discord.LoginFailure):
                    raise
                reason = str(error).partition(". ")[0].removesuffix(".") + "."
            await self.close()
            wait = _FIRST_WAIT if monotonic() - started > _STEADY_SECONDS else wait
            log.warning("%s Trying again in %d s", reason, wait)
            await asyncio.sleep(wait)
            self.bot, wait = self._new_bot(), min(2 * wait, _LONGEST_WAIT)

    async def close(self) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self.bot.close(), _DISCONNECT_SECONDS)

    async def _prepare_to_serve(self) -> None:
        bot = self.bot

        async def on_serving() -> None:
            assert bot.application is not None
            portal.log_next_steps(bot.application, has_servers=bool(bot.guilds))

        bot.add_listener(on_serving)
        log.info(bot.database.description)
        await asyncio.to_thread(tables.prepare)
        gc.freeze()  # What is loaded by now stays, so the garbage collector can skip it.

    async def _connect(self) -> None:
        """Returns when the connection has broken too often."""
        bot, breaks = self.bot, deque[float]()
        connected, ended = asyncio.Event(), asyncio.Event()

        async def on_shard_connect(shard_id: int) -> None:
            self._has_connected = True
            connected.set()

        async def on_shard_disconnect(shard_id: int) -> None:
            breaks.append(monotonic())
            while breaks[0] < monotonic() - _STEADY_SECONDS:
                breaks.popleft()
            if len(breaks) > _MOST_BREAKS * (bot.shard_count or 1):
                ended.set()

        bot.add_listener(on_shard_connect)
        bot.add_listener(on_shard_disconnect)
        await _wait_for_allowance(bot)
        # In a task of its own, since discord.py swallows a cancellation while it reconnects.
        running = asyncio.create_task(bot.connect())
        running.add_done_callback(lambda _: ended.set())
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(ended.wait(), _CONNECT_SECONDS)
            # A first connection has a time limit, since discord.py would try for ever.
            if connected.is_set():
                await ended.wait()
            if running.done():
                running.result()
            if not connected.is_set():
                raise StartupError(f"Cannot open a WebSocket to Discord. {CHECK_THE_NETWORK}")
        finally:
            running.cancel()


async def _wait_for_allowance(bot: YahtzeeBot) -> None:
    limits = await bot.fetch_session_start_limits()
    if limits.remaining <= _RESERVE * limits.total:
        seconds = limits.reset_after / 1000
        log.warning(
            "Discord allows only %d more connections today, so the bot waits for %d minutes",
            limits.remaining,
            seconds / 60,
        )
        await asyncio.sleep(seconds)
