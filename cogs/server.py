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
from .core.storage import outbox, places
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
            return post(_settings(ctx, interaction.guild))

        await interaction.client.respond(interaction, handle)

    @control("daily_off")
    def turn_daily_off(self, ctx: Context, control: Control) -> Reply:
        ctx.require_manager(MANAGERS_ONLY)
        if current := find_post(ctx, ctx.place.id):
            referee.advance(ctx, current, current.moved(ctx, 0))
        return Reply(_settings(ctx, None))


def _obstacle(channel: discord.TextChannel) -> str | None:
    """Why the daily cannot be posted there, if it cannot."""
    may = channel.permissions_for(channel.guild.me)
    missing = next((name for name in PERMISSIONS if not getattr(may, name)), None)
    return missing and missing_permission(missing, channel.id)


def _post_daily_in(ctx: Context, channel_id: int) -> None:
    if current := find_post(ctx, ctx.place.id):
        referee.advance(ctx, current, current.moved(ctx, channel_id))
        return
    today, place = ctx.now.date(), ctx.place._replace(channel_id=channel_id, access=Access.POST)
    first = DailyPost(
        referee.new_id(ctx),
        place,
        drawn_at=ctx.now.timestamp(),
        day=today,
        played_on=today,
        opens_month=today.day == 1,
    )
    referee.begin(ctx, first)


def _settings(ctx: Context, server: discord.Guild | None) -> Screen:
    current = find_post(ctx, ctx.place.id)
    if not current or current.place.is_gone:
        return settings("The daily is not posted.", ctx.default_rules, can_stop=False)
    channel_id = current.place.channel_id
    channel = server and server.get_channel(channel_id)
    if not isinstance(channel, discord.TextChannel):
        state = "I cannot post the daily: its channel is gone. Pick another."
    elif obstacle := _obstacle(channel):
        state = obstacle
    elif current.id not in ctx.effects.queued and outbox.load(ctx.sql, current.id):
        state = f"The daily's post has not reached <#{channel_id}>. To try now, pick it again."
    else:
        state = f"The daily is posted in <#{channel_id}>."
    return settings(state, ctx.default_rules, can_stop=True)


def missing_permission(name: str, channel_id: int) -> str:
    return f"I cannot post in <#{channel_id}>: I lack the **{PERMISSIONS[name]}** permission there."


def settings(daily: str, rules: Rules, *, can_stop: bool) -> Screen:
    body = text.lines(daily, f"The default rules are `{rules.name}`.")
    embed = Embed(
        "This server's settings", body, footer="Change them with /yahtzee setup's options"
    )
    off = [Button("Stop posting the daily", Control("daily_off"))] if can_stop else []
    return Screen("", [embed], [off], private=True)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Server())
