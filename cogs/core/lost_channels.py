"""Ask Discord which of a member's games and duels are in a channel that is deleted or locked."""

import asyncio
from contextlib import suppress

import discord

from .matches.seated import SeatedMatch
from .outbox.failures import FAILURES
from .storage import matches
from .storage.database import Database

_ASKING_SECONDS = 1


async def of_member(client: discord.Client, database: Database, user_id: int) -> set[int]:
    """A channel that is only hidden from a player is not lost, and nor is one with no answer."""
    places = await database.read(lambda sql: matches.places(sql, user_id, SeatedMatch.kinds()))
    lost = set()

    async def ask(server_id: int, channel_id: int) -> None:
        server = client.get_guild(server_id)
        if server and await _is_lost(server, channel_id):
            lost.add(channel_id)

    with suppress(TimeoutError):
        async with asyncio.timeout(_ASKING_SECONDS):
            await asyncio.gather(*(ask(*place) for place in places))
    return lost


async def _is_lost(server: discord.Guild, channel_id: int) -> bool:
    """The cache has no archived threads, so Discord is asked about a channel that it lacks."""
    try:
        channel = server.get_channel_or_thread(channel_id) or await server.fetch_channel(channel_id)
    except FAILURES as error:
        return isinstance(error, discord.NotFound)
    return isinstance(channel, discord.Thread) and channel.locked
