"""Bring one match's public message up to date, by an edit or a post, and note what got through."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress

import discord

from ..matches.pending import Cause, Pending, conclude
from ..place import Access
from ..storage import limits, matches, outbox
from ..storage.database import Database, Sql
from ..storage.outbox import EDIT_ONLY, REDRAW, Rows
from ..ui import refusals
from ..ui.screen import whisper
from .channel import ChannelSender
from .interaction import InteractionSender
from .overlaps import Message


class Publication:
    def __init__(
        self,
        database: Database,
        pending: Pending,
        channel: ChannelSender,
        interaction: InteractionSender | None,
    ) -> None:
        """A timer has no interaction. Where there is one, its response has been sent already."""
        self._database, self._pending = database, pending
        self._channel, self._interaction = channel, interaction
        self._updated_id = interaction.updated.get(pending.screen.key) if interaction else None
        self._response = interaction.posted.get(pending.screen.key) if interaction else None

    async def send(self) -> set[int]:
        """Returns the IDs of the messages that a new post has replaced, to be deleted."""
        pending = self._pending
        if self._response or pending.pings or pending.must_be_new:  # An edit pings nobody.
            return await self._post()
        if await self._edit():
            await self._record(sent=pending.rows)
        elif self._channel.is_worth_retrying:
            await self._record(sent={})
        elif set(pending.rows.values()) == {EDIT_ONLY}:
            await self._record(sent=pending.rows)
        elif pending.is_deserted and self._channel.access_now is Access.POST:
            await self._record(sent=pending.rows)  # Its message is gone, and nobody needs it back.
        else:  # The message is gone or out of reach. A post also reopens an archived thread.
            return await self._post()
        return set()

    async def _edit(self) -> bool:
        message_id = self._pending.message_id
        if message_id is None:
            return False
        is_done = message_id == self._updated_id
        return is_done or bool(await self._channel.edit(message_id, self._pending.screen))

    async def _post(self) -> set[int]:
        """The response if that was the post, else a channel message, else a follow-up."""
        posted = self._response
        if not posted or posted.is_private:  # Discord can make it private, as in slow mode.
            posted = await self._channel.post(self._pending) or posted
        if not posted:  # After a response that was made private, a follow-up would be too.
            posted = await self._follow_up()
        if posted and not posted.is_private:
            return await self._after_post(posted)
        if posted and self._pending.cause is Cause.INVITATION:
            await self._write(self._call_off)
            await posted.redraw(whisper(refusals.NOBODY_SAW_IT))
        else:
            await self._after_no_post(was_shown_privately=bool(posted))
        return set()

    async def _follow_up(self) -> Message | None:
        """The last resort: it is shown as a reply, which looks broken once its target is gone."""
        pending = self._pending
        if not self._interaction or self._channel.place.forces_private:
            return None
        # The bot cannot delete the old message here, so a follow-up would make two. That is not
        # worth it for an earlier redraw with no ping: a click on the old message will redraw it.
        if pending.cause is Cause.LEFT_OVER and pending.message_id and not pending.pings:
            return None
        return await self._interaction.follow_up(pending.screen, pending.pings)

    async def _after_post(self, posted: Message) -> set[int]:
        pending = self._pending
        replaced = {await self._record(sent=pending.rows, posted_id=posted.id)}
        # The clicked message may be an older copy that the database does not list.
        if self._updated_id and self._updated_id < posted.id:
            replaced.add(self._updated_id)
        # Discord highlights only the mentions that a post may ping. A silent edit adds the rest.
        if pending.pings and pending.screen.mentions - pending.pings - {pending.actor_id}:
            await posted.redraw(pending.screen)
        return set(filter(None, replaced))

    async def _after_no_post(self, *, was_shown_privately: bool) -> None:
        """The pings stay in the outbox. Meanwhile the old message is at least kept up to date."""
        pending = self._pending
        # A solo game whose only message is a private one can be played there.
        is_shown = was_shown_privately and not pending.message_id
        if pending.pings and REDRAW in pending.rows.values():
            is_shown = is_shown or await self._edit()
        no_pings = {row: user for row, user in pending.rows.items() if user not in pending.pings}
        await self._record(sent=no_pings if is_shown else {})

    async def _record(self, *, sent: Rows, posted_id: int | None = None) -> int | None:
        """Store what got through. Returns the ID of the message that the posted one replaces."""
        channel, now = self._channel, discord.utils.utcnow().timestamp()
        place = self._pending.place._replace(access=channel.access_now)
        pending = self._pending._replace(place=place)

        def work(sql: Sql) -> int | None:
            if channel.access_now < channel.place.access:
                outbox.set_access(sql, place)
            old = posted_id and matches.set_message(sql, pending.match_id, place, posted_id)
            conclude(sql, pending, sent, now, keep_timer=channel.is_worth_retrying)
            return old

        return await self._write(work)

    def _call_off(self, sql: Sql) -> None:
        """Delete the match. Nobody saw its invitations, so the next ones may ping."""
        matches.delete(sql, self._pending.match_id, self._pending.members)
        for user_id in self._pending.pings:
            limits.lift_limit(sql, user_id, self._pending.match_id)

    async def _write(self, work: Callable[[Sql], int | None]) -> int | None:
        """If the database fails, the rows stay in the outbox, and someone may be pinged twice."""
        with suppress(sqlite3.OperationalError):
            return await self._database.write(work)
        return None
