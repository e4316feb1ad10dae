"""The daily in a server's chosen channel. It is one match, with a new message each day."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Annotated, Self

from ..core.matches import referee
from ..core.matches.contest import Contest
from ..core.matches.transaction import Transaction
from ..core.place import Access
from ..core.storage import matches
from ..core.storage.rankings import Ranking
from ..core.storage.snapshots import ISO_DATE, PAIRS
from ..core.ui.screen import Screen
from . import queries, seasons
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

    is_paused: bool = False
    """Its day has ended, and no new post has followed."""
    opens_month: bool = False
    """The first post of a month names the last season's champion."""
    finishers: int = 0
    """How many there were when it was last drawn."""
    left_behind: Annotated[Mapping[int, int], PAIRS] = field(default_factory=dict)
    """By channel, this day's messages from before the post was moved or stopped."""

    def slots(self) -> dict[int, str | None]:
        return {}

    def shared_slot(self) -> str:
        return _slot(self.place.id)

    def alarm(self) -> float | None:
        return max(midnight_after(self.day), self.drawn_at + 1) if self._is_running else None

    def message_version(self) -> object:
        """A post that never went out is dropped when its day ends in a pause."""
        return (self.drawn_at, self.place.channel_id, self.language) if self._is_running else None

    def ring(self, tx: Transaction) -> Self:
        """However many days have passed, the old post is finished off, and there is one new one."""
        if self.place.is_gone:
            return self
        today, finishers = tx.now.date(), queries.finishers(tx.sql, self.place.id, self.day)
        last_played = queries.last_day_listed(tx.sql, self.place.id) or self.played_on
        played_on = min(today, max(self.played_on, last_played))
        post = replace(self.redrawn(tx), played_on=played_on, finishers=finishers)
        is_behind = finishers != self.finishers and matches.message_id(tx.sql, self.id)
        if self.day == today or (is_behind and not self.is_paused):
            return post
        if played_on + _QUIET <= self.day < today:
            return replace(post, is_paused=True)
        matches.detach_message(tx.sql, self.id)
        # A permission that was lost may be back, so each day's post is tried.
        return replace(post._on(tx, today), place=self.place._replace(access=Access.POST))

    def moved(self, tx: Transaction, channel_id: int) -> Self:
        """To a channel or, with 0, to none. A channel that has today's message gets no second."""
        post, today = self, tx.now.date()
        if self.day != today:
            post = self._on(tx, today)
        elif message_id := matches.message_id(tx.sql, self.id):
            post = replace(
                self, left_behind={**self.left_behind, self.place.channel_id: message_id}
            )
        place = self.place._replace(channel_id=channel_id, access=Access.POST)
        matches.move(tx.sql, self.id, place)
        if message_id := post.left_behind.get(channel_id):
            matches.set_message(tx.sql, self.id, place, message_id)
        return replace(post.redrawn(tx), place=place, played_on=today, is_paused=False)

    def draw_public(self, tx: Transaction) -> Screen:
        sql, place_id, yesterday = tx.sql, self.place.id, self.day - DAY
        today, before = (
            queries.standings(sql, place_id, day, None) for day in (self.day, yesterday)
        )
        best, season = queries.best_played(sql, place_id, yesterday), Ranking([], None, 0)
        if self.opens_month:
            season = seasons.standings(sql, place_id, seasons.month_of(self.day) - DAY, None)
        names = tx.names([*today.players, *before.players, *best.players, *season.players])
        streak = queries.server_streak(sql, place_id, self.day)
        return view.post(self.id, self.day, today, before, best, streak, season, names)

    def forget(self, tx: Transaction, user_id: int) -> Self:
        return self

    @property
    def _is_running(self) -> bool:
        return not (self.is_paused or self.place.is_gone)

    def _on(self, tx: Transaction, day: date) -> Self:
        return replace(
            self,
            day=day,
            is_paused=False,
            opens_month=seasons.month_of(day) > self.day,
            finishers=queries.finishers(tx.sql, self.place.id, day),
            left_behind={},
        )


def _slot(place_id: int) -> str:
    return f"daily_post:{place_id}"
