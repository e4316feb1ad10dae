"""Keep the results, and show them as a member's statistics or a server's leaderboards."""

from dataclasses import replace
from datetime import timedelta
from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from yahtzee.rulesets import OFFICIAL, RULES

from ..core.bot import Interaction
from ..core.context import Context, Reply, post
from ..core.errors import Refusal
from ..core.feature import Feature, choices, control
from ..core.interactions import member_of
from ..core.matches import referee
from ..core.matches.match import Match
from ..core.matches.transaction import Transaction
from ..core.storage import results, secret
from ..core.storage.results import Finish
from ..core.ui.screen import Control, Screen, whisper
from ..daily import queries as dailies
from ..daily.match import DailyMatch
from ..daily.queries import DAY
from . import leaderboards, queries, stats
from .leaderboards import DAYS, Choice


class Records(Feature):
    @app_commands.command(description=leaderboards.LEADERBOARD)
    @app_commands.describe(**leaderboards.LEADERBOARD_OPTIONS)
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
                raise Refusal(leaderboards.SERVERS_ONLY)
            chosen = Choice(
                board, period or leaderboards.first_period(board), rules or ctx.default_rules.name
            )
            if board == "daily" and rules not in (None, OFFICIAL.name):
                return post(_draw(ctx, chosen), whisper(leaderboards.DAILY_IS_OFFICIAL))
            return post(_draw(ctx, chosen))

        await interaction.client.respond(interaction, handle, read_only=True)

    @control("leaderboard", read_only=True)
    def switch(self, ctx: Context, control: Control) -> Reply:
        """In private, so that the one in the channel stays as it was asked for."""
        return ctx.show(replace(_draw(ctx, Choice(*control.value.split("."))), private=True))

    @app_commands.command(name="stats", description=stats.STATS)
    @app_commands.describe(**stats.STATS_OPTIONS)
    async def show_stats(
        self, interaction: Interaction, member: discord.User | None = None
    ) -> None:
        def handle(ctx: Context) -> Reply:
            asker, sql, place_id = ctx.member, ctx.sql, ctx.place.id
            own = member is None or member.id == asker.id
            if not ctx.place.is_server:
                if not own:
                    raise Refusal(stats.OWN_RECORD_ONLY)
                return post(stats.everywhere(queries.of_member(sql, None, asker.id)))
            if member is None or own:
                return post(
                    stats.in_server(asker, queries.of_member(sql, place_id, asker.id), None)
                )
            other = member_of(member)
            rival = asker, queries.head_to_head(sql, place_id, other.id, asker.id)
            return post(stats.in_server(other, queries.of_member(sql, place_id, other.id), rival))

        await interaction.client.respond(interaction, handle, read_only=True)

    def on_finish(self, tx: Transaction, match: Match, finish: Finish) -> None:
        results.write(tx.sql, match.place.id, finish, tx.now)

    def on_forget(self, tx: Transaction, user_id: int) -> None:
        results.erase(tx.sql, user_id)

    def on_clear(self, tx: Transaction, user_id: int) -> None:
        results.clear(tx.sql, tx.place.id, user_id)


def _draw(ctx: Context, chosen: Choice) -> Screen:
    sql, place_id, asker, today = ctx.sql, ctx.place.id, ctx.member.id, ctx.now.date()
    if chosen.period not in DAYS:
        day = today if chosen.period == "today" else today - DAY
        ranking = dailies.standings(sql, place_id, day, asker)
        way_in = _way_onto_todays(ctx) if day == today else ""
        return leaderboards.one_daily(chosen, ranking, ctx.names(ranking.players), day, way_in)
    days = DAYS[chosen.period]
    since = ctx.now - timedelta(days=days) if days else None
    if chosen.board == "daily":
        ranking = dailies.days_won(sql, place_id, since and since.date(), today, asker)
        return leaderboards.days_won(chosen, ranking, ctx.names(ranking.players))
    query = sql, place_id, chosen.rules, since.timestamp() if since else 0, asker
    if chosen.board == "skill":
        ranking = queries.skill(*query)
        return leaderboards.skill(
            chosen, ranking, ctx.names(ranking.players), queries.ranked_games(*query)
        )
    ranking = queries.best_scores(*query)
    return leaderboards.best(chosen, ranking, ctx.names(ranking.players))


def _way_onto_todays(ctx: Context) -> str:
    today, user_id = ctx.now.date(), ctx.member.id
    match = referee.load_as(ctx, dailies.match_id(ctx.sql, user_id, today), DailyMatch)
    if match is None:
        return "" if secret.is_spent(ctx.sql, str(today), user_id) else leaderboards.PLAY_THE_DAILY
    if not match.game.over:
        return leaderboards.FINISH_THE_DAILY
    listed = ctx.place.id in dailies.places(ctx.sql, user_id, today)
    return leaderboards.LIST_THE_DAILY if match.verdicts and not listed else ""


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Records())
