"""Statistics and leaderboards."""

from datetime import timedelta
from typing import Literal

import discord
from discord import app_commands

from yahtzee.rules import RULES

from ..errors import Refusal
from ..host import member as named_member
from ..match import NO_SERVER
from ..records import SKILL_GAMES
from ..storage import reports
from ..ui import standings, text
from ..ui.screen import Screen
from ..visit import Reply, Visit, post
from .options import Interaction, choices

_DAYS = {"all": None, "month": 30, "week": 7}


@app_commands.command(description="A member's record in this server")
@app_commands.describe(member="Whose record (default: yours)")
async def stats(interaction: Interaction, member: discord.User | None = None) -> None:
    def handle(visit: Visit) -> Reply:
        asker, sql, guild_id = visit.player, visit.sql, visit.guild_id
        if member is None or member.id == asker.id:
            return post(standings.stats(asker, reports.stats(sql, guild_id, asker.id), None))
        player = named_member(member)
        rival = asker, reports.head_to_head(sql, guild_id, player.id, asker.id)
        return post(standings.stats(player, reports.stats(sql, guild_id, player.id), rival))

    await interaction.client.answer(interaction, handle, read_only=True)


@app_commands.command(description="This server's top ten")
@app_commands.describe(
    board="best: highest score (default). skill: fewest points given away. daily: today's",
    period="all (default), the last 30 days, or the last 7",
    rules="Each rule set has its own boards",
)
@app_commands.choices(period=choices(_DAYS), rules=choices(RULES))
async def leaderboard(
    interaction: Interaction,
    board: Literal["best", "skill", "daily"] = "best",
    period: str = "all",
    rules: str | None = None,
) -> None:
    def handle(visit: Visit) -> Reply:
        if visit.guild_id == NO_SERVER:
            raise Refusal("Leaderboards belong to a server. Here, try `/yahtzee stats`.")
        if board == "daily":
            return post(_daily(visit))
        return post(_games(visit, board, _DAYS[period], rules or visit.default_rules.name))

    await interaction.client.answer(interaction, handle, read_only=True)


def _daily(visit: Visit) -> Screen:
    today = visit.now.date()
    ranking = reports.daily(visit.sql, visit.guild_id, today, visit.player.id)
    way_in = "To get on it, play `/yahtzee daily` here."
    title = text.daily_title(today)
    return standings.leaderboard(title, "New dice at midnight, UTC", ranking, way_in)


def _games(visit: Visit, board: str, days: int | None, rules: str) -> Screen:
    since = (visit.now - timedelta(days=days)).timestamp() if days else 0
    query = (visit.sql, visit.guild_id, rules, since, visit.player.id)
    scope = f"{rules.title()} rules · {f'last {days} days' if days else 'all time'}"
    games = "a game" if board == "best" else f"{SKILL_GAMES} games"
    way_in = f"To get on it, finish {games} of `/yahtzee start rules:{rules}` without hints."
    if board == "best":
        return standings.leaderboard("Best scores", scope, reports.best_scores(*query), way_in)
    title = "Fewest points given away per game"
    return standings.leaderboard(title, scope, reports.skill(*query), way_in, decimals=1)
