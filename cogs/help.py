"""The help."""

from discord import app_commands

from .core.bot import Interaction, YahtzeeBot
from .core.context import Context, Reply, post
from .core.feature import Feature, control
from .core.place import HostInfo
from .core.ui.screen import Control
from .views import help as view


class Help(Feature):
    def __init__(self, host: HostInfo) -> None:
        self._host = host

    @app_commands.command(description=view.HELP)
    async def help(self, interaction: Interaction) -> None:
        await interaction.client.respond(
            interaction,
            lambda ctx: post(view.page(view.FIRST_PAGE, ctx.default_rules, self._host)),
            read_only=True,
        )

    @control("help", read_only=True)
    def turn_page(self, ctx: Context, control: Control) -> Reply:
        return Reply(view.page(control.value, ctx.default_rules, self._host))


async def setup(bot: YahtzeeBot) -> None:
    await bot.add_cog(Help(bot.host))
