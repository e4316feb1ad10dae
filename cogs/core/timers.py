"""The one loop that does what is due without a click. It works from rows in the database."""

import asyncio
import logging
import sqlite3
from contextlib import suppress
from datetime import datetime
from functools import partial

import discord

from yahtzee.dice import Roller

from .interactions import access_now
from .matches import pending, referee
from .matches.pending import Pending
from .matches.transaction import Transaction
from .outbox import failures
from .outbox.outbox import Outbox
from .place import Access
from .storage import matches, timers
from .storage.database import Database, Sql

log = logging.getLogger(__name__)

# A match takes up to three requests, and Discord allows 50 a second, of which clicks need some.
_PAUSE_SECONDS = 0.1
_MOST_AT_ONCE = 100
_AFTER_ERROR_SECONDS = 10


class Timers:
    def __init__(
        self, client: discord.Client, database: Database, outbox: Outbox, roll: Roller
    ) -> None:
        self._client = client
        self._database, self._outbox, self._roll = database, outbox, roll
        self._running: asyncio.Task[None] | None = None
        self._wake_up: asyncio.TimerHandle | None = None
        self._woken = self._stopped = False
        self._attempts: set[asyncio.Task[None]] = set()
        self._room = asyncio.Semaphore(_MOST_AT_ONCE)

    async def retry_all(self) -> None:
        """Call this whenever the bot connects."""
        now = discord.utils.utcnow().timestamp()
        with suppress(sqlite3.OperationalError):
            await self._database.write(partial(timers.retry_now, now=now))
        self.wake()

    def wake(self) -> None:
        """Look at the timers now. Call this whenever one may have been set."""
        self._woken = True
        if not self._stopped and (self._running is None or self._running.done()):
            self._running = asyncio.create_task(self._loop())

    def stop(self) -> None:
        """Nothing is waited for: whatever is cut short is still in the database."""
        self._stopped = True
        for each in filter(None, (self._wake_up, self._running, *self._attempts)):
            each.cancel()

    async def _loop(self) -> None:
        """Start all that is due, then sleep until the next is."""
        wait = None
        while self._woken:
            self._woken = False
            try:
                while (wait := await self._seconds_to_next()) is not None and wait <= 0:
                    await self._start_next()
            except sqlite3.Error as error:
                log.error("The database failed, so the timers wait: %s", error)
                wait = _AFTER_ERROR_SECONDS
        if self._wake_up:
            self._wake_up.cancel()
        if wait is not None:
            self._wake_up = asyncio.get_running_loop().call_later(wait, self.wake)

    async def _seconds_to_next(self) -> float | None:
        due_at = await self._database.read(timers.next_due)
        return None if due_at is None else due_at - discord.utils.utcnow().timestamp()

    async def _start_next(self) -> None:
        # Taking it has its own commit, so even a match that raises is tried less and less often.
        now = discord.utils.utcnow().timestamp()
        if match_id := await self._database.write(partial(timers.take, now=now)):
            await self._room.acquire()
            task = asyncio.create_task(self._attempt(match_id))
            self._attempts.add(task)
            task.add_done_callback(self._attempts.discard)
            await asyncio.wait([task], timeout=_PAUSE_SECONDS)

    async def _attempt(self, match_id: int) -> None:
        """Runs in a task of its own, so that one slow channel holds up no other.

        The loop starts the next attempt when this one ends, or after the pause at the latest. An
        attempt that may post lasts at least the pause, which keeps to Discord's rate limit.
        """
        try:
            load = partial(self._load_due, match_id, discord.utils.utcnow())
            if due := await self._database.write(load):
                kind, waiting = due
                failures.occasion.set(f"the timer of a {kind}")
                await self._outbox.publish(waiting)
                if waiting.place.access is Access.POST:
                    await asyncio.sleep(_PAUSE_SECONDS)
        except Exception:
            log.exception("A timer failed")
        finally:
            self._room.release()
            self.wake()

    def _load_due(self, match_id: int, now: datetime, sql: Sql) -> tuple[str, Pending] | None:
        """Ring the match's alarm, if that is due. Gives its kind and any pending message."""
        if row := matches.load(sql, match_id):
            place = row.place._replace(access=access_now(self._client, row.place))
            tx = Transaction(sql, place, now, self._roll)
            if waiting := pending.load(tx, referee.ring(tx, referee.from_row(tx, row))):
                return row.kind, waiting
        timers.stop_retrying(sql, match_id)
        return None
