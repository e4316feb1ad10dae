"""The bot: its start-up, and the routing of commands and clicks to the features."""

import asyncio
import logging
from typing import Any

import discord

from yahtzee.rules import RULES
from yahtzee.solver.advisor import advisor

from . import emojis, features
from .host import Host, explained
from .storage import dailies
from .ui.screen import Control

log = logging.getLogger(__name__)


class YahtzeeBot(Host):
    async def setup_hook(self) -> None:
        log.info("Database: %s", self.database.path)
        today = discord.utils.utcnow().date()
        await self.database.write(lambda sql: dailies.expire_spent(sql, today))
        for rules in RULES.values():
            await asyncio.to_thread(advisor, rules)
        self.tree.add_command(features.YAHTZEE)
        self.tree.error(self._on_command_error)
        # Overwriting costs one request, as looking would, and no kind of change can be missed.
        await self.tree.sync()
        invite = discord.utils.oauth_url(
            self.application_id or 0, permissions=discord.Permissions()
        )
        log.info("Invite the bot to a server: %s", invite)

    async def on_ready(self) -> None:
        self.courier.emojis = await emojis.install(self) or self.courier.emojis
        log.info(
            "Ready as %s (servers: %d, shards: %s)", self.user, len(self.guilds), self.shard_count
        )

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        # Unlike a DynamicItem, this also hears of a control that has just left its message.
        if interaction.type is discord.InteractionType.component:
            data: Any = interaction.data
            control = Control.parse(data["custom_id"], *data.get("values", ()))
            handler, read_only = features.route(control)
            await self.answer(interaction, handler, read_only=read_only)

    async def _on_command_error(self, interaction: discord.Interaction, error: Exception) -> None:
        await self.courier.deliver(interaction, explained(error))
