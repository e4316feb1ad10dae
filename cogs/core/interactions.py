"""Read who is acting, and where, from discord.py's objects."""

from contextlib import suppress

import discord

from .place import Access, Member, Place, Venue
from .storage.preferences import Preferences
from .ui import names
from .ui.language import Reader, language_of


def place_of(interaction: discord.Interaction) -> Place:
    channel_id = interaction.channel_id or 0
    if interaction.guild_id is None:
        if interaction.context.private_channel:
            return Place(channel_id, Venue.CONVERSATION, channel_id, Access.NONE)
        return Place(interaction.user.id, Venue.BOT_DM, channel_id, Access.VIEW)
    if interaction.is_guild_integration():
        access = access_with(interaction.app_permissions, interaction.channel)
        return Place(interaction.guild_id, Venue.SERVER, channel_id, access)
    # A member brought the app along. The bot is not in this server, whatever its permissions say.
    venue = Venue.SERVER if interaction.permissions.use_external_apps else Venue.PRIVATE_SERVER
    return Place(interaction.guild_id, venue, channel_id, Access.NONE)


def member_of(user: discord.abc.User) -> Member:
    return Member(user.id, names.clean(user.display_name), names.clean(user.name))


def reader_of(interaction: discord.Interaction, chosen: Preferences) -> Reader:
    return Reader(chosen.language or language_of(interaction.locale.value), chosen.plain)


def can_see(interaction: discord.Interaction, user: discord.abc.User) -> bool:
    """Where Discord does not say whether the user can see the channel, assume that they can."""
    if isinstance(user, discord.Member):
        return user.resolved_permissions is None or user.resolved_permissions.view_channel
    channel = interaction.channel
    if isinstance(channel, discord.DMChannel | discord.GroupChannel):
        others = {recipient.id for recipient in channel.recipients} - {interaction.user.id}
        return not others or user.id in others
    return not interaction.is_guild_integration()


def is_outside_thread(interaction: discord.Interaction) -> bool:
    """Whether this is a private thread that the bot is not in. Its permissions do not show that."""
    thread, bot = interaction.channel, interaction.client.user
    if not (isinstance(thread, discord.Thread) and interaction.is_guild_integration() and bot):
        return False
    # discord.py builds such a thread from the interaction, and its `me` is then whoever clicked.
    known = {member.id for member in (thread.me, *thread.members) if member}
    may_enter = interaction.app_permissions.manage_threads
    return thread.is_private() and bot.id not in known and not may_enter


def access_now(client: discord.Client, place: Place) -> Access:
    """What the bot may do there by discord.py's cache or, if that lacks the channel, as stored."""
    channel = client.get_channel(place.channel_id)
    if isinstance(channel, discord.Thread) and channel.locked:
        return Access.NONE
    if isinstance(channel, discord.abc.GuildChannel | discord.Thread) and channel.guild.me:
        with suppress(discord.ClientException):  # The cache lacks the thread's parent.
            return access_with(channel.permissions_for(channel.guild.me), channel)
    return place.access


def access_with(may: discord.Permissions, channel: object) -> Access:
    if not may.view_channel:
        return Access.NONE
    return Access.VIEW if missing_to_post(may, channel) else Access.POST


def missing_to_post(may: discord.Permissions, channel: object) -> str | None:
    """The first permission that the bot lacks for posting and editing there, by discord.py's name.

    Denying one also denies those after it, so they may not need granting.
    """
    needed = ("view_channel", permission_to_send(channel), "embed_links")
    return next((name for name in needed if not getattr(may, name)), None)


def invite_link(application_id: int) -> str:
    permissions = discord.Permissions(
        view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True
    )
    return discord.utils.oauth_url(application_id, permissions=permissions)


def permission_to_send(channel: object) -> str:
    return "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages"
