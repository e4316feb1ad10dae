"""A daily: in private, on the day's dice, and shown wherever its player asks for it."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated, Self

from yahtzee.game import Game
from yahtzee.players import Player
from yahtzee.rulesets import OFFICIAL

from ..core.matches import referee
from ..core.matches.contest import ContestCard, perfect_score, shared_dice
from ..core.matches.match import Leaving
from ..core.matches.transaction import Transaction
from ..core.storage import secret
from ..core.storage.rankings import NOBODY
from ..core.storage.snapshots import ISO_DATE
from ..core.ui.screen import Screen
from . import queries, seasons
from . import views as view
from .post import redraw_posts
from .queries import DAY
from .views import DailyStanding


@dataclass(frozen=True)
class DailyMatch(ContestCard, kind="daily"):
    day: Annotated[date, ISO_DATE]

    @classmethod
    def start(cls, tx: Transaction, match_id: int, player: Player, day: date) -> Self:
        queries.begin(tx.sql, player.id, day, match_id)
        game = Game.start(OFFICIAL, [player], shared_dice(tx, str(day)))
        return cls(match_id, tx.place, game, {}, day)

    @property
    def contest(self) -> str:
        return str(self.day)

    @property
    def title(self) -> str:
        return view.daily_title(self.day)

    def draw(self, tx: Transaction) -> Screen:
        today, user_id = tx.now.date(), self.user_id
        to_save = streak_to_save(tx, user_id) if self.day == today else None
        if not self.game.over:
            return self.board(tx, view.saves_streak(to_save), *view.yesterdays(today, to_save))
        late = queries.is_late(tx.sql, user_id, self.day)
        ranking = season = NOBODY
        if tx.place.has_leaderboards and not late:
            ranking = queries.standings(tx.sql, tx.place.listing_id, self.day, user_id)
            season = seasons.standings(tx.sql, tx.place.listing_id, self.day, user_id)
        perfect = perfect_score(tx, self.contest, self.game.rules)
        streak = queries.streak(tx.sql, user_id, today)
        best = queries.best_before(tx.sql, user_id, self.day)
        todays = referee.load(tx, queries.match_id(tx.sql, user_id, today), DailyMatch)
        has_played = bool(todays and todays.game.over)
        standing = DailyStanding(
            self.day, today, perfect, streak, ranking, season, late, to_save, best, has_played
        )
        names = tx.names([*self.game.players, *ranking.players])
        return view.ending(self.id, self.game, self.verdicts, standing, names)

    def alarm(self) -> float | None:
        """An unfinished card lapses when the next day ends."""
        return None if self.game.over else view.midnight_after(self.day + DAY)

    def ring(self, tx: Transaction) -> Self:
        has_lapsed = not self.game.over and tx.now.date() > self.day + DAY
        return self.leave(tx, self.user_id) if has_lapsed else self

    def deadline(self, tx: Transaction) -> str:
        return view.deadline(self.day, is_late=tx.now.date() > self.day)

    def leaving(self, user_id: int) -> Leaving:
        return view.LEAVING

    def settle(self, tx: Transaction, before: Self) -> Self:
        """A daily adds nothing to the records of games, as it has tables of its own."""
        match, is_late = super().settle(tx, before), tx.now.date() > self.day
        if match.verdicts and not before.verdicts and tx.now.date() <= self.day + DAY:
            total, given_away = match.game.seats[0].card.total, match.verdicts[0].given_away
            queries.finish(tx.sql, self.user_id, self.day, total, given_away, late=is_late)
            if not is_late:
                self.rank_in(tx, queries.places(tx.sql, self.user_id, self.day))
        return match

    def rank_in(self, tx: Transaction, listing_ids: list[int]) -> None:
        """Bring the seasons and the posts of these places up to date with this card."""
        for listing_id in listing_ids:
            seasons.add_up(tx.sql, listing_id, self.user_id, self.day)
        redraw_posts(tx, listing_ids)

    def forget(self, tx: Transaction, user_id: int) -> None:
        if self.day >= tx.now.date() - DAY:
            redraw_posts(tx, queries.places(tx.sql, user_id, self.day))
            secret.mark_spent(tx.sql, self.contest, user_id, self.day + DAY)
        queries.erase(tx.sql, user_id, self.day)


def streak_to_save(tx: Transaction, user_id: int) -> int | None:
    """The days in a row before yesterday, or None if yesterday's daily cannot count any more.

    It can if it is under way, or else is not begun and would save a streak.
    """
    yesterday = tx.now.date() - DAY
    begun = referee.load(tx, queries.match_id(tx.sql, user_id, yesterday), DailyMatch)
    is_settled = begun.game.over if begun else yesterday in queries.excused_days(tx.sql)
    if is_settled:
        return None
    days = queries.streak(tx.sql, user_id, yesterday)
    return days if days or begun else None


def erase_seasons(tx: Transaction, user_id: int) -> None:
    redraw_posts(tx, seasons.remove(tx.sql, None, user_id, tx.now.date()))


def clear_member(tx: Transaction, user_id: int) -> None:
    """Take them off this server's daily rankings, its seasons and its post."""
    queries.clear(tx.sql, tx.place.id, user_id)
    seasons.remove(tx.sql, tx.place.id, user_id, tx.now.date())
    redraw_posts(tx, [tx.place.id])
