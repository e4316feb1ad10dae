"""`/yahtzee games`: all that a member has unfinished, everywhere, and what they have finished."""

from discord import app_commands
from discord.ext import commands

from ..core.bot import Interaction
from ..core.context import Context, Reply, post
from ..core.errors import Refusal
from ..core.feature import Feature, control
from ..core.matches import referee
from ..core.matches.board import finished_cards
from ..core.matches.match import PlayedMatch
from ..core.storage import matches
from ..core.ui.screen import Control, Screen
from ..views import history
from . import views as view


class GameList(Feature):
    @app_commands.command(description=view.GAMES)
    async def games(self, interaction: Interaction) -> None:
        await interaction.client.respond(
            interaction, lambda ctx: post(_page(ctx, 0)), read_only=True
        )

    @control("games", read_only=True)
    def turn_page(self, ctx: Context, control: Control) -> Reply:
        return Reply(_page(ctx, int(control.value)))

    @control("history", read_only=True)
    def look_back(self, ctx: Context, control: Control) -> Reply:
        number, size = int(control.value), history.A_PAGE
        found = finished_cards(ctx, ctx.member.id, size + 1, skip=number * size)
        shown = [
            history.Finished(
                match.id,
                match.title,
                match.game,
                match.game.require_seat(ctx.member.id),
                ctx.for_names_in(match.place).names(match.game.players),
                matches.created_at(match.id),
            )
            for match in found[:size]
        ]
        return Reply(history.page(shown, number, has_more=len(found) > size))

    @control("show_again")
    def show_again(self, ctx: Context, control: Control) -> Reply:
        match = referee.load(ctx, int(control.value))
        if not match or ctx.member.id not in match.slots() or not ctx.is_in_channel_of(match.place):
            raise Refusal(view.GONE)
        return Reply(_page(ctx, 0), (match.draw(ctx),))


def _page(ctx: Context, number: int) -> Screen:
    entries = [
        view.Entry(
            match.id,
            match.summary(ctx.for_names_in(match.place), ctx.member.id),
            match.place,
            matches.message_id(ctx.sql, match.id),
            ctx.is_in_channel_of(match.place),
        )
        for match in referee.find(ctx, ctx.member.id, None, PlayedMatch)
    ]
    entries.sort(key=lambda entry: (not entry.summary.waits_for_you, entry.summary.idle_since))
    return view.page(entries, number)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(GameList())
