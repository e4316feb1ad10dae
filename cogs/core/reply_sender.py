"""Carry one reply to Discord, with whatever is owed. Nothing here can lose the saved move."""

from contextlib import suppress

import discord

from ..storage import matches
from ..views import refusals
from ..views.screen import Screen
from . import failures
from .channel import Channel, Request
from .context import Reply


class ReplySender:
    def __init__(self, interaction: discord.Interaction, channel: Channel) -> None:
        self._interaction, self._channel = interaction, channel
        self._too_late = False
        self._updated: Screen | None = None

    async def send(self, reply: Reply) -> None:
        """The response, then what is owed, then the other posts. A failure stops only its step."""
        channel, posts = self._channel, list(reply.posts)
        try:
            if reply.update:
                await self._update(reply.update)
            elif posts and not self._interaction.response.is_done():
                await self._respond(posts.pop(0))
        except Exception as error:
            await self._apologise(error)
        owed = [debt.screen for debt in channel.debts.values() if debt.screen not in posts]
        for screen in (*owed, *posts):
            try:
                await self._post(screen)
            except Exception as error:
                failures.log_failure(error)
        # Last, since a follow-up can fail once the message that was clicked is gone.
        clicked = self._interaction.message
        if clicked and self._updated and clicked.id in channel.replaced:
            channel.replaced.remove(clicked.id)
            with suppress(*failures.FAILURES):
                await self._interaction.delete_original_response()
        await channel.delete_replaced()

    async def _update(self, screen: Screen) -> None:
        interaction, channel = self._interaction, self._channel
        assert interaction.message is not None
        edit, response = interaction.edit_original_response, interaction.response
        request: Request = edit if response.is_done() else response.edit_message
        try:
            await channel.edit(request, screen)
        except discord.NotFound as error:
            if error.code != failures.UNKNOWN_MESSAGE or response.is_done():
                raise
            await self._update_deleted(interaction.message.id, screen)
            return
        self._updated = screen
        channel.note_edit(screen, interaction.message.id, edit)
        debt = channel.debt_for(screen)
        if debt and debt.message_id == interaction.message.id and not channel.pings(screen):
            await channel.pay(channel.debts.pop(debt.match_id), debt.rows)

    async def _update_deleted(self, clicked_id: int, screen: Screen) -> None:
        """If the bot has just replaced the message, go to its replacement. Otherwise post anew."""
        current = None
        if (key := screen.key) and not screen.private:
            read = self._channel.database.read
            current = await read(lambda sql: matches.message_id(sql, key.match_id))
        if current and current != clicked_id:
            await self._interaction.response.defer()
            await self._channel.redraw(current, screen)
        else:
            await self._respond(screen)

    async def _respond(self, screen: Screen) -> None:
        interaction = self._interaction
        send, edit = interaction.response.send_message, interaction.edit_original_response
        try:
            answer = await self._channel.send(send, screen, ephemeral=screen.private)
        except discord.HTTPException as error:
            if error.code != failures.ANSWERED_ALREADY:
                raise
            # It may be our own, taken before an error that made discord.py send it again.
            failures.log_failure(error)
            message = await interaction.original_response()
            await self._note(screen, message.id, message.flags.ephemeral, edit)
        else:
            await self._note(screen, answer.message_id, answer.is_ephemeral(), edit)

    async def _post(self, screen: Screen) -> None:
        channel = self._channel
        if not screen.private and (message_id := await channel.post(screen)):
            self._replace_clicked(screen, message_id)
        elif channel.place.forces_private and channel.debt_for(screen):
            await channel.give_up(screen)
        elif not self._too_late:
            send = self._interaction.followup.send
            message = await channel.send(send, screen, ephemeral=screen.private, wait=True)
            await self._note(screen, message.id, message.flags.ephemeral, message.edit)

    async def _note(self, screen: Screen, message_id: int, is_private: bool, edit: Request) -> None:
        if is_private == screen.private:
            await self._channel.note_post(screen, message_id, edit)
            self._replace_clicked(screen, message_id)
        else:
            await self._channel.give_up(screen)

    def _replace_clicked(self, posted: Screen, posted_id: int) -> None:
        """Delete the clicked message too, as it may be a copy that the database does not list."""
        clicked, updated = self._interaction.message, self._updated
        same_match = updated and updated.key and updated.key == posted.key and not updated.private
        if clicked and same_match and clicked.id < posted_id:
            self._channel.replaced.add(clicked.id)

    async def _apologise(self, error: Exception) -> None:
        failures.log_failure(error)
        self._too_late = failures.code(error) == failures.TOO_LATE
        answered = self._interaction.response.is_done()
        if not (answered or self._too_late or failures.code(error) == failures.ANSWERED_ALREADY):
            with suppress(*failures.FAILURES):
                await self._interaction.response.send_message(refusals.NOT_SHOWN, ephemeral=True)
