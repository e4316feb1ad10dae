"""Statistics and leaderboards."""

from datetime import timedelta
from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from yahtzee.rules import Rules
from yahtzee.rulesets import RULES

from .core.bot import Interaction
from .core.context import Context, Reply, post
from .core.feature import Feature, choices
from .core.interactions import member_of
from .models.errors import Refusal
from .storage import stats
from .views import stats as view
from .views.screen import Screen

_DAYS = {"all": None, "month": 30, "week": 7}


class Stats(Feature):
    @app_commands.command(name="stats", description=view.STATS)
    @app_commands.describe(**view.STATS_OPTIONS)
    async def record(self, interaction: Interaction, member: discord.User | None = None) -> None:
        def handle(ctx: Context) -> Reply:
            asker, sql, place_id = ctx.member, ctx.sql, ctx.place.id
            own = member is None or member.id == asker.id
            if not ctx.place.is_server:
                if not own:
                    raise Refusal(view.OWN_RECORD_ONLY)
                return post(view.record_everywhere(stats.record(sql, None, asker.id)))
            if member is None or own:
                return post(view.record(asker, stats.record(sql, place_id, asker.id), None))
            other = member_of(member)
            rival = asker, stats.head_to_head(sql, place_id, other.id, asker.id)
            return post(view.record(other, stats.record(sql, place_id, other.id), rival))

        await interaction.client.respond(interaction, handle, read_only=True)

    @app_commands.command(description=view.LEADERBOARD)
    @app_commands.describe(**view.LEADERBOARD_OPTIONS)
    @app_commands.choices(period=choices(_DAYS), rules=choices(RULES))
    async def leaderboard(
        self,
        interaction: Interaction,
        board: Literal["best", "skill", "daily"] = "best",
        period: str = "all",
        rules: str | None = None,
    ) -> None:
        def handle(ctx: Context) -> Reply:
            if not ctx.place.is_server:
                raise Refusal(view.SERVERS_ONLY)
            show = {"best": _best, "skill": _skill, "daily": _daily}[board]
            return post(show(ctx, RULES[rules] if rules else ctx.default_rules, _DAYS[period]))

        await interaction.client.respond(interaction, handle, read_only=True)


def _best(ctx: Context, rules: Rules, days: int | None) -> Screen:
    ranking = stats.best_scores(ctx.sql, ctx.place.id, rules.name, _since(ctx, days), ctx.member.id)
    return view.best_scores(ranking, ctx.names(ranking.players), rules, days)


def _skill(ctx: Context, rules: Rules, days: int | None) -> Screen:
    ranking = stats.skill(ctx.sql, ctx.place.id, rules.name, _since(ctx, days), ctx.member.id)
    return view.skill(ranking, ctx.names(ranking.players), rules, days)


def _daily(ctx: Context, rules: Rules, days: int | None) -> Screen:
    ranking = stats.daily(ctx.sql, ctx.place.id, ctx.now.date(), ctx.member.id)
    return view.daily(ranking, ctx.names(ranking.players), ctx.now.date())


def _since(ctx: Context, days: int | None) -> float:
    return (ctx.now - timedelta(days=days)).timestamp() if days else 0


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Stats())
