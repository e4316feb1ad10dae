"""The daily in a server's chosen channel. It is one match, with a new message each day."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated, Self

from ..core.matches import referee
from ..core.matches.contest import Contest
from ..core.matches.match import EVERYONE
from ..core.matches.transaction import Transaction
from ..core.place import Place
from ..core.storage import matches
from ..core.storage.rankings import NOBODY
from ..core.storage.snapshots import ISO_DATE
from ..core.ui.screen import Screen
from . import queries, seasons
from . import views as view
from .queries import DAY
from .views import midnight_after

_QUIET = 7 * DAY
_CHAMPION_DAYS = 7
"""The posts of so many days at the start of a month name the last season's champion."""


def find_post(tx: Transaction, place_id: int) -> "DailyPost | None":
    return referee.find_one(tx, EVERYONE, _slot(place_id), DailyPost)


def redraw_posts(tx: Transaction, place_ids: Iterable[int]) -> None:
    """The daily's standings have changed in these places."""
    for post in filter(None, (find_post(tx, place_id) for place_id in place_ids)):
        post.redraw_soon(tx)


def start_posting(tx: Transaction, place: Place, language: str) -> None:
    """A post in another channel is closed. One in this channel is only drawn again."""
    today, current = tx.now.date(), find_post(tx, place.id)
    if current and current.place.channel_id == place.channel_id and current.day == today:
        referee.advance(tx, current, replace(current.redrawn(tx), place=place, played_on=today))
        return
    stop_posting(tx, place.id)
    first = DailyPost(referee.new_id(tx), place, today, today, language=language)
    referee.begin(tx, first.redrawn(tx))


def stop_posting(tx: Transaction, place_id: int) -> None:
    """Today's message would go stale, so it is closed. Those of earlier days stay as they are."""
    if not (current := find_post(tx, place_id)):
        return
    if current.day == tx.now.date() and matches.message_id(tx.sql, current.id):
        referee.advance(tx, current, replace(current, is_closed=True))
    else:
        referee.delete(tx, current)


@dataclass(frozen=True)
class DailyPost(Contest, kind="daily_post"):
    day: Annotated[date, ISO_DATE]
    """The day that its latest message is for."""
    played_on: Annotated[date, ISO_DATE]
    """When the daily was last played in this server, or else when the post was set up."""
    is_paused: bool = False
    """Its day has ended, and no new post has followed."""
    is_closed: bool = False
    """It was moved or stopped, and is kept only until its message says so."""

    def slots(self) -> dict[int, str | None]:
        return {} if self.is_closed else {EVERYONE: _slot(self.place.id)}

    def is_deserted(self, tx: Transaction) -> bool:
        return self.is_closed

    def alarm(self) -> float | None:
        if self.is_paused or self.is_closed:
            return None
        return max(midnight_after(self.day), self.drawn_at + 1)

    def message_version(self) -> object:
        """A post that never went out is dropped when its day ends in a pause."""
        return None if self.is_paused else (self.drawn_at, self.language, self.is_closed)

    def ring(self, tx: Transaction) -> Self:
        """Redraw the standings or, on a new day, begin that day's message.

        Days on which the bot was away get no message.
        """
        if self.is_closed:
            return self
        today, last_played = tx.now.date(), queries.last_day_listed(tx.sql, self.place.id)
        played_on = min(today, max(self.played_on, last_played or self.played_on))
        post = replace(self.redrawn(tx), played_on=played_on)
        if self.day == today or self._lacks_a_finisher(tx):
            return post
        if played_on + _QUIET <= self.day < today:
            return replace(post, is_paused=True)
        matches.detach_message(tx.sql, self.id)
        return replace(post, day=today, is_paused=False)

    def draw_public(self, tx: Transaction) -> Screen:
        if self.is_closed:
            return view.closed_post(self.id, self.day)
        sql, place_id, yesterday = tx.sql, self.place.id, self.day - DAY
        today = queries.standings(sql, place_id, self.day, None)
        before = queries.standings(sql, place_id, yesterday, None)
        best, season = queries.best_played(sql, place_id, yesterday), NOBODY
        if self.day.day <= _CHAMPION_DAYS:
            season = seasons.standings(sql, place_id, seasons.month_of(self.day) - DAY, None)
        names = tx.names([*today.players, *before.players, *best.players, *season.players])
        streak = queries.server_streak(sql, place_id, self.day)
        return view.post(self.id, self.day, today, before, best, streak, season, names)

    def forget(self, tx: Transaction, user_id: int) -> Self:
        return self

    def _lacks_a_finisher(self, tx: Transaction) -> bool:
        """Whether someone finished in the last moments of its day, after it was last drawn."""
        return bool(
            self.drawn_at < midnight_after(self.day) <= tx.now.timestamp()
            and matches.message_id(tx.sql, self.id)
            and queries.has_finisher_since(tx.sql, self.place.id, self.day, self.drawn_at)
        )


def _slot(place_id: int) -> str:
    return f"daily_post:{place_id}"
