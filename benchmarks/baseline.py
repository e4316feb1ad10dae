"""A bot with no engine and no database, which answers everything with one ready-made board."""

import os
from random import Random

import discord

from cogs.emojis import DIES, name_of
from cogs.match import Match
from cogs.payload import to_edit
from cogs.ui.board import board

from .databases import game_after


class Baseline(discord.AutoShardedClient):
    async def setup_hook(self):
        emojis = {die: discord.PartialEmoji(name=name_of(die), id=10**18) for die in DIES}
        self.board = to_edit(board(Match(10**18, 1, 1, game_after(6, Random(1)), {})), emojis)
        rows = self.board["view"].to_components()
        self.board["view"].to_components = lambda: rows  # Not even that work is done again.

    async def on_interaction(self, interaction):
        response = interaction.response
        await (response.edit_message if interaction.message else response.send_message)(
            **self.board
        )


if __name__ == "__main__":
    if "STAND_IN_PORT" not in os.environ:
        raise SystemExit("This is started by benchmarks.load.")
    bot = Baseline(intents=discord.Intents(guilds=True), max_messages=None)
    bot.run(os.environ["DISCORD_TOKEN"], log_handler=None)
