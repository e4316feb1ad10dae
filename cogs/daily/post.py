"""The daily in a server's chosen channel. It is one match, with a new message each day."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated, Self

from ..core.matches import referee
from ..core.matches.contest import Contest
from ..core.matches.transaction import Transaction
from ..core.place import Access
from ..core.storage import matches
from ..core.storage.snapshots import ISO_DATE
from ..core.ui.screen import Screen
from . import queries
from . import views as view
from .queries import DAY
from .views import midnight_after

_QUIET = 7 * DAY


def find_post(tx: Transaction, place_id: int) -> "DailyPost | None":
    return referee.find_shared(tx, _slot(place_id), DailyPost)


def redraw_posts(tx: Transaction, place_ids: Iterable[int]) -> None:
    """The daily's standings have changed in these places."""
    for post in filter(None, (find_post(tx, place_id) for place_id in place_ids)):
        post.redraw_soon(tx)


@dataclass(frozen=True, kw_only=True)
class DailyPost(Contest, kind="daily_post"):
    day: Annotated[date, ISO_DATE]
    """The day that its latest message is for."""
    played_on: Annotated[date, ISO_DATE]
    """When the daily was last played in this server, or else when the post was set up."""

    def slots(self) -> dict[int, str | None]:
        return {}

    def shared_slot(self) -> str:
        return _slot(self.place.id)

    def alarm(self) -> float | None:
        return None if self._is_paused else midnight_after(self.day)

    def message_version(self) -> object:
        """A post that never went out is dropped when its day ends in a pause."""
        return None if self._is_paused else super().message_version()

    def ring(self, tx: Transaction) -> Self:
        """However many days have passed, there is one new post."""
        last_played = queries.last_day_listed(tx.sql, self.place.id) or self.played_on
        post = replace(self, played_on=max(self.played_on, last_played))
        if post.day == tx.now.date() or post.day >= post.played_on + _QUIET:
            return post.redrawn(tx)
        matches.detach_message(tx.sql, self.id)
        # A permission that was lost may be back, so each day's post is tried.
        place = self.place._replace(access=Access.POST)
        return replace(post.redrawn(tx), day=tx.now.date(), place=place)

    def draw(self, tx: Transaction) -> Screen:
        sql, place_id, yesterday = tx.sql, self.place.id, self.day - DAY
        today, before = (
            queries.standings(sql, place_id, day, None) for day in (self.day, yesterday)
        )
        best = queries.best_played(sql, place_id, yesterday)
        names = tx.names([*today.players, *before.players, *best.players])
        streak = queries.server_streak(sql, place_id, self.day)
        return view.post(self.id, self.day, today, before, best, streak, names)

    def forget(self, tx: Transaction, user_id: int) -> Self:
        return self

    @property
    def _is_paused(self) -> bool:
        """Its day has ended, and no new post has followed."""
        return self.drawn_at >= midnight_after(self.day)


def _slot(place_id: int) -> str:
    return f"daily_post:{place_id}"
