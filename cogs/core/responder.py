"""The way of every command and click: one transaction, then the answer."""

import asyncio
import sqlite3
from contextlib import suppress
from functools import partial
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
                    reply = await self._reply(interaction, pending, read_only, control)
                except Exception as error:
                    reply = fallbacks.explain(error)
                await self._delivery.deliver(interaction, reply)
                pending = reply.then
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

    async def _reply(
        self,
        interaction: discord.Interaction,
        handler: Handler,
        read_only: bool,
        control: Control | None,
    ) -> Reply:
        if self._stopping:
            raise Refusal(refusals.RESTARTING)
        try:
            return await self._transact(interaction, handler, read_only)
        except fallbacks.TURNED_DOWN as error:
            if not (control and interaction.message):
                raise
            private = interaction.message.flags.ephemeral
            handler = partial(fallbacks.catch_up, control=control, error=error, on_private=private)
            return await self._transact(interaction, handler, read_only=False)

    async def _transact(
        self, interaction: discord.Interaction, handler: Handler, read_only: bool
    ) -> Reply:
        place, member = place_of(interaction), member_of(interaction.user)
        now, is_manager = discord.utils.utcnow(), interaction.permissions.manage_guild

        def refresh_name(sql: Sql) -> None:
            names.refresh(sql, place.id, member)

        def work(sql: Sql) -> Reply:
            if not read_only:
                refresh_name(sql)
            rules = self._default_rules
            return handler(Context(sql, place, now, self._roll, member, is_manager, rules))

        if not read_only:
            return await self._database.write(work)
        with suppress(sqlite3.OperationalError):  # A report is still worth having without it.
            await self._database.write(refresh_name)
        return await self._database.read(work)
