"""The help."""

from discord import app_commands
from discord.ext import commands

from .core.bot import Interaction
from .core.context import post
from .core.feature import Feature
from .views import help as view


class Help(Feature):
    @app_commands.command(description=view.HELP)
    async def help(self, interaction: Interaction) -> None:
        await interaction.client.respond(interaction, lambda _: post(view.manual()), read_only=True)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Help())
