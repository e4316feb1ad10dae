"""The two ways out: the answer to a command or a click, and a message that the timer publishes."""

from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager

import discord

from ..context import Reply
from ..interactions import place_of
from ..matches.pending import Cause, Pending
from ..place import Place
from ..storage import matches
from ..storage.database import Database
from ..ui.screen import MessageKey, Screen
from .channel import ChannelSender
from .interaction import ClickedMessageGone, InteractionSender
from .overlaps import Overlaps
from .publication import Publication
from .render import Renderer

_ByKey = dict[MessageKey | None, Pending]


class Outbox:
    """Call its methods straight after the commit, so that screens leave in the order of moves."""

    def __init__(self, client: discord.Client, database: Database) -> None:
        self._client, self._database, self.renderer = client, database, Renderer()
        self._overlaps = Overlaps()
        self._rows_under_way: set[int] = set()

    async def answer(
        self, interaction: discord.Interaction, reply: Reply, pending: Sequence[Pending] = ()
    ) -> None:
        """Send the response, the public messages, the private ones below them, and any deletes."""
        place, posts = place_of(interaction), list(reply.posts)
        sender = InteractionSender(interaction, self.renderer, self._overlaps)
        channel = self._channel(place)
        async with self._claim(place, pending, reply.screens) as public:
            # An interaction has one response, which needs no permission.
            if update := reply.update or _due_on_clicked_message(sender, public):
                await self._update(sender, channel, update, public)
            elif posts and not sender.has_responded:
                screen = posts.pop(0)
                pings = public[screen.key].pings if screen.key in public else set()
                await sender.respond(screen, pings)

            replaced: set[int] = set()  # The older messages of those that are posted anew.
            for each in public.values():
                replaced |= await Publication(self._database, each, channel, sender).send()

            for screen in posts:
                if screen.key not in public:
                    await sender.follow_up(screen)

            for message_id in replaced:
                if sender.can_delete(message_id):
                    await sender.delete_clicked()
                else:
                    await channel.delete(message_id)

    async def publish(self, pending: Pending) -> None:
        """Send a public message for the timer."""
        channel = self._channel(pending.place)
        async with self._claim(pending.place, [pending], ()) as public:
            for each in public.values():
                for message_id in await Publication(self._database, each, channel, None).send():
                    await channel.delete(message_id)

    @asynccontextmanager
    async def _claim(
        self, place: Place, pending: Iterable[Pending], screens: Iterable[Screen]
    ) -> AsyncIterator[_ByKey]:
        """Gives the public messages that this task is to send.

        A row stays in the table until Discord has accepted it, so a second click can load a row
        that the first is still sending. It is left out here, or its member would be pinged twice.
        """
        public: _ByKey = {}
        for each in pending:
            rows = {row: to for row, to in each.rows.items() if row not in self._rows_under_way}
            if rows or each.must_be_new:
                public[each.screen.key] = each._replace(rows=rows)
        claimed = {row for each in public.values() for row in each.rows}
        self._rows_under_way |= claimed
        shown = [*screens, *(each.screen for each in public.values())]
        try:
            async with AsyncExitStack() as tracking:
                for key, screen in {screen.key: screen for screen in shown if screen.key}.items():
                    await tracking.enter_async_context(
                        self._overlaps.track(place.channel_id, key, screen)
                    )
                yield public
        finally:
            self._rows_under_way -= claimed

    async def _update(
        self, sender: InteractionSender, channel: ChannelSender, screen: Screen, public: _ByKey
    ) -> None:
        """If the clicked message is gone, the screen goes to its replacement, or is posted anew."""
        try:
            await sender.update(screen)
        except ClickedMessageGone:
            key = screen.key
            if screen.private or not key:
                await sender.respond(screen, ())
                return
            current = await self._database.read(lambda sql: matches.message_id(sql, key.match_id))
            if current and current != sender.clicked_id:
                await sender.acknowledge()
                await channel.edit(current, screen)
            else:
                public.setdefault(key, Pending(key.match_id, channel.place, screen, {}, Cause.MOVE))
                await sender.respond(screen, public[key].pings)

    def _channel(self, place: Place) -> ChannelSender:
        return ChannelSender(self._client, self.renderer, self._overlaps, place)


def _due_on_clicked_message(sender: InteractionSender, public: _ByKey) -> Screen | None:
    """A response can redraw the clicked message even where the bot has no access."""
    if sender.clicked_id and not sender.has_responded:
        for each in public.values():
            if each.message_id == sender.clicked_id and not each.must_be_new:
                return each.screen
    return None
