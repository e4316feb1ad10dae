"""Post, edit and delete ordinary messages. That needs the bot's own permissions there."""

import secrets
from contextlib import suppress
from functools import partial

import discord

from ..matches.pending import Pending
from ..place import Access, Place, Venue
from ..ui.screen import Screen
from . import failures
from .overlaps import Message, Overlaps
from .render import Renderer, Request


class ChannelSender:
    """Makes no request that it knows to be forbidden. A request that fails returns None."""

    def __init__(
        self, client: discord.Client, renderer: Renderer, overlaps: Overlaps, place: Place
    ) -> None:
        self._client, self._renderer, self._overlaps = client, renderer, overlaps
        self.place = place
        self.access_now = place.access
        """Lowered when Discord refuses a request."""
        self.is_worth_retrying = False
        """Whether a request has failed in a way that can pass by itself."""

    async def post(self, pending: Pending) -> Message | None:
        if self.access_now < Access.POST:
            return None
        # Discord ignores a second post with the same nonce, so a retry cannot post twice.
        rows = pending.rows
        nonce = f"{pending.match_id % 10**9}-{max(rows)}" if rows else secrets.token_hex(8)
        request = partial(self._channel.send, nonce=nonce)
        send = partial(self._renderer.send, request, pending.screen, pending.pings)
        try:
            try:
                message = await send()
            except failures.NETWORK:
                message = await send()
        except failures.FAILURES as error:
            self._note_failure("channel post", error)
            return None
        return self._note(pending.screen, message.id, message.edit)

    async def edit(self, message_id: int, screen: Screen) -> Message | None:
        if not self._may_edit():
            return None
        edit = self._channel.get_partial_message(message_id).edit
        try:
            await self._renderer.edit(edit, screen)
        except failures.FAILURES as error:
            if failures.code(error) not in (failures.UNKNOWN_MESSAGE, failures.THREAD_ARCHIVED):
                self._note_failure("channel edit", error)
            return None
        return self._note(screen, message_id, edit)

    async def delete(self, message_id: int) -> None:
        if self.access_now >= Access.VIEW:
            with failures.logged("delete"), suppress(discord.NotFound):
                await self._channel.get_partial_message(message_id).delete()

    def _may_edit(self) -> bool:
        """Where the bot may not post embeds, Discord accepts an edit and does not apply it."""
        return self.access_now is Access.POST or self.place.venue is Venue.BOT_DM

    @property
    def _channel(self) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(self.place.channel_id)

    def _note(self, screen: Screen, message_id: int, edit: Request) -> Message:
        message = Message(message_id, partial(self._renderer.edit, edit))
        return self._overlaps.note(self.place.channel_id, screen, message)

    def _note_failure(self, request: str, error: Exception) -> None:
        failures.log_failure(request, error)
        if not failures.is_refusal(error):
            self.is_worth_retrying = True
        elif failures.code(error) == failures.MISSING_PERMISSION:
            self.access_now = Access(self.access_now - 1)  # It may still be allowed to view.
        else:
            self.access_now = Access.NONE
