"""Put screens in one channel, for the length of one reply or one timer."""

import logging
import secrets
import sqlite3
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import discord

from ..matches import calls
from ..matches.calls import Debt
from ..matches.match import CHANNEL
from ..models.place import Access, Place
from ..storage import matches, owed
from ..storage.database import Database, Sql
from ..views.screen import Screen
from . import failures, render
from .emojis import Emojis
from .overlaps import Overlaps

log = logging.getLogger(__name__)

Request = Callable[..., Awaitable[Any]]


@dataclass
class Channel:
    """What Discord accepts is cleared from the debts, here and in the database."""

    client: discord.Client
    database: Database
    overlaps: Overlaps
    emojis: Emojis
    place: Place
    debts: dict[int, Debt]
    """By match."""
    actor_id: int | None
    replaced: set[int] = field(default_factory=set)
    """Messages that have a public replacement, and so can be deleted."""

    def debt_for(self, screen: Screen) -> Debt | None:
        return self.debts.get(screen.key.match_id) if screen.key and not screen.private else None

    def pings(self, screen: Screen) -> set[int]:
        debt = self.debt_for(screen)
        owed_to = debt.rows.values() if debt else ()
        return {user for user in owed_to if user not in (CHANNEL, self.actor_id)}

    async def send(self, request: Request, screen: Screen, **options: Any) -> Any:
        arguments = partial(render.to_send, ping=self.pings(screen))
        return await self._request(partial(request, **options), arguments, screen)

    async def edit(self, request: Request, screen: Screen) -> Any:
        return await self._request(request, render.to_edit, screen)

    async def post(self, screen: Screen) -> int | None:
        """As an ordinary message, which unlike a follow-up is a reply to nothing. Gives its ID."""
        if self.place.access < Access.POST:
            return None
        debt = self.debt_for(screen)
        # Given a nonce again, Discord returns the earlier message, so a doubtful post is redone.
        nonce = f"{debt.match_id % 10**9}-{max(debt.rows)}" if debt else secrets.token_hex(8)
        send = partial(self.send, self._messageable().send, screen, nonce=nonce)
        try:
            try:
                message = await send()
            except failures.NETWORK:
                message = await send()
        except failures.FAILURES as error:
            await self._fail(error)
            return None
        await self.note_post(screen, message.id, message.edit)
        return int(message.id)

    async def redraw(self, message_id: int, screen: Screen) -> bool:
        """Whether the message is now as it should be, or else gone."""
        if self.place.access < Access.VIEW:
            return False
        edit = self._messageable().get_partial_message(message_id).edit
        try:
            await self.edit(edit, screen)
        except failures.FAILURES as error:
            await self._fail(error)
            return failures.code(error) == failures.UNKNOWN_MESSAGE
        self.note_edit(screen, message_id, edit)
        return True

    def note_edit(self, screen: Screen, message_id: int, edit: Request) -> None:
        self.overlaps.note(self.place.channel_id, screen, message_id, partial(self._repair, edit))

    async def note_post(self, screen: Screen, message_id: int, edit: Request) -> None:
        """The new message is now the match's own, and pays all that was owed."""
        self.note_edit(screen, message_id, edit)
        if screen.private or not screen.key:
            return
        match_id, pings, now = screen.key.match_id, self.pings(screen), _now()
        debt = self.debts.pop(match_id, None)

        def note(sql: Sql) -> int | None:
            if debt:
                calls.clear(sql, match_id, debt.rows, now)
            return matches.set_message(sql, match_id, self.place, message_id)

        if stale := await self._write(note):
            self.replaced.add(stale)
        # A post can notify only all of those whom it mentions. An edit adds the rest, quietly.
        if pings and render.mentions(screen) - pings - {self.actor_id}:
            await self._repair(edit, screen)

    async def pay(self, debt: Debt, row_ids: Collection[int]) -> None:
        await self._write(partial(calls.clear, match_id=debt.match_id, row_ids=row_ids, now=_now()))

    async def give_up(self, screen: Screen) -> None:
        """This member's replies are kept private, so they cannot tell the others. Clocks start."""
        if debt := self.debt_for(screen):
            users, now = self.debts.pop(debt.match_id).rows.values(), _now()
            await self._write(lambda sql: owed.start_clocks(sql, debt.match_id, users, now))

    async def delete_replaced(self) -> None:
        if self.place.access >= Access.VIEW:
            for message_id in self.replaced:
                with suppress(*failures.FAILURES):
                    await self._messageable().get_partial_message(message_id).delete()

    async def _request(
        self,
        request: Request,
        arguments: Callable[[Screen, Emojis], dict[str, Any]],
        screen: Screen,
    ) -> Any:
        try:
            return await request(**arguments(screen, self.emojis))
        except discord.HTTPException as error:
            if error.code != failures.INVALID_FORM or not self.emojis:
                raise
            log.warning("Discord refused a message, so it is sent again with digits: %s", error)
            return await request(**arguments(screen, {}))

    async def _repair(self, edit: Request, screen: Screen) -> None:
        try:
            await self.edit(edit, screen)
        except failures.FAILURES as error:
            failures.log_failure(error)

    async def _fail(self, error: Exception) -> None:
        failures.log_failure(error)
        if failures.closes_channel(error):
            can_view = failures.code(error) == failures.MISSING_PERMISSION
            lower = Access(self.place.access - 1) if can_view else Access.NONE
            self.place = self.place._replace(access=lower)
            await self._write(lambda sql: matches.lower_access(sql, self.place))

    async def _write(self, work: Callable[[Sql], int | None]) -> int | None:
        """If the database fails, the debt stays, and someone is told twice."""
        with suppress(sqlite3.OperationalError):
            return await self.database.write(work)
        return None

    def _messageable(self) -> discord.PartialMessageable:
        return self.client.get_partial_messageable(self.place.channel_id)


def _now() -> float:
    return discord.utils.utcnow().timestamp()
