"""The way of every command and click: one transaction, then the answer."""

import asyncio
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

import discord

from yahtzee.dice import Roller
from yahtzee.rules import Rules

from ..matches import referee
from ..matches.calls import Debt
from ..matches.transaction import Listener
from ..models.errors import Refusal
from ..storage import names
from ..storage.database import Database, Sql
from ..views import refusals
from ..views.screen import Control
from . import fallbacks
from .context import Context, Handler, Reply
from .delivery import Delivery
from .interactions import member_of, place_of
from .timers import Timers

_FINISHING_SECONDS = 3


class _Outcome(NamedTuple):
    reply: Reply
    debts: Sequence[Debt] = ()
    timer_set: bool = False


class Responder:
    def __init__(
        self,
        database: Database,
        delivery: Delivery,
        timers: Timers,
        default_rules: Rules,
        roll: Roller,
        listeners: Sequence[Listener],
    ) -> None:
        self._database, self._delivery, self._timers = database, delivery, timers
        self._default_rules, self._roll, self._listeners = default_rules, roll, listeners
        self._under_way: set[asyncio.Task[Any] | None] = set()
        self._stopping = False

    async def __call__(
        self,
        interaction: discord.Interaction,
        handler: Handler,
        *,
        read_only: bool = False,
        control: Control | None = None,
    ) -> None:
        """Run the handler in a transaction, on the database's thread, and deliver its reply."""
        if interaction.client.is_closed():
            return
        self._under_way.add(task := asyncio.current_task())
        try:
            pending: Handler | None = handler
            while pending:
                try:
                    outcome = await self._transact(interaction, pending, read_only, control)
                except Exception as error:
                    outcome = _Outcome(fallbacks.explain(error))
                await self._deliver(interaction, outcome)
                if pending := outcome.reply.then:
                    read_only = False
            if read_only:
                # Refresh the name and send what is owed only now, so no report waits for a write.
                with suppress(sqlite3.OperationalError, Refusal):
                    outcome = await self._transact(interaction, lambda _: Reply(), False, control)
                    await self._deliver(interaction, outcome)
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

    async def _deliver(self, interaction: discord.Interaction, outcome: _Outcome) -> None:
        await self._delivery.deliver(interaction, outcome.reply, outcome.debts)
        if outcome.timer_set:
            self._timers.wake()

    async def _transact(
        self,
        interaction: discord.Interaction,
        handler: Handler,
        read_only: bool,
        control: Control | None,
    ) -> _Outcome:
        if self._stopping:
            raise Refusal(refusals.RESTARTING)
        place, member = place_of(interaction), member_of(interaction.user)
        context = partial(
            Context,
            place=place,
            now=discord.utils.utcnow(),
            roll=self._roll,
            listeners=self._listeners,
            actor_id=member.id,
            member=member,
            is_manager=interaction.permissions.manage_guild,
            host_rules=self._default_rules,
            on_private=bool(interaction.message and interaction.message.flags.ephemeral),
        )

        def run(ctx: Context) -> Reply:
            try:
                return handler(ctx)
            except fallbacks.TURNED_DOWN as error:
                if not control:
                    raise
                ctx.sql.undo()
                ctx.effects.owing.clear()
                return fallbacks.catch_up(ctx, control, error)

        def write(sql: Sql) -> _Outcome:
            reply = run(ctx := context(sql))
            names.refresh(sql, place.id, member)
            asked_for = {screen.key.match_id for screen in reply.posts if screen.key}
            debts = referee.debts(ctx, asked_for | {control.match_id} if control else asked_for)
            return _Outcome(reply, debts, ctx.effects.timer_set)

        if read_only:
            return await self._database.read(lambda sql: _Outcome(run(context(sql))))
        return await self._database.write(write)
