"""The bot: it loads the features, and routes commands and clicks to them."""

import asyncio
import logging
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from yahtzee.dice import Roller

from . import fallbacks
from .feature import Feature, Route, Translator
from .outbox import emojis
from .outbox.outbox import Outbox
from .place import Host
from .responder import Responder
from .storage import outages
from .storage.database import Database
from .timers import Timers
from .ui.language import description
from .ui.screen import Control

log = logging.getLogger(__name__)


class YahtzeeBot(commands.AutoShardedBot):
    def __init__(self, database: Database, roll: Roller, host: Host) -> None:
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.database = database
        self._offline: set[int] = set()
        self._has_connected = False
        self._uploading: asyncio.Task[emojis.Emojis] | None = None
        self.outbox = Outbox(self, database)
        self._timers = Timers(self, database, self.outbox, roll)
        self.respond = Responder(database, self.outbox, self._timers, roll, host)
        self._routes = {"cancel": Route(fallbacks.cancel, read_only=True)}
        self._group = app_commands.Group(name="yahtzee", description=description("Play Yahtzee"))
        self.tree.add_command(self._group)
        self.tree.error(self._on_app_command_error)

    async def setup_hook(self) -> None:
        for name in _features():
            await self.load_extension(f"..{name}", package=__package__)
        user_installs = bool(self.application and self.application.user_integration_config)
        server_installs = bool(self.application and self.application.guild_integration_config)
        # A command may name only the kinds of install that the portal has on. One of them is.
        self._group.allowed_installs = app_commands.AppInstallationType(
            guild=server_installs or not user_installs, user=user_installs
        )
        self._group.allowed_contexts = app_commands.AppCommandContext(
            guild=True, dm_channel=True, private_channel=user_installs
        )
        await self.tree.set_translator(Translator())
        # Overwriting costs one request, as looking would, and no kind of change can be missed.
        await self.tree.sync()

    async def close(self) -> None:
        # Shielded, since discord.py cannot close again once its closing has been cancelled.
        await asyncio.shield(self._close())

    async def _close(self) -> None:
        await self.respond.finish()
        await self.note_connected()
        if self._uploading:
            self._uploading.cancel()
        await super().close()

    async def note_connected(self) -> None:
        """Call this every minute, so that after a crash it is known when the outage began."""
        if self._has_connected and not self._offline and not self.is_closed():
            now = discord.utils.utcnow().timestamp()
            with suppress(sqlite3.OperationalError):
                await self.database.write(lambda sql: outages.note_connected(sql, now))

    def wake_timers(self) -> None:
        """Call this every minute too, since their wait is wrong if the clock has been changed."""
        if self.is_ready():
            self._timers.wake()

    async def add_cog(self, cog: commands.Cog, /, **options: Any) -> None:
        routes = cog.routes() if isinstance(cog, Feature) else {}
        if taken := routes.keys() & self._routes.keys():
            raise ValueError(f"another feature already handles {', '.join(taken)}")
        await super().add_cog(cog, **options)
        self._routes |= routes
        if isinstance(cog, Feature):
            for command in cog.get_app_commands():
                self.tree.remove_command(command.name)
                self._group.add_command(command)

    async def remove_cog(self, name: str, /, **options: Any) -> commands.Cog | None:
        cog = await super().remove_cog(name, **options)
        if isinstance(cog, Feature):
            for command in cog.walk_app_commands():
                self._group.remove_command(command.name)
            for action in cog.routes():
                del self._routes[action]
        return cog

    async def on_ready(self) -> None:
        if self.is_closed():  # discord.py waits a moment before it sends this event.
            return
        self._uploading = asyncio.create_task(emojis.install(self))
        self.outbox.renderer.emojis = await self._uploading or self.outbox.renderer.emojis
        self._has_connected = True
        await self.note_connected()
        await self._timers.retry_all()
        log.info(
            "Ready as %s (servers: %d, shards: %s)", self.user, len(self.guilds), self.shard_count
        )
        self.dispatch("serving")

    async def on_shard_disconnect(self, shard_id: int) -> None:
        if shard_id not in self._offline and not self.is_closed():
            self._offline.add(shard_id)
            log.info("Lost the connection to Discord (shard %d), and trying again", shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        was_offline = shard_id in self._offline
        self._has_connected = True
        self._offline.discard(shard_id)
        await self.note_connected()
        if was_offline:
            log.info("Connected to Discord again (shard %d)", shard_id)
            await self._timers.retry_all()

    on_shard_connect = on_shard_resumed

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Route clicks by their custom_id.

        discord.py's DynamicItem could do that, but it ignores a click on a button that an edit
        has just removed, and the member would get no answer.
        """
        if interaction.type is not discord.InteractionType.component:
            return
        data: Any = interaction.data
        if control := Control.parse(data["custom_id"], data.get("values", ())):
            route = self._routes.get(control.action, Route(fallbacks.unknown_action))
            await self.respond(
                interaction,
                lambda ctx: route.handler(ctx, control),
                read_only=route.read_only,
                checks_channels=route.checks_channels,
                control=control,
            )

    async def _on_app_command_error(
        self, interaction: discord.Interaction, error: Exception
    ) -> None:
        await self.respond(interaction, lambda ctx: fallbacks.explain(error), read_only=True)


def _features() -> list[str]:
    """Each file beside `core` is a feature, and so is each folder that has a `cog.py`."""
    top = Path(__file__).parents[1]
    files = [file.stem for file in top.glob("[a-z]*.py")]
    return sorted([*files, *(f"{file.parent.name}.cog" for file in top.glob("[a-z]*/cog.py"))])
