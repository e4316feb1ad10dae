"""What games and duels have in common: a few members, around one message in a channel."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import Annotated, Self

from ..storage import outages, outbox, preferences
from ..storage.snapshots import TUPLE
from ..ui import text
from ..ui.language import Reader, current_reader, reading, tr
from ..ui.screen import Screen
from .match import PlayedMatch, PublicMatch
from .transaction import DAY_SECONDS, Transaction


@dataclass(frozen=True, kw_only=True)
class SeatedMatch(PlayedMatch, PublicMatch):
    unlisted: Annotated[tuple[int, ...], TUPLE] = ()
    """The members who have finished their part, and taken the match off their lists."""
    not_pinged: Annotated[tuple[int, ...], TUPLE] = ()
    """The guests whose invitation names them without a mention, to keep to a limit on pings."""
    left_behind: Annotated[tuple[int, ...], TUPLE] = ()
    """The members who have not played since it was moved, and so may not see its channel."""

    @abstractmethod
    def guests(self) -> list[int]:
        """The members who are invited or challenged, and have not answered."""

    def draw(self, tx: Transaction) -> Screen:
        """In plain words if a member needs them: one who takes part or, once it is over, any."""
        slots = self.slots()
        readers = [user_id for user_id, slot in slots.items() if slot] or list(slots)
        is_plain = any(preferences.load(tx.sql, user_id).plain for user_id in readers)
        with reading(Reader(self.language_shown(tx), is_plain)):
            screen = self.draw_public(tx)
            if screen.mentions.isdisjoint(self.left_behind) or not any(slots.values()):
                return screen
            moved = tr("This game lost its channel, and goes on here.")
            return replace(screen, content=text.lines(screen.content, moved))

    def language_shown(self, tx: Transaction) -> str:
        """A game that nobody else can see follows its player's language."""
        is_own = tx.actor_id and not self.place.has_others
        return current_reader().language if is_own else self.language

    def last_day_ends(self, tx: Transaction, user_id: int) -> float:
        """A day after the member's warning arrived, outages apart. Until then, a day from now."""
        warned_at = outbox.warned_at(tx.sql, self.id, user_id)
        start = tx.now.timestamp() if warned_at is None else warned_at
        return outages.after_running_for(tx.sql, DAY_SECONDS, start)

    def unlist(self, user_id: int) -> Self:
        return replace(self, unlisted=(*self.unlisted, user_id))

    def settle(self, tx: Transaction, before: Self) -> Self:
        match = super().settle(tx, before)
        if not (match.unlisted or match.left_behind or before.left_behind):
            return match
        members = set(match.slots())  # Someone who is forgotten must not stay in either list.
        absent = members & set(match.left_behind)
        if tx.actor_id in before.left_behind and tx.is_in_channel_of(match.place):
            absent.discard(tx.actor_id)
            outbox.set_warned_at(tx.sql, self.id, tx.actor_id, tx.now.timestamp())
        unlisted = members & set(match.unlisted)
        return replace(match, unlisted=tuple(sorted(unlisted)), left_behind=tuple(sorted(absent)))
