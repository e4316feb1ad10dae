"""`/yahtzee setup`: a server's daily channel and default rules."""

import discord
from discord import app_commands
from discord.ext import commands

from yahtzee.rules import Rules
from yahtzee.rulesets import RULES

from .core.bot import Interaction
from .core.context import Context, Reply, post
from .core.errors import Refusal
from .core.feature import Feature, choices, control
from .core.matches import referee
from .core.place import Access
from .core.storage import places
from .core.ui import text
from .core.ui.screen import Button, Control, Embed, Screen
from .daily.post import DailyPost, find_post

SETUP = "With Manage Server: see or change this server's settings"
SETUP_OPTIONS = {
    "channel": "Where the daily is posted each day",
    "rules": "For games, tournaments and leaderboards that name none",
}
MANAGERS_ONLY = "Settings belong to a server, and take the Manage Server permission."
PERMISSIONS = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "embed_links": "Embed Links",
}


class Server(Feature):
    @app_commands.command(name="setup", description=SETUP)
    @app_commands.describe(**SETUP_OPTIONS)
    @app_commands.choices(rules=choices(RULES))
    async def set_up(
        self,
        interaction: Interaction,
        channel: discord.TextChannel | None = None,
        rules: str | None = None,
    ) -> None:
        obstacle = channel and _obstacle(channel)

        def handle(ctx: Context) -> Reply:
            ctx.require_manager(MANAGERS_ONLY)
            if obstacle:
                raise Refusal(obstacle)
            if rules:
                places.save_rules(ctx.sql, ctx.place.id, rules)
            if channel:
                _post_daily_in(ctx, channel.id)
            return post(_settings(ctx))

        await interaction.client.respond(interaction, handle)

    @control("daily_off")
    def turn_daily_off(self, ctx: Context, control: Control) -> Reply:
        ctx.require_manager(MANAGERS_ONLY)
        if current := find_post(ctx, ctx.place.id):
            referee.delete(ctx, current)
        return Reply(_settings(ctx))


def _obstacle(channel: discord.TextChannel) -> str | None:
    """Why the daily cannot be posted there, if it cannot."""
    may = channel.permissions_for(channel.guild.me)
    missing = next((name for name in PERMISSIONS if not getattr(may, name)), None)
    return missing and missing_permission(missing, channel.id)


def _post_daily_in(ctx: Context, channel_id: int) -> None:
    current, today = find_post(ctx, ctx.place.id), ctx.now.date()
    place = ctx.place._replace(channel_id=channel_id, access=Access.POST)
    if current and current.place == place and current.day == today:
        referee.advance(ctx, current, current.redrawn(ctx))  # In case it has been deleted.
        return
    if current:
        referee.delete(ctx, current)
    match_id, now = referee.new_id(ctx), ctx.now.timestamp()
    referee.begin(ctx, DailyPost(match_id, place, drawn_at=now, day=today, played_on=today))


def _settings(ctx: Context) -> Screen:
    current = find_post(ctx, ctx.place.id)
    return settings(current.place.channel_id if current else None, ctx.default_rules)


def missing_permission(name: str, channel_id: int) -> str:
    return f"I cannot post in <#{channel_id}>: I lack the **{PERMISSIONS[name]}** permission there."


def settings(daily_channel: int | None, rules: Rules) -> Screen:
    body = text.lines(
        f"The daily is posted in <#{daily_channel}>."
        if daily_channel
        else "The daily is not posted.",
        f"The default rules are `{rules.name}`.",
    )
    embed = Embed(
        "This server's settings", body, footer="Change them with /yahtzee setup's options"
    )
    off = [Button("Stop posting the daily", Control("daily_off"))] if daily_channel else []
    return Screen("", [embed], [off], private=True)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Server())
