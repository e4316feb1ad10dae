"""`/yahtzee setup`: a server's daily channel, default rules and language."""

from dataclasses import replace

import discord
from discord import app_commands
from discord.ext import commands

from yahtzee.rules import Rules
from yahtzee.rulesets import RULES

from .core.bot import Interaction
from .core.context import Context, Reply, post
from .core.errors import Refusal
from .core.feature import AUTOMATIC, Feature, choices, control, language_choices
from .core.matches import referee
from .core.place import Access
from .core.storage import outbox, places, preferences
from .core.ui import text
from .core.ui.language import description, language_name, later, tr
from .core.ui.screen import Button, Control, Embed, Screen
from .daily.post import DailyPost, find_post

SETUP = description("With Manage Server: see or change this server's settings")
SETUP_OPTIONS = {
    "channel": description("Where the daily is posted each day"),
    "rules": description("For games, tournaments and leaderboards that name none"),
    "language": description("For messages that everyone sees"),
}
MANAGERS_ONLY = later("Settings belong to a server, and take the Manage Server permission.")
PERMISSIONS = {
    "view_channel": later("View Channel"),
    "send_messages": later("Send Messages"),
    "embed_links": later("Embed Links"),
}


class Server(Feature):
    @app_commands.command(name="setup", description=SETUP)
    @app_commands.describe(**SETUP_OPTIONS)
    @app_commands.choices(rules=choices(RULES), language=language_choices())
    async def set_up(
        self,
        interaction: Interaction,
        channel: discord.TextChannel | None = None,
        rules: str | None = None,
        language: str | None = None,
    ) -> None:
        def handle(ctx: Context) -> Reply:
            ctx.require_manager(MANAGERS_ONLY)
            if obstacle := channel and _obstacle(channel):
                raise Refusal(obstacle)
            if rules:
                places.save_rules(ctx.sql, ctx.place.id, rules)
            if language:
                _set_language(ctx, None if language == AUTOMATIC else language)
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


def _set_language(ctx: Context, language: str | None) -> None:
    """Matches keep the language that they began with, but the daily's post follows."""
    preferences.set_server_language(ctx.sql, ctx.place.id, language)
    if current := find_post(ctx, ctx.place.id):
        referee.advance(ctx, current, replace(current, language=ctx.public_language))


def _post_daily_in(ctx: Context, channel_id: int) -> None:
    if current := find_post(ctx, ctx.place.id):
        referee.advance(ctx, current, current.moved(ctx, channel_id))
        return
    today, place = ctx.now.date(), ctx.place._replace(channel_id=channel_id, access=Access.POST)
    first = DailyPost(
        referee.new_id(ctx),
        place,
        language=ctx.public_language,
        drawn_at=ctx.now.timestamp(),
        day=today,
        played_on=today,
        opens_month=today.day == 1,
    )
    referee.begin(ctx, first)


def _settings(ctx: Context, server: discord.Guild | None) -> Screen:
    current = find_post(ctx, ctx.place.id)
    language = preferences.server_language(ctx.sql, ctx.place.id)
    if not current or current.place.is_gone:
        return settings(tr("The daily is not posted."), ctx.default_rules, language, can_stop=False)
    channel_id = current.place.channel_id
    channel = server and server.get_channel(channel_id)
    if not isinstance(channel, discord.TextChannel):
        state = tr("I cannot post the daily: its channel is gone. Pick another.")
    elif obstacle := _obstacle(channel):
        state = obstacle
    elif current.id not in ctx.effects.queued and outbox.load(ctx.sql, current.id):
        state = tr(
            "The daily's post has not reached <#{channel_id}>. To try now, pick it again.",
            channel_id=channel_id,
        )
    else:
        state = tr("The daily is posted in <#{channel_id}>.", channel_id=channel_id)
    return settings(state, ctx.default_rules, language, can_stop=True)


def missing_permission(name: str, channel_id: int) -> str:
    return tr(
        "I cannot post in <#{channel_id}>: I lack the **{permission}** permission there.",
        channel_id=channel_id,
        permission=PERMISSIONS[name],
    )


def settings(daily: str, rules: Rules, language: str | None, *, can_stop: bool) -> Screen:
    spoken = tr("No language is set, so each game has a Community's own, or else its starter's.")
    if language:
        spoken = tr("New public messages are in {language}.", language=language_name(language))
    body = text.lines(
        daily, tr("The default rules are `{rules}`.", rules=text.choice(rules.name)), spoken
    )
    embed = Embed(
        tr("This server's settings"), body, footer=tr("Change them with /yahtzee setup's options")
    )
    off = [Button(tr("Stop posting the daily"), Control("daily_off"))] if can_stop else []
    return Screen("", [embed], [off], private=True)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Server())
