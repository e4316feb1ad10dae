"""The way of every command and click: one transaction, then the answer."""

import asyncio
import sqlite3
from contextlib import suppress
from typing import Any

import discord

from yahtzee.dice import Roller
from yahtzee.rules import Rules

from ..models.errors import Refusal
from ..storage import names
from ..storage.database import Database, Sql
from ..views import refusals
from ..views.screen import Control
from . import fallbacks
from .context import Context, Handler, Reply
from .delivery import Delivery
from .interactions import member_of, place_of

_FINISHING_SECONDS = 3


class Responder:
    def __init__(
        self, database: Database, delivery: Delivery, default_rules: Rules, roll: Roller
    ) -> None:
        self._database, self._delivery = database, delivery
        self._default_rules, self._roll = default_rules, roll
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
                    reply = await self._transact(interaction, pending, read_only, control)
                except Exception as error:
                    reply = fallbacks.explain(error)
                await self._delivery.deliver(interaction, reply)
                pending = reply.then
            if read_only:
                await self._refresh_name(interaction)
        finally:
            self._under_way.discard(task)

    async def finish(self) -> None:
        """Take no more moves, and give those under way a moment to be answered."""
        self._stopping = True
        with suppress(TimeoutError):
            async with asyncio.timeout(_FINISHING_SECONDS):
                while tasks := set(filter(None, self._under_way)):
                    await asyncio.wait(tasks)
        for task in filter(None, self._under_way):
            task.cancel()

    async def _transact(
        self,
        interaction: discord.Interaction,
        handler: Handler,
        read_only: bool,
        control: Control | None,
    ) -> Reply:
        if self._stopping:
            raise Refusal(refusals.RESTARTING)
        place, member = place_of(interaction), member_of(interaction.user)
        now, is_manager = discord.utils.utcnow(), interaction.permissions.manage_guild

        def work(sql: Sql) -> Reply:
            ctx = Context(sql, place, now, self._roll, member, is_manager, self._default_rules)
            if not read_only:
                names.refresh(sql, place.id, member)
            try:
                return handler(ctx)
            except fallbacks.TURNED_DOWN as error:
                if not (control and interaction.message):
                    raise
                sql.undo()
                return fallbacks.catch_up(ctx, control, error, interaction.message.flags.ephemeral)

        return await (self._database.read if read_only else self._database.write)(work)

    async def _refresh_name(self, interaction: discord.Interaction) -> None:
        """This comes after a report's answer, which so never waits for the moves."""
        place, member = place_of(interaction), member_of(interaction.user)
        with suppress(sqlite3.OperationalError):
            await self._database.write(lambda sql: names.refresh(sql, place.id, member))
