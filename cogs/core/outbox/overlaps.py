"""Repair a message after screens that may have reached Discord in the wrong order."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import NamedTuple

from ..ui.screen import MessageKey, Screen
from . import failures


class Message(NamedTuple):
    """A message that the bot has just posted or edited, with the request that edits it again."""

    id: int
    edit: Callable[[Screen], Awaitable[object]]
    is_private: bool = False

    async def redraw(self, screen: Screen) -> None:
        with failures.logged("redraw"):
            await self.edit(screen)


@dataclass
class _Overlap:
    """The screens for one message that are on their way at the same time."""

    latest: Screen
    senders: int = 0
    crossed: bool = False
    """Whether different screens were under way together, and so may have arrived in any order."""
    message: Message | None = None


class Overlaps:
    def __init__(self) -> None:
        # By channel too: a daily can be open in two servers, each with its own names and ranking.
        self._overlaps: dict[tuple[int, MessageKey], _Overlap] = {}

    @asynccontextmanager
    async def track(self, channel_id: int, key: MessageKey, screen: Screen) -> AsyncIterator[None]:
        """Enter this straight after the commit, so that the last to enter has the newest screen."""
        overlap = self._overlaps.setdefault((channel_id, key), _Overlap(screen))
        overlap.crossed |= screen != overlap.latest
        overlap.latest = screen
        overlap.senders += 1
        try:
            yield
            # The last of several crossing senders draws the newest screen once more.
            while overlap.senders == 1 and overlap.crossed and overlap.message:
                overlap.crossed = False
                await overlap.message.redraw(overlap.latest)
        finally:
            overlap.senders -= 1
            if not overlap.senders:
                del self._overlaps[channel_id, key]

    def note(self, channel_id: int, screen: Screen, message: Message) -> Message:
        """This message now shows the screen. The newest such message is the one to repair."""
        overlap = screen.key and self._overlaps[channel_id, screen.key]
        if overlap and (not overlap.message or message.id >= overlap.message.id):
            overlap.message = message
        return message
