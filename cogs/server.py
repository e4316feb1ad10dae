"""`/yahtzee setup`: a server's daily channel, default rules and language."""

from dataclasses import replace

import discord
from discord import app_commands
from discord.ext import commands

from yahtzee.rulesets import RULES

from .core.context import Context, Reply, post
from .core.errors import Refusal
from .core.feature import AUTOMATIC, Feature, choices, command, control, language_choices
from .core.interactions import invite_link, is_outside_thread, missing_to_post
from .core.matches import referee
from .core.place import Access
from .core.storage import outbox, places, preferences
from .core.ui import refusals, text
from .core.ui.language import description, language_name, later, tr
from .core.ui.screen import Button, Control, Embed, Screen
from .daily.post import DailyPost, find_post, start_posting, stop_posting

MANAGERS_ONLY = later("Settings belong to a server, and take the Manage Server permission.")
PERMISSIONS = {
    "view_channel": later("View Channel"),
    "send_messages": later("Send Messages"),
    "send_messages_in_threads": later("Send Messages in Threads"),
    "embed_links": later("Embed Links"),
}


class Server(Feature):
    @command(description("With Manage Server: see or change this server's settings"))
    @app_commands.describe(
        channel=description("A text channel for the daily's post. Not a thread or a forum"),
        rules=description("For games, tournaments and leaderboards that name none"),
        language=description("For messages that everyone sees"),
    )
    @app_commands.choices(rules=choices(RULES), language=language_choices())
    def setup(
        self,
        ctx: Context,
        channel: discord.TextChannel | None = None,
        rules: str | None = None,
        language: str | None = None,
    ) -> Reply:
        ctx.require_manager(MANAGERS_ONLY)
        if obstacle := channel and _obstacle(channel):
            raise Refusal(obstacle)
        if rules:
            places.save_rules(ctx.sql, ctx.place.id, rules)
        if language:
            _set_language(ctx, None if language == AUTOMATIC else language)
        if channel:
            there = ctx.place._replace(channel_id=channel.id, access=Access.POST)
            start_posting(ctx, there, ctx.public_language)
        return post(_settings(ctx))

    @control("daily_off")
    def turn_daily_off(self, ctx: Context, control: Control) -> Reply:
        ctx.require_manager(MANAGERS_ONLY)
        stop_posting(ctx, ctx.place.id)
        return Reply(_settings(ctx))


def _obstacle(channel: discord.TextChannel) -> str:
    """Why the daily cannot be posted there, if it cannot."""
    return _cannot_post(channel.id, channel.permissions_for(channel.guild.me), channel)


def _lacking_here(ctx: Context) -> str:
    """What the bot lacks in the channel in which the command was typed."""
    interaction = ctx.interaction
    if not interaction.client.get_guild(ctx.place.id):
        return tr(
            "I am not a member of this server, so reminders and standings wait for someone's tap. "
            "[Invite me](<{address}>).",
            address=invite_link(interaction.application_id),
        )
    if is_outside_thread(interaction):
        return str(refusals.NOT_IN_THREAD)
    lacking = _cannot_post(ctx.place.channel_id, interaction.app_permissions, interaction.channel)
    effect = tr("Until I have that, reminders and standings there wait for someone's tap.")
    return f"{lacking} {effect}" if lacking else ""


def _cannot_post(channel_id: int, may: discord.Permissions, channel: object) -> str:
    if not (missing := missing_to_post(may, channel)):
        return ""
    return tr(
        "I cannot post in <#{channel_id}>: I lack the **{permission}** permission there.",
        channel_id=channel_id,
        permission=PERMISSIONS[missing],
    )


def _set_language(ctx: Context, language: str | None) -> None:
    """Matches keep the language that they began with, but the daily's post follows."""
    preferences.set_server_language(ctx.sql, ctx.place.id, language)
    if current := find_post(ctx, ctx.place.id):
        referee.advance(ctx, current, replace(current, language=ctx.public_language))


def _settings(ctx: Context) -> Screen:
    running, lacking_here = find_post(ctx, ctx.place.id), _lacking_here(ctx)
    daily = _daily_state(ctx, running) if running else tr("The daily is not posted.")
    is_said_below = lacking_here and running and ctx.is_in_channel_of(running.place)
    spoken = tr("No language is set, so a game uses its starter's or a Community server's own.")
    if language := preferences.server_language(ctx.sql, ctx.place.id):
        spoken = tr("New public messages are in {language}.", language=language_name(language))
    body = text.lines(
        "" if is_said_below else daily,
        tr("The default rules are `{rules}`.", rules=text.choice(ctx.default_rules.name)),
        spoken,
        lacking_here,
    )
    embed = Embed(
        tr("This server's settings"), body, footer=tr("Change them with /yahtzee setup's options")
    )
    off = [Button(tr("Stop posting the daily"), Control("daily_off"))] if running else []
    return Screen("", [embed], [off], private=True)


def _daily_state(ctx: Context, daily: DailyPost) -> str:
    server, channel_id = ctx.interaction.guild, daily.place.channel_id
    channel = server and server.get_channel(channel_id)
    if not isinstance(channel, discord.TextChannel):
        return tr("I cannot post the daily: its channel is gone. Pick another.")
    if obstacle := _obstacle(channel):
        return obstacle
    if daily.is_paused:
        return tr(
            "The daily's post in <#{channel_id}> has paused, as nobody played for a week. "
            "It goes on when someone plays.",
            channel_id=channel_id,
        )
    if daily.id not in ctx.effects.queued and outbox.load(ctx.sql, daily.id):
        return tr(
            "The daily's post has not reached <#{channel_id}>. To try now, pick it again.",
            channel_id=channel_id,
        )
    return tr("The daily is posted in <#{channel_id}>.", channel_id=channel_id)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Server())
