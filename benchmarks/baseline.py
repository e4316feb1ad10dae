"""A bot with no engine and no database, which answers everything with one ready-made board."""

import os
from random import Random

import discord

from cogs.core.outbox.emojis import DIES, name_of
from cogs.core.outbox.render import to_edit
from cogs.core.place import Member
from cogs.core.ui.names import Names
from cogs.game.views import board

from .databases import game_after, place_of


class Baseline(discord.AutoShardedClient):
    async def setup_hook(self):
        emojis = {die: discord.PartialEmoji(name=name_of(die), id=10**18) for die in DIES}
        game = game_after(6, Random(1))
        member = Member(game.seat.player.id, "Player", "player")
        names = Names(game.players, {member.id: member})
        self.board = to_edit(board(10**18, game, names, place_of(1), ""), emojis)
        rows = self.board["view"].to_components()
        self.board["view"].to_components = lambda: rows  # So that its buttons are ready-made too.

    async def on_interaction(self, interaction):
        response = interaction.response
        await (response.edit_message if interaction.message else response.send_message)(
            **self.board
        )


if __name__ == "__main__":
    if "STAND_IN_PORT" not in os.environ:
        raise SystemExit("This is started by benchmarks.load.")
    bot = Baseline(
        intents=discord.Intents(guilds=True),
        allowed_mentions=discord.AllowedMentions.none(),
        max_messages=None,
    )
    bot.run(os.environ["DISCORD_TOKEN"], log_handler=None)
