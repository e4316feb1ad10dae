"""Forget a member everywhere, or clear their records in one server."""

import discord
from discord import app_commands
from discord.ext import commands

from .core.bot import Interaction
from .core.context import Context, Redraw, Reply, post
from .core.feature import Feature, control
from .core.interactions import member_of
from .matches import referee
from .matches.match import Match
from .models.errors import Refusal
from .models.place import Access
from .storage import matches, names, results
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
            _require_manager(ctx)
            return post(view.confirm_clearing(member_of(member)))

        await interaction.client.respond(interaction, handle, read_only=True)

    @control("forget")
    def begin_forgetting(self, ctx: Context, control: Control) -> Reply:
        return Reply(whisper(view.DELETING), then=_forget_some)

    @control("clear")
    def clear(self, ctx: Context, control: Control) -> Reply:
        _require_manager(ctx)
        results.clear(ctx.sql, ctx.place.id, int(control.value))
        return Reply(whisper(view.CLEARED))


def _forget_some(ctx: Context) -> Reply:
    if batch := matches.of_member(ctx.sql, ctx.member.id, _MATCHES_A_TRANSACTION):
        loaded = filter(None, (referee.load(ctx, match_id) for match_id in batch))
        redraws = [_forget_in(ctx, match) for match in loaded]
        return Reply(elsewhere=tuple(filter(None, redraws)), then=_forget_some)
    names.erase(ctx.sql, ctx.member.id)
    ctx.sql.scrub = True
    return Reply(whisper(view.FORGOTTEN))


def _forget_in(ctx: Context, match: Match) -> Redraw | None:
    """If others were still playing, their message needs to show how things now stand."""
    user_id, there = ctx.member.id, ctx.at(match.place)
    results.erase(ctx.sql, results.Key(user_id, match.place.id, match.id))
    without = match.forget(there, user_id)
    if without is None:
        referee.delete(there, match)
        return None
    after = referee.advance(there, match, without)
    message_id = matches.message_id(ctx.sql, match.id)
    if message_id and any(match.slots().values()) and match.place.access >= Access.VIEW:
        return Redraw(match.place.channel_id, message_id, after.draw(there))
    return None


def _require_manager(ctx: Context) -> None:
    if not (ctx.place.is_server and ctx.is_manager):
        raise Refusal(view.MANAGERS_ONLY)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Privacy())
