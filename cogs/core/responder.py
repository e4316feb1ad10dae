"""The way of every command and click: one transaction, then the answer."""

import asyncio
import sqlite3
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

import discord

from yahtzee.dice import Roller

from . import fallbacks, lost_channels
from .context import Context, Handler, Reply
from .errors import Refusal
from .interactions import member_of, place_of, reader_of
from .matches import pending, referee
from .matches.match import Match
from .matches.pending import Cause, Pending
from .outbox import failures
from .outbox.outbox import Outbox
from .place import Host
from .storage import places, preferences
from .storage.database import Database, Sql
from .storage.preferences import Preferences
from .timers import Timers
from .ui import refusals
from .ui.language import Reader, reading
from .ui.screen import Control, MessageKey

_FINISHING_SECONDS = 3
_LOOK_UP_SECONDS = 0.5


class _Handled(NamedTuple):
    """What is left to do once a handler's transaction has ended."""

    reply: Reply
    reader: Reader
    pending: Sequence[Pending] = ()
    timer_set: bool = False
    needs_write: bool = False
    """A read-only handler has found a name to update, or a message that can now be sent."""


class Responder:
    def __init__(
        self, database: Database, outbox: Outbox, timers: Timers, roll: Roller, host: Host
    ) -> None:
        self._database, self._outbox, self._timers = database, outbox, timers
        self._roll, self._host = roll, host
        self._under_way: set[asyncio.Task[Any] | None] = set()
        self._stopping = False

    async def __call__(
        self,
        interaction: discord.Interaction,
        handler: Handler,
        *,
        read_only: bool = False,
        checks_channels: bool = False,
        control: Control | None = None,
    ) -> None:
        """Run the handler in a transaction, on the database's thread, and deliver its reply."""
        if interaction.client.is_closed():
            return
        failures.occasion.set(_occasion(interaction, control))
        task = asyncio.current_task()
        self._under_way.add(task)
        try:
            step: Handler | None = handler
            while step:
                try:
                    done = await self._transact(
                        interaction, step, read_only, control, checks_channels
                    )
                except Exception as error:
                    done = await self._apology(interaction, error)
                await self._deliver(interaction, done)
                step = done.reply.then
                read_only = checks_channels = False
            if done.needs_write:
                # An empty write refreshes the name and schedules pending messages. If it fails,
                # the next write does that.
                with suppress(sqlite3.OperationalError, Refusal):
                    done = await self._transact(interaction, lambda ctx: Reply(), False, control)
                    await self._deliver(interaction, done)
        finally:
            self._under_way.discard(task)

    async def finish(self) -> None:
        """Take no more moves, and give those under way a moment to be answered."""
        self._stopping = True
        self._timers.stop()
        with suppress(TimeoutError):
            async with asyncio.timeout(_FINISHING_SECONDS):
                while tasks := set(filter(None, self._under_way)):
                    await asyncio.wait(tasks)
        for task in filter(None, self._under_way):
            task.cancel()

    async def _apology(self, interaction: discord.Interaction, error: Exception) -> _Handled:
        """In the member's chosen language, since a database that fails can mostly still be read."""
        chosen = Preferences()
        load = partial(preferences.load, user_id=interaction.user.id)
        with suppress(sqlite3.Error, TimeoutError):
            chosen = await asyncio.wait_for(self._database.read(load), _LOOK_UP_SECONDS)
        reader = reader_of(interaction, chosen)
        with reading(reader):
            return _Handled(fallbacks.explain(error), reader)

    async def _deliver(self, interaction: discord.Interaction, done: _Handled) -> None:
        with reading(done.reader):
            await self._outbox.answer(interaction, done.reply, done.pending)
        if done.timer_set:
            self._timers.wake()

    async def _transact(
        self,
        interaction: discord.Interaction,
        handler: Handler,
        read_only: bool,
        control: Control | None,
        checks_channels: bool = False,
    ) -> _Handled:
        if self._stopping:
            raise Refusal(refusals.RESTARTING)
        place, member = place_of(interaction), member_of(interaction.user)
        lost: Collection[int] = ()
        if checks_channels:
            lost = await lost_channels.of_member(interaction.client, self._database, member.id)
        now = discord.utils.utcnow()
        clicked_id = control.match_id if control else 0

        def work(sql: Sql) -> _Handled:
            ctx = Context(
                sql,
                place,
                now,
                self._roll,
                member.id,
                interaction=interaction,
                member=member,
                reader=reader_of(interaction, preferences.load(sql, member.id)),
                host=self._host,
                lost_channels=lost,
            )
            reply = _run(handler, ctx, control)
            if read_only:
                is_renamed = places.has_other_name(sql, place.id, member)
                needs_write = is_renamed or pending.needs_scheduling(ctx, clicked_id)
                public = _public_messages(ctx, reply, [])
                return _Handled(reply, ctx.reader, public, needs_write=needs_write)
            places.refresh_name(sql, place.id, member)
            posted = (screen.key.match_id for screen in reply.posts if screen.key)
            with_reply = pending.schedule(ctx, acted_on={clicked_id, *posted})
            public = _public_messages(ctx, reply, with_reply)
            return _Handled(reply, ctx.reader, public, ctx.effects.timer_set)

        return await (self._database.read if read_only else self._database.write)(work)


def _run(handler: Handler, ctx: Context, control: Control | None) -> Reply:
    """A handler that turns the member down has its work undone."""
    with reading(ctx.reader):
        try:
            return handler(ctx)
        except fallbacks.TURNED_DOWN as error:
            ctx.sql.undo()
            ctx.effects.clear()
            return fallbacks.catch_up(ctx, control, error) if control else fallbacks.explain(error)


def _occasion(interaction: discord.Interaction, control: Control | None) -> str:
    if control:
        return f"the action {control.action}"
    return f"/{interaction.command.qualified_name}" if interaction.command else "an unknown command"


def _public_messages(ctx: Context, reply: Reply, match_ids: Iterable[int]) -> list[Pending]:
    """Those that are pending for these matches, and those that the reply posts anew."""
    drawn = {screen.key: screen for screen in reply.screens if not screen.private}
    found = {}
    for match_id in match_ids:
        match = ctx.effects.saved.get(match_id) or referee.load(ctx, match_id, Match)
        if match and (waiting := pending.load(ctx, match, drawn.get(MessageKey(match_id)))):
            found[waiting.screen.key] = waiting
    for screen in reply.posts:
        if (key := screen.key) and not screen.private:
            waiting = found.get(key) or Pending(key.match_id, ctx.place, screen, {}, Cause.MOVE)
            found[key] = waiting._replace(cause=max(waiting.cause, Cause.ASKED_FOR))
    return list(found.values())
