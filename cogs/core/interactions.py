"""Read who is acting, and where, from discord.py's objects."""

import discord

from ..models.errors import Refusal
from ..models.place import Access, Member, Place, Venue
from ..views import names, refusals


def place_of(interaction: discord.Interaction) -> Place:
    channel_id = interaction.channel_id or 0
    if interaction.guild_id is None:
        return Place(interaction.user.id, Venue.BOT_DM, channel_id, Access.VIEW)
    return Place(interaction.guild_id, Venue.SERVER, channel_id, _access(interaction))


def member_of(user: discord.abc.User) -> Member:
    return Member(user.id, names.clean(user.display_name), names.clean(user.name))


def require_playable(user: discord.abc.User) -> Member:
    """Someone named in a command, who has to be able to play here."""
    if user.bot:
        raise Refusal(refusals.BOTS_DO_NOT_PLAY)
    if not isinstance(user, discord.Member):
        raise Refusal(refusals.NOT_IN_THIS_SERVER)
    return member_of(user)


def _access(interaction: discord.Interaction) -> Access:
    may = interaction.app_permissions
    if not may.view_channel:
        return Access.NONE
    in_thread = isinstance(interaction.channel, discord.Thread)
    may_send = may.send_messages_in_threads if in_thread else may.send_messages
    return Access.POST if may_send and may.embed_links else Access.VIEW
