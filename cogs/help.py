"""The help."""

from discord import app_commands
from discord.ext import commands

from yahtzee.rulesets import RULES

from .core.bot import Interaction
from .core.context import Context, Reply, post
from .core.feature import Feature, control
from .views import help as view
from .views.screen import Control


class Help(Feature):
    @app_commands.command(description=view.HELP)
    async def help(self, interaction: Interaction) -> None:
        await interaction.client.respond(
            interaction, lambda ctx: post(view.manual(ctx.default_rules)), read_only=True
        )

    @control("help", read_only=True)
    def other_rules(self, ctx: Context, control: Control) -> Reply:
        return Reply(view.manual(RULES[control.value]))


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Help())
