"""Bring one match's public message up to date. Here is the choice of an edit or a post."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress

import discord

from ..matches.pending import Pending, conclude
from ..place import Access
from ..storage import limits, matches, outbox
from ..storage.database import Database, Sql
from ..storage.outbox import Rows
from ..ui import refusals
from ..ui.screen import whisper
from .answer import Answer
from .channel import Channel
from .overlaps import Message


class Publication:
    def __init__(
        self, database: Database, pending: Pending, channel: Channel, answer: Answer | None
    ) -> None:
        self._database, self._pending = database, pending
        self._channel, self._answer = channel, answer

    async def send(self) -> set[int]:
        """Returns the messages that it has replaced, which are then to be deleted.

        Only a post can ping, or come at the bottom of the channel. For the rest an edit is enough.
        A message that is gone or out of reach is posted anew, which reopens an archived thread.
        """
        pending, answer = self._pending, self._answer
        response = answer.posted(pending.screen) if answer else None
        if not (response or pending.pings or pending.anew):
            if await self._edit():
                await self._conclude(pending.rows)
                return set()
            if self._channel.is_worth_retrying:
                await self._conclude({})
                return set()
            if pending.is_deserted and self._channel.access_now is Access.POST:
                await self._conclude(pending.rows)  # Its message is gone, and nobody needs it back.
                return set()
        posted = await self._post(response)
        if posted and not posted.is_private:
            return await self._note_post(posted)
        if posted and pending.needs_audience:
            await self._write(self._call_off)
            await posted.redraw(whisper(refusals.NOBODY_SAW_IT))
        else:
            await self._note_no_post(was_private=bool(posted))
        return set()

    async def _edit(self) -> bool:
        message_id, screen = self._pending.message_id, self._pending.screen
        if message_id is None:
            return False
        is_done = self._answer and self._answer.updated_id(screen) == message_id
        return bool(is_done or await self._channel.edit(message_id, screen))

    async def _post(self, response: Message | None) -> Message | None:
        """A follow-up comes last: it looks broken once the message that it replies to is gone."""
        pending, answer = self._pending, self._answer
        if response and not response.is_private:
            return response
        posted = await self._channel.post(pending) or response
        if posted or not answer or self._channel.place.forces_private:
            return posted
        # An old redraw waits for a click on its message, which a follow-up could not delete.
        if pending.pings or pending.anew or pending.is_fresh or not pending.message_id:
            return await answer.follow_up(pending.screen, pending.pings)
        return None

    async def _note_no_post(self, was_private: bool) -> None:
        """Until its pings can go out, the old message is at least kept up to date."""
        pending = self._pending
        is_shown = was_private and not pending.message_id  # A game for one is played so.
        if pending.pings and pending.needs_redraw:
            is_shown = is_shown or await self._edit()
        await self._conclude(pending.rows_without_pings if is_shown else {})

    async def _note_post(self, posted: Message) -> set[int]:
        pending = self._pending
        replaced = {await self._conclude(pending.rows, posted_id=posted.id)}
        # The clicked message may be a copy that the database does not list.
        if (
            self._answer
            and (clicked := self._answer.updated_id(pending.screen))
            and clicked < posted.id
        ):
            replaced.add(clicked)
        # Discord highlights only the mentions that a post may ping. A silent edit adds the rest.
        if pending.pings and pending.screen.mentions - pending.pings - {pending.actor_id}:
            await posted.redraw(pending.screen)
        return set(filter(None, replaced))

    async def _conclude(self, done: Rows, *, posted_id: int | None = None) -> int | None:
        """Returns the message that the posted one has replaced."""
        channel, now = self._channel, discord.utils.utcnow().timestamp()
        pending = self._pending._replace(
            place=self._pending.place._replace(access=channel.access_now)
        )

        def work(sql: Sql) -> int | None:
            if channel.access_now < channel.place.access:
                outbox.set_access(sql, pending.place)
            old = posted_id and matches.set_message(sql, pending.match_id, pending.place, posted_id)
            conclude(sql, pending, done, now, try_again=channel.is_worth_retrying)
            return old

        return await self._write(work)

    def _call_off(self, sql: Sql) -> None:
        """Nobody saw its invitations, so they do not count towards the limit on those."""
        matches.delete(sql, self._pending.match_id, self._pending.members)
        for user_id in self._pending.pings:
            limits.lift_limit(sql, user_id, self._pending.match_id)

    async def _write(self, work: Callable[[Sql], int | None]) -> int | None:
        """If the database fails, the rows stay in the outbox, and someone may be pinged twice."""
        with suppress(sqlite3.OperationalError):
            return await self._database.write(work)
        return None
