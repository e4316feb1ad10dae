"""The daily in a server's chosen channel. It is one match, with a new message each day."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated, Self

from yahtzee.players import Player

from ..models.days import DAY, midnight_after
from ..models.place import Access
from ..storage import dailies, matches, rankings
from ..storage.snapshots import ISO_DATE
from ..views import daily_post as view
from ..views.screen import Screen
from . import referee
from .contest import Contest
from .match import CHANNEL
from .transaction import Transaction

_QUIET = 7 * DAY


def find_post(tx: Transaction, place_id: int) -> "DailyPost | None":
    return next(iter(referee.find(tx, CHANNEL, _slot(place_id), DailyPost)), None)


def note_daily(tx: Transaction, place_ids: Iterable[int]) -> None:
    """Someone has played the daily in these places."""
    for post in filter(None, (find_post(tx, place_id) for place_id in place_ids)):
        referee.advance(tx, post, replace(post, played_on=tx.now.date())).note_play(tx)


def note_cleared(tx: Transaction) -> None:
    """A manager has cleared someone's scores here. That ends no pause."""
    if (post := find_post(tx, tx.place.id)) and post.day == tx.now.date():
        post.note_play(tx)


@dataclass(frozen=True, kw_only=True)
class DailyPost(Contest, kind="daily_post"):
    day: Annotated[date, ISO_DATE]
    """That of the latest message."""
    played_on: Annotated[date, ISO_DATE]

    def slots(self) -> dict[int, str | None]:
        return {CHANNEL: _slot(self.place.id)}

    def alarm(self) -> float | None:
        paused = self.day >= self.played_on + _QUIET
        times = (self.redraw_at, None if paused else midnight_after(self.day))
        return min(filter(None, times), default=None)

    def ring(self, tx: Transaction) -> Self:
        """However many days have passed, there is one new post."""
        if self.day == tx.now.date():
            return self.redrawn(tx)
        matches.detach_message(tx.sql, self.id)
        # A permission that was lost may be back, so each day's post is tried.
        place = self.place._replace(access=Access.POST)
        return replace(self.redrawn(tx), day=tx.now.date(), place=place)

    def draw(self, tx: Transaction) -> Screen:
        sql, place_id, yesterday = tx.sql, self.place.id, self.day - DAY
        today, before = (rankings.daily(sql, place_id, day, None) for day in (self.day, yesterday))
        best = rankings.best_played_daily(sql, place_id, yesterday)
        names = tx.names(
            [*today.players, *before.players, *([Player(best.user_id)] if best else [])]
        )
        streak = dailies.server_streak(sql, place_id, self.day)
        return view.post(self.id, self.day, today, before, best, streak, names)

    def forget(self, tx: Transaction, user_id: int) -> Self:
        return self


def _slot(place_id: int) -> str:
    return f"daily_post:{place_id}"
