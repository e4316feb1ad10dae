"""The two ways out: the answer to a command or a click, and a message that the timer publishes."""

from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager

import discord

from ..context import Reply
from ..interactions import place_of
from ..matches.pending import Pending
from ..place import Place
from ..storage import matches
from ..storage.database import Database
from ..ui.screen import MessageKey, Screen
from .answer import Answer, ClickedMessageGone
from .channel import Channel
from .overlaps import Overlaps
from .publication import Publication
from .render import Renderer

_ByKey = dict[MessageKey | None, Pending]


class Outbox:
    """Call its methods straight after the commit, with nothing awaited in between."""

    def __init__(self, client: discord.Client, database: Database) -> None:
        self._client, self._database, self.renderer = client, database, Renderer()
        self._overlaps = Overlaps()
        self._rows_under_way: set[int] = set()

    async def answer(
        self, interaction: discord.Interaction, reply: Reply, pending: Sequence[Pending] = ()
    ) -> None:
        """The response, the public messages, the private ones below them, and last any deletes."""
        place, posts = place_of(interaction), list(reply.posts)
        answer, channel = Answer(interaction, self.renderer, self._overlaps), self._channel(place)
        async with self._claim(place, pending, reply.screens) as public:
            if update := reply.update or _due_on_clicked_message(answer, public):
                await self._update(answer, channel, update, public)
            elif posts and not answer.is_given:
                first = public.get(posts[0].key)
                await answer.respond(posts.pop(0), first.pings if first else ())
            replaced: set[int] = set()
            for each in public.values():
                replaced |= await Publication(self._database, each, channel, answer).send()
            for screen in posts:
                if screen.key not in public:
                    await answer.follow_up(screen)
            for message_id in replaced:
                if answer.can_delete(message_id):
                    await answer.delete_clicked()
                else:
                    await channel.delete(message_id)

    async def publish(self, pending: Pending) -> None:
        channel = self._channel(pending.place)
        async with self._claim(pending.place, [pending], ()) as public:
            for each in public.values():
                for message_id in await Publication(self._database, each, channel, None).send():
                    await channel.delete(message_id)

    @asynccontextmanager
    async def _claim(
        self, place: Place, pending: Iterable[Pending], screens: Iterable[Screen]
    ) -> AsyncIterator[_ByKey]:
        """Gives what is pending, less the rows that another task is already sending."""
        public: _ByKey = {}
        for each in pending:
            rows = {row: to for row, to in each.rows.items() if row not in self._rows_under_way}
            if rows or each.anew:
                public[each.screen.key] = each._replace(rows=rows)
        claimed = {row for each in public.values() for row in each.rows}
        self._rows_under_way |= claimed
        try:
            shown = [*screens, *(each.screen for each in public.values())]
            async with self._overlaps.track(place.channel_id, shown):
                yield public
        finally:
            self._rows_under_way -= claimed

    async def _update(
        self, answer: Answer, channel: Channel, screen: Screen, public: _ByKey
    ) -> None:
        """If the clicked message is gone, the screen goes to its replacement, or is posted anew."""
        try:
            await answer.update(screen)
        except ClickedMessageGone:
            if screen.private or not (key := screen.key):
                await answer.respond(screen, ())
                return
            current = await self._database.read(lambda sql: matches.message_id(sql, key.match_id))
            if current and current != answer.clicked_id:
                await answer.acknowledge()
                await channel.edit(current, screen)
            else:
                public.setdefault(key, Pending(key.match_id, channel.place, screen, {}))
                await answer.respond(screen, public[key].pings)

    def _channel(self, place: Place) -> Channel:
        return Channel(self._client, self.renderer, self._overlaps, place)


def _due_on_clicked_message(answer: Answer, public: _ByKey) -> Screen | None:
    """A response can redraw the clicked message even where the bot has no access."""
    if answer.clicked_id and not answer.is_given:
        for each in public.values():
            if each.message_id == answer.clicked_id and not each.anew:
                return each.screen
    return None
