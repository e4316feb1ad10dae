"""The daily: one private game a day, on the same dice for everyone."""

import discord
from discord import app_commands

from .core.bot import Interaction, YahtzeeBot
from .core.context import Context, Reply, post
from .core.feature import Feature, control
from .matches import referee
from .matches.daily import DAILY_SLOT, DailyMatch
from .models.errors import Outdated, Refusal
from .storage import dailies
from .views import daily as view
from .views.screen import Control, whisper


class Daily(Feature):
    @app_commands.command(description=view.DAILY)
    async def daily(self, interaction: Interaction) -> None:
        await interaction.client.respond(interaction, _open)

    @control("share")
    def share(self, ctx: Context, control: Control) -> Reply:
        match = ctx.load(control, DailyMatch)
        seat = match.game.seats[match.game.require_seat(ctx.member.id)]
        if not seat.card.full:
            raise Outdated
        streak = dailies.streak(ctx.sql, ctx.member.id, match.day)
        shared = view.shared(match.id, seat, match.day, streak, ctx.names([seat.player]))
        return Reply(match.draw(ctx), (shared,))


def _open(ctx: Context) -> Reply:
    today, player = ctx.now.date(), ctx.enrol(ctx.member)
    dailies.expire_spent(ctx.sql, today)
    todays = referee.load_as(ctx, dailies.match_id(ctx.sql, player.id, today), DailyMatch)
    match = next(iter(referee.find(ctx, player.id, DAILY_SLOT, DailyMatch)), todays)
    if match is None:
        if dailies.is_spent(ctx.sql, player.id, today):
            raise Refusal(view.TRY_SPENT)
        match = referee.begin(ctx, DailyMatch.start(ctx, referee.new_id(ctx), player))
    dailies.list_in(ctx.sql, ctx.place.id, player.id, match.day)
    screen = match.draw(ctx)
    return post(screen) if match.day == today else post(screen, whisper(view.EARLIER_DAY))


async def setup(bot: YahtzeeBot) -> None:
    today = discord.utils.utcnow().date()
    await bot.database.write(lambda sql: dailies.expire_spent(sql, today))
    await bot.add_cog(Daily())
