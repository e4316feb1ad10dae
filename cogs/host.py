"""The way of every command and click: one transaction, then the answer."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import discord
from discord.ext import commands

from yahtzee.dice import Roller
from yahtzee.errors import IllegalMove
from yahtzee.players import Player
from yahtzee.rules import Rules

from .courier import Courier
from .errors import Refusal
from .match import NO_SERVER
from .storage.database import Database, Sql
from .ui import refusals, text
from .ui.screen import whisper
from .visit import Handler, Reply, Visit, post

log = logging.getLogger(__name__)

_FINISHING_SECONDS = 3


class Host(commands.AutoShardedBot):
    def __init__(self, database: Database, default_rules: Rules, roll: Roller) -> None:
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.database = database
        self.courier = Courier(database)
        self._default_rules = default_rules
        self._roll = roll
        self._under_way: set[asyncio.Task[Any] | None] = set()
        self._stopping = False

    async def answer(
        self, interaction: discord.Interaction, handler: Handler, *, read_only: bool = False
    ) -> None:
        """Run the handler in a transaction, on the database's thread, and deliver its reply."""
        if self.is_closed():
            return
        transact = self.database.read if read_only else self.database.write
        self._under_way.add(task := asyncio.current_task())
        try:
            pending: Handler | None = handler
            while pending:
                try:
                    if self._stopping:
                        raise Refusal(refusals.RESTARTING)
                    reply = await transact(self._visiting(interaction, pending))
                except Exception as error:
                    reply = explained(error)
                await self.courier.deliver(interaction, reply)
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

    def _visiting(
        self, interaction: discord.Interaction, handler: Handler
    ) -> Callable[[Sql], Reply]:
        visit = partial(
            Visit,
            id=interaction.id,
            player=player_of(interaction.user),
            guild_id=interaction.guild_id or NO_SERVER,
            channel_id=interaction.channel_id or 0,
            now=discord.utils.utcnow(),
            is_manager=interaction.permissions.manage_guild,
            default_rules=self._default_rules,
            roll=self._roll,
        )
        return lambda sql: handler(visit(sql))


def player_of(user: discord.abc.User) -> Player:
    return Player(user.id, text.stored_name(user.display_name))


def member(user: discord.abc.User) -> Player:
    """Someone named in a command, who has to be able to play here."""
    if user.bot:
        raise Refusal("Bots don't play. For a computer opponent, use `/yahtzee start computer:`.")
    if not isinstance(user, discord.Member):
        raise Refusal("You can name another player only in a server that you are both in.")
    return player_of(user)


def explained(error: Exception) -> Reply:
    if isinstance(error, Refusal):
        return post(whisper(str(error)))
    if isinstance(error, IllegalMove):
        return post(whisper(refusals.explain(error)))
    if isinstance(error, sqlite3.OperationalError):
        log.error("The database failed, and the move was not made: %s", error)
        return post(whisper(refusals.NOT_SAVED))
    log.error("Unexpected error", exc_info=error)
    return post(whisper(refusals.APOLOGY))
