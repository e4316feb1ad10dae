"""A server's leaderboards."""

from dataclasses import replace
from datetime import timedelta
from typing import Literal

from discord import app_commands
from discord.ext import commands

from yahtzee.rulesets import OFFICIAL, RULES

from ..core.bot import Interaction
from ..core.context import Context, Reply, post
from ..core.errors import Refusal
from ..core.feature import Feature, choices, control
from ..core.matches import referee
from ..core.storage import rankings, secret
from ..core.ui.screen import Control, Screen, whisper
from ..daily import queries as dailies
from ..daily.match import DailyMatch
from ..models.days import DAY
from . import leaderboards as view
from .leaderboards import DAYS, Choice


class Leaderboards(Feature):
    @app_commands.command(description=view.LEADERBOARD)
    @app_commands.describe(**view.LEADERBOARD_OPTIONS)
    @app_commands.choices(period=choices(DAYS), rules=choices(RULES))
    async def leaderboard(
        self,
        interaction: Interaction,
        board: Literal["best", "skill", "daily"] = "best",
        period: str | None = None,
        rules: str | None = None,
    ) -> None:
        def handle(ctx: Context) -> Reply:
            if not ctx.place.is_server:
                raise Refusal(view.SERVERS_ONLY)
            chosen = Choice(
                board, period or view.first_period(board), rules or ctx.default_rules.name
            )
            if board == "daily" and rules not in (None, OFFICIAL.name):
                return post(_draw(ctx, chosen), whisper(view.DAILY_IS_OFFICIAL))
            return post(_draw(ctx, chosen))

        await interaction.client.respond(interaction, handle, read_only=True)

    @control("leaderboard", read_only=True)
    def switch(self, ctx: Context, control: Control) -> Reply:
        """In private, so that the one in the channel stays as it was asked for."""
        return ctx.show(replace(_draw(ctx, Choice(*control.value.split("."))), private=True))


def _draw(ctx: Context, chosen: Choice) -> Screen:
    sql, place_id, asker, today = ctx.sql, ctx.place.id, ctx.member.id, ctx.now.date()
    if chosen.period not in DAYS:
        day = today if chosen.period == "today" else today - DAY
        ranking = rankings.daily(sql, place_id, day, asker)
        way_in = _way_onto_todays(ctx) if day == today else ""
        return view.one_daily(chosen, ranking, ctx.names(ranking.players), day, way_in)
    days = DAYS[chosen.period]
    since = ctx.now - timedelta(days=days) if days else None
    if chosen.board == "daily":
        ranking = rankings.days_won(sql, place_id, since and since.date(), today, asker)
        return view.days_won(chosen, ranking, ctx.names(ranking.players))
    query = sql, place_id, chosen.rules, since.timestamp() if since else 0, asker
    if chosen.board == "skill":
        ranking = rankings.skill(*query)
        return view.skill(
            chosen, ranking, ctx.names(ranking.players), rankings.ranked_games(*query)
        )
    ranking = rankings.best_scores(*query)
    return view.best(chosen, ranking, ctx.names(ranking.players))


def _way_onto_todays(ctx: Context) -> str:
    today, user_id = ctx.now.date(), ctx.member.id
    match = referee.load_as(ctx, dailies.match_id(ctx.sql, user_id, today), DailyMatch)
    if match is None:
        return "" if secret.is_spent(ctx.sql, str(today), user_id) else view.PLAY_THE_DAILY
    if not match.game.over:
        return view.FINISH_THE_DAILY
    listed = ctx.place.id in dailies.places(ctx.sql, user_id, today)
    return view.LIST_THE_DAILY if match.verdicts and not listed else ""


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Leaderboards())
