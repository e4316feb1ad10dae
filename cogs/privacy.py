"""Forget a member everywhere, or clear their records in one server."""

import discord
from discord import app_commands
from discord.ext import commands

from .core.bot import Interaction
from .core.context import Context, Reply, post
from .core.feature import Feature, control
from .core.interactions import member_of
from .matches import referee
from .matches.daily_post import redraw_posts
from .matches.match import Match
from .storage import invitations, matches, names, results
from .storage.database import erase_traces
from .views import privacy as view
from .views.screen import Control, whisper

_MATCHES_A_TRANSACTION = 10


class Privacy(Feature):
    @app_commands.command(description=view.FORGET)
    @app_commands.describe(**view.FORGET_OPTIONS)
    async def forget(self, interaction: Interaction, member: discord.User | None = None) -> None:
        def handle(ctx: Context) -> Reply:
            if member is None:
                return post(view.confirm_forgetting())
            ctx.require_manager(view.MANAGERS_ONLY)
            return post(view.confirm_clearing(member_of(member)))

        await interaction.client.respond(interaction, handle, read_only=True)

    @control("forget")
    def begin_forgetting(self, ctx: Context, control: Control) -> Reply:
        return Reply(whisper(view.DELETING), then=_forget_some)

    @control("clear")
    def clear(self, ctx: Context, control: Control) -> Reply:
        ctx.require_manager(view.MANAGERS_ONLY)
        results.clear(ctx.sql, ctx.place.id, int(control.value))
        redraw_posts(ctx, [ctx.place.id])
        return Reply(whisper(view.CLEARED))


def _forget_some(ctx: Context) -> Reply:
    if batch := matches.of_member(ctx.sql, ctx.member.id, _MATCHES_A_TRANSACTION):
        for match_id in batch:
            if match := referee.load(ctx, match_id):
                _forget_in(ctx, match)
        return Reply(then=_forget_some)
    invitations.erase(ctx.sql, ctx.member.id)
    results.erase(ctx.sql, ctx.member.id)
    names.erase(ctx.sql, ctx.member.id)
    erase_traces(ctx.sql)
    return Reply(whisper(view.FORGOTTEN))


def _forget_in(ctx: Context, match: Match) -> None:
    user_id, there = ctx.member.id, ctx.at(match.place)
    if without := match.forget(there, user_id):
        referee.advance(there, match, without)
    else:
        referee.delete(there, match)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Privacy())
