"""Carry a reply to Discord. The move is already saved, so nothing here can lose it."""

import logging
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

import aiohttp
import discord

from ..models.place import Access
from ..storage import matches
from ..storage.database import Database
from ..views import refusals
from ..views.screen import MessageKey, Screen
from . import render
from .context import Reply
from .emojis import Emojis
from .interactions import place_of

log = logging.getLogger(__name__)

Call = Callable[..., Awaitable[Any]]
_InChannel = tuple[MessageKey, int | None]
"""A daily can be open in two servers at once, and each has its own names and ranking."""

_FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)
_UNKNOWN_MESSAGE = 10008
_INVALID_FORM = 50035
_UNANSWERABLE = {
    10062: "the answer came too late",
    40060: "it was answered already: is a second copy of the bot running?",
}


@dataclass
class _Overlap:
    """The replies about one match that are on their way at the same time."""

    latest: Screen
    senders: int = 0
    crossed: bool = False
    """Whether different screens were under way together, and so may have arrived in any order."""
    message_id: int = 0
    edit: Call | None = None


class Delivery:
    def __init__(self, database: Database) -> None:
        self.emojis: Emojis = {}
        self._database = database
        self._overlaps: dict[_InChannel, _Overlap] = {}

    async def deliver(self, interaction: discord.Interaction, reply: Reply) -> None:
        """Call this straight after the commit, so that the last caller has the newest screen."""
        screens = (reply.update, *reply.posts)
        keyed = {(s.key, interaction.channel_id): s for s in screens if s and s.key}
        for key, screen in keyed.items():
            overlap = self._overlaps.setdefault(key, _Overlap(screen))
            overlap.crossed |= screen != overlap.latest
            overlap.latest = screen
            overlap.senders += 1
        try:
            await self._deliver(interaction, reply)
        except Exception as error:
            _log_failure(error)
            if not interaction.response.is_done() and _code(error) not in _UNANSWERABLE:
                with suppress(*_FAILURES):
                    await interaction.response.send_message(refusals.NOT_SHOWN, ephemeral=True)
        finally:
            for key in keyed:
                await self._settle(key)

    async def _deliver(self, interaction: discord.Interaction, reply: Reply) -> None:
        updated = None
        if reply.update:
            try:
                await self._update(interaction, reply.update)
                updated = reply.update.key
            except discord.NotFound as error:
                if error.code != _UNKNOWN_MESSAGE or not reply.posts:
                    raise
        for screen in reply.posts:
            message_id = await self._post(interaction, screen)
            if screen.key and not screen.private:
                clicked = interaction.message if screen.key == updated else None
                await self._replace_message(interaction, screen.key.match_id, message_id, clicked)
        for channel_id, message_id, screen in reply.elsewhere:
            channel = interaction.client.get_partial_messageable(channel_id)
            with suppress(*_FAILURES):
                await self._send(
                    channel.get_partial_message(message_id).edit, render.to_edit, screen
                )

    async def _update(self, interaction: discord.Interaction, screen: Screen) -> None:
        assert interaction.message is not None
        edit, response = interaction.edit_original_response, interaction.response
        call: Call = edit if response.is_done() else response.edit_message
        await self._send(call, render.to_edit, screen)
        self._note_shown(interaction, screen, interaction.message.id, edit)

    async def _post(self, interaction: discord.Interaction, screen: Screen) -> int:
        if interaction.response.is_done():
            follow_up = partial(interaction.followup.send, wait=True)
            message = await self._send(follow_up, render.to_send, screen)
            message_id, edit = message.id, message.edit
        else:
            answer = await self._send(interaction.response.send_message, render.to_send, screen)
            message_id, edit = answer.message_id, interaction.edit_original_response
        self._note_shown(interaction, screen, message_id, edit)
        return int(message_id)

    async def _send(
        self, call: Call, arguments: Callable[[Screen, Emojis], dict[str, Any]], screen: Screen
    ) -> Any:
        try:
            return await call(**arguments(screen, self.emojis))
        except discord.HTTPException as error:
            if error.code != _INVALID_FORM or not self.emojis:
                raise
            log.warning("Discord refused a message, so it is sent again with digits: %s", error)
            return await call(**arguments(screen, {}))

    async def _replace_message(
        self,
        interaction: discord.Interaction,
        match_id: int,
        message_id: int,
        clicked: discord.Message | None,
    ) -> None:
        """Delete the match's other messages, as far as Discord allows."""
        stale, place = None, place_of(interaction)
        with suppress(sqlite3.OperationalError):
            stale = await self._database.write(
                lambda sql: matches.set_message(sql, match_id, place, message_id)
            )
        if clicked:
            with suppress(*_FAILURES):
                await interaction.delete_original_response()
        # Forbidden requests count against the host's address, so they are not even tried.
        if stale and place.access >= Access.VIEW and not (clicked and clicked.id == stale):
            channel = interaction.client.get_partial_messageable(place.channel_id)
            with suppress(*_FAILURES):
                await channel.get_partial_message(stale).delete()

    def _note_shown(
        self, interaction: discord.Interaction, screen: Screen, message_id: int, edit: Call
    ) -> None:
        overlap = screen.key and self._overlaps[screen.key, interaction.channel_id]
        if overlap and message_id >= overlap.message_id:
            overlap.message_id, overlap.edit = message_id, edit

    async def _settle(self, key: _InChannel) -> None:
        """The last of several crossing replies draws the newest screen once more."""
        overlap = self._overlaps[key]
        try:
            while overlap.senders == 1 and overlap.crossed and overlap.edit:
                overlap.crossed = False
                try:
                    await self._send(overlap.edit, render.to_edit, overlap.latest)
                except _FAILURES as error:
                    _log_failure(error)
        finally:
            overlap.senders -= 1
            if not overlap.senders:
                del self._overlaps[key]


def _code(error: Exception) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def _log_failure(error: Exception) -> None:
    if not isinstance(error, _FAILURES):
        log.error("Unexpected error", exc_info=error)
        return
    # A network error may quote its address, which holds the interaction's token.
    reason = error if isinstance(error, discord.HTTPException) else type(error).__name__
    log.warning("A reply did not reach Discord: %s", _UNANSWERABLE.get(_code(error), reason))
