"""Get replies and debts to Discord, in the order of their commits, and each debt once."""

from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager

import discord

from ..matches.calls import Debt
from ..matches.match import CHANNEL
from ..models.place import Access, Place
from ..storage.database import Database
from ..views.screen import Screen
from .channel import Channel
from .context import Reply
from .emojis import Emojis
from .interactions import place_of
from .overlaps import Overlaps
from .reply_sender import ReplySender


class Delivery:
    """Call its methods straight after the commit, with nothing awaited in between."""

    def __init__(self, client: discord.Client, database: Database) -> None:
        self.emojis: Emojis = {}
        self._client, self._database = client, database
        self._overlaps = Overlaps()
        self._rows_under_way: set[int] = set()

    async def deliver(
        self, interaction: discord.Interaction, reply: Reply, debts: Sequence[Debt] = ()
    ) -> None:
        place = place_of(interaction)
        here = (debt for debt in debts if debt.place.channel_id == place.channel_id)
        screens = filter(None, (reply.update, *reply.posts))
        async with self._channel(place, here, screens, interaction.user.id) as channel:
            await ReplySender(interaction, channel).send(reply)

    async def pay(self, debt: Debt) -> None:
        """With no interaction. Only a new message can ping; otherwise the old one is redrawn."""
        async with self._channel(debt.place, [debt], (), None) as channel:
            if not channel.debts:
                return
            needs_new = channel.pings(debt.screen) or not debt.message_id
            if needs_new and debt.place.access >= Access.POST:
                await channel.post(debt.screen)
                await channel.delete_replaced()
            elif debt.message_id and await channel.redraw(debt.message_id, debt.screen):
                await channel.pay(debt, [row for row, to in debt.rows.items() if to == CHANNEL])

    @asynccontextmanager
    async def _channel(
        self, place: Place, debts: Iterable[Debt], screens: Iterable[Screen], actor_id: int | None
    ) -> AsyncIterator[Channel]:
        ours = {}
        for debt in debts:
            rows = {row: to for row, to in debt.rows.items() if row not in self._rows_under_way}
            if rows:
                ours[debt.match_id] = debt._replace(rows=rows)
        claimed = {row for debt in ours.values() for row in debt.rows}
        self._rows_under_way |= claimed
        try:
            all_screens = [*screens, *(debt.screen for debt in ours.values())]
            async with self._overlaps.track(place.channel_id, all_screens):
                yield Channel(
                    self._client, self._database, self._overlaps, self.emojis, place, ours, actor_id
                )
        finally:
            self._rows_under_way -= claimed


def can_pay(debt: Debt) -> bool:
    """Whether `pay` could do anything for this debt."""
    can_redraw = debt.message_id and CHANNEL in debt.rows.values()
    return debt.place.access >= (Access.VIEW if can_redraw else Access.POST)
