"""Send screens in answer to a command or a click. That needs no permission in the channel."""

from collections.abc import Collection
from contextlib import suppress
from functools import partial

import discord

from ..ui import refusals
from ..ui.screen import MessageKey, Screen
from . import failures
from .overlaps import Message, Overlaps
from .render import Renderer, Request


class ClickedMessageGone(Exception):
    """It was deleted between the click and the response."""


class InteractionSender:
    """A request that fails is logged, and a response that fails is followed by an apology."""

    def __init__(
        self, interaction: discord.Interaction, renderer: Renderer, overlaps: Overlaps
    ) -> None:
        self._interaction, self._renderer, self._overlaps = interaction, renderer, overlaps
        self.clicked_id = interaction.message.id if interaction.message else None
        self._too_late = False
        self._has_updated = False
        self.updated: dict[MessageKey | None, int] = {}
        """The ID of the clicked message, if the response has redrawn it as a match's public one."""
        self.posted: dict[MessageKey | None, Message] = {}
        """The new message, if the response has posted a match's public one."""

    @property
    def has_responded(self) -> bool:
        """Whether the interaction's one response has been used."""
        return self._too_late or self._interaction.response.is_done()

    def can_delete(self, message_id: int) -> bool:
        """An interaction may delete only the message that its response has redrawn."""
        return self._has_updated and message_id == self.clicked_id

    async def update(self, screen: Screen) -> None:
        """Redraw the message that was clicked."""
        assert self.clicked_id is not None
        edit = self._interaction.edit_original_response
        request: Request = edit if self.has_responded else self._interaction.response.edit_message
        try:
            await self._renderer.edit(request, screen)
        except Exception as error:
            if failures.code(error) == failures.UNKNOWN_MESSAGE and not self.has_responded:
                raise ClickedMessageGone from error
            await self._apologise(error)
        else:
            self._has_updated = True
            if not screen.private:
                self.updated[screen.key] = self.clicked_id
            self._note(screen, self.clicked_id, edit, screen.private)

    async def acknowledge(self) -> None:
        with failures.logged("response"):
            await self._interaction.response.defer()

    async def respond(self, screen: Screen, pings: Collection[int]) -> None:
        try:
            message = await self._respond(screen, pings)
        except Exception as error:
            await self._apologise(error)
        else:
            if not screen.private:
                self.posted[screen.key] = message

    async def follow_up(self, screen: Screen, pings: Collection[int] = ()) -> Message | None:
        if not self._too_late:
            send = partial(self._interaction.followup.send, ephemeral=screen.private, wait=True)
            with failures.logged("follow-up"):
                message = await self._renderer.send(send, screen, pings)
                return self._note(screen, message.id, message.edit, message.flags.ephemeral)
        return None

    async def delete_clicked(self) -> None:
        """Do this last, since a follow-up can fail once the message that was clicked is gone."""
        with failures.logged("delete"), suppress(discord.NotFound):
            await self._interaction.delete_original_response()

    async def _respond(self, screen: Screen, pings: Collection[int]) -> Message:
        interaction, edit = self._interaction, self._interaction.edit_original_response
        send = partial(interaction.response.send_message, ephemeral=screen.private)
        try:
            response = await self._renderer.send(send, screen, pings)
        except discord.HTTPException as error:
            if error.code != failures.ANSWERED_ALREADY:
                raise
            # Discord may have taken our response and then failed, so that discord.py sent it twice.
            failures.log_failure("response", error)
            message = await interaction.original_response()
            return self._note(screen, message.id, edit, message.flags.ephemeral)
        return self._note(screen, response.message_id, edit, response.is_ephemeral())

    def _note(self, screen: Screen, message_id: int, edit: Request, is_private: bool) -> Message:
        message = Message(message_id, partial(self._renderer.edit, edit), is_private)
        if is_private == screen.private:  # A copy that Discord has made private is not repaired.
            self._overlaps.note(self._interaction.channel_id or 0, screen, message)
        return message

    async def _apologise(self, error: Exception) -> None:
        failures.log_failure("response", error)
        self._too_late = failures.code(error) == failures.TOO_LATE
        if not self.has_responded and failures.code(error) != failures.ANSWERED_ALREADY:
            with suppress(*failures.FAILURES):
                await self._interaction.response.send_message(
                    str(refusals.NOT_SHOWN), ephemeral=True
                )
