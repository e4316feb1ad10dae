"""Forget a member everywhere, or clear their records in one server."""

import discord
from discord import app_commands
from discord.ext import commands

from .core.bot import Interaction
from .core.context import Context, Reply, post
from .core.feature import Feature, control
from .core.interactions import member_of
from .core.matches import referee
from .core.storage import invitations, matches, names
from .core.storage.database import erase_traces
from .core.ui.screen import Control, whisper
from .views import privacy as view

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
        for listener in ctx.listeners:
            listener.on_clear(ctx, int(control.value))
        return Reply(whisper(view.CLEARED))


def _forget_some(ctx: Context) -> Reply:
    user_id = ctx.member.id
    if batch := matches.of_member(ctx.sql, user_id, _MATCHES_A_TRANSACTION):
        for match in filter(None, (referee.load(ctx, match_id) for match_id in batch)):
            referee.forget(ctx.at(match.place), match, user_id)
        return Reply(then=_forget_some)
    for listener in ctx.listeners:
        listener.on_forget(ctx, user_id)
    invitations.erase(ctx.sql, user_id)
    names.erase(ctx.sql, user_id)
    erase_traces(ctx.sql)
    return Reply(whisper(view.FORGOTTEN))


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Privacy())
