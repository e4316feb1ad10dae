"""A tournament, and one member's card in it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from math import ceil
from typing import Annotated, Literal, Self

from yahtzee.game import Game
from yahtzee.players import Player
from yahtzee.rules import Rules

from ..core.matches import referee
from ..core.matches.contest import Contest, ContestCard, perfect_score, shared_dice
from ..core.matches.match import EVERYONE, Leaving
from ..core.matches.transaction import Transaction
from ..core.place import Place
from ..core.storage import matches, outages, results, secret
from ..core.storage.rankings import NOBODY, Ranking
from ..core.storage.results import Result
from ..core.storage.snapshots import RULES_NAME, TUPLE
from ..core.ui.screen import Screen
from . import queries
from . import views as view
from .queries import Progress

# If the bot was away and closes this late, the unfinished get this much extra time.
_LATE_SECONDS = 60
_EXTRA_SECONDS = 10 * 60
_MOST_PINGED = 80
"""As many mentions as fit in a message."""
_PLAYING_SHOWN = 6
_MOST_NAMED = 50
"""As many channels as fit in a message."""


def tournament_slot(place: Place) -> str:
    return f"tournament:{place.channel_id}"


@dataclass(frozen=True, kw_only=True)
class Tournament(Contest, kind="tournament"):
    rules: Annotated[Rules, RULES_NAME]
    starter: int | None
    closes_at: float
    stage: Literal["open", "closed", "cancelled"] = "open"
    is_extended: bool = False
    pinged: Annotated[tuple[int, ...], TUPLE] = ()
    """While it is extended, those who were still playing. Once it is closed, the podium."""

    def slots(self) -> dict[int, str | None]:
        named = dict.fromkeys(filter(None, (self.starter, *self.pinged)))
        return named | ({EVERYONE: tournament_slot(self.place)} if self.stage == "open" else {})

    def pings(self) -> Mapping[int, object]:
        return dict.fromkeys(self.pinged, self.stage)

    def message_version(self) -> object:
        return self.drawn_at, self.stage, self.closes_at

    def alarm(self) -> float | None:
        return self.closes_at if self.stage == "open" else None

    def ring(self, tx: Transaction) -> Self:
        if self.stage != "open":
            return self
        now = tx.now.timestamp()
        if now < self.closes_at:
            return self.redrawn(tx)
        is_late = now > self.closes_at + _LATE_SECONDS and not self.is_extended
        was_away = is_late and outages.has_been_away_since(tx.sql, self.closes_at)
        if was_away and (playing := tuple(queries.progress(tx.sql, self.id, _MOST_PINGED).filled)):
            return replace(self, closes_at=now + _EXTRA_SECONDS, is_extended=True, pinged=playing)
        return replace(self, stage="closed")

    def settle(self, tx: Transaction, before: Self) -> Self:
        if self.stage == before.stage:
            return self
        queries.end_all(tx.sql, self.id, tx.now.timestamp())
        if self.is_deserted(tx):
            queries.erase(tx.sql, self.id)
        if self.stage == "closed":
            self._add_results(tx)
        ranking = queries.standings(tx.sql, self.id, None, _MOST_PINGED)
        podium = ranking.podium.top if self.stage == "closed" else []
        known = tuple(entry.user_id for entry in podium if Player(entry.user_id).known)
        return replace(self, pinged=known)

    def enter(self, tx: Transaction, player: Player) -> "TournamentCard":
        game = Game.start(self.rules, [player], shared_dice(tx, str(self.id)))
        card = TournamentCard(referee.new_id(tx), self.place, game, {}, self.id)
        card.report(tx)
        return referee.begin(tx, card)

    def spend_try(self, tx: Transaction, user_id: int) -> None:
        """The member's card is deleted, and they get no other."""
        last_day = datetime.fromtimestamp(self.closes_at, UTC).date()
        secret.mark_spent(tx.sql, str(self.id), user_id, last_day)
        self.redraw_soon(tx)

    def draw_public(self, tx: Transaction) -> Screen:
        return view.public(self.id, self.standings(tx, None), self.pinged)

    def standings(self, tx: Transaction, asker: int | None) -> view.Standings:
        """The top ten, and the few who are furthest on."""
        ranking = queries.standings(tx.sql, self.id, asker)
        return self._standings(tx, ranking, queries.progress(tx.sql, self.id, _PLAYING_SHOWN))

    def pages(self, tx: Transaction) -> int:
        return max(1, ceil(queries.count_listed(tx.sql, self.id) / view.A_PAGE))

    def standings_page(self, tx: Transaction, asker: int, page: int) -> view.Standings:
        """The pages list everyone who has a place, and then everyone who is still playing."""
        ranking, skip = queries.standings(tx.sql, self.id, asker), page * view.A_PAGE
        placed = queries.places(tx.sql, self.id, view.A_PAGE, skip)
        room = view.A_PAGE - len(placed)
        playing = queries.progress(tx.sql, self.id, room, max(0, skip - ranking.size))
        return self._standings(tx, ranking._replace(top=placed, tie=None), playing)

    def opener(self, tx: Transaction) -> str:
        player = Player(self.starter) if self.starter else Player.forgotten(0)
        return tx.names([player], self.place).of(player)

    def _standings(self, tx: Transaction, ranking: Ranking, playing: Progress) -> view.Standings:
        best, perfect = NOBODY, 0
        if self.stage == "closed":
            best = queries.best_played(tx.sql, self.id)
            perfect = perfect_score(tx, str(self.id), self.rules)
        shown = [*ranking.players, *best.players, *map(Player, playing.filled)]
        names = tx.names(shown, self.place)
        ranked = (player.id for player in ranking.players)
        cut = queries.unfinished(tx.sql, self.id, ranked, len(self.rules.boxes))
        unplaced = queries.count_without_points(tx.sql, self.id)
        terms = self.rules, self.stage, self.closes_at
        return view.Standings(*terms, ranking, cut, unplaced, playing, best, perfect, names)

    def forget(self, tx: Transaction, user_id: int) -> Self | None:
        queries.anonymise(tx.sql, self.id, user_id)
        starter = None if self.starter == user_id else self.starter
        pinged = tuple(other for other in self.pinged if other != user_id)
        without = replace(self, starter=starter, pinged=pinged)
        if without.is_deserted(tx):
            queries.erase(tx.sql, self.id)
            return None
        return without

    def is_deserted(self, tx: Transaction) -> bool:
        return self.stage != "open" and not (self.starter or queries.has_members(tx.sql, self.id))

    def _add_results(self, tx: Transaction) -> None:
        """Equal top scores all win, and a lone entrant has nobody to beat."""
        scores = queries.scores(tx.sql, self.id)
        top = max((score for *_, score in scores), default=0)
        for user_id, card_id, given_away, score in scores:
            result = Result(
                user_id, card_id, self.kind, rules=self.rules.name, given_away=given_away
            )
            if len(scores) > 1:
                result = result._replace(outcome="win" if score == top else "loss")
            if Player(user_id).known:
                results.add(tx.sql, self.place.id, result, tx.now)


@dataclass(frozen=True)
class TournamentCard(ContestCard, kind="tournament_card"):
    tournament_id: int

    @property
    def contest(self) -> str:
        return str(self.tournament_id)

    @property
    def title(self) -> str:
        return str(view.TITLE)

    def as_of_now(self, tx: Transaction) -> Self:
        """The tournament's end rewrites none of its cards, as there may be thousands.

        No move counts after the closing time, even if the timer is late.
        """
        if self.game.over:
            return self
        tournament = referee.load(tx, self.tournament_id, Tournament)
        if tournament and tournament.stage == "open" and tx.now.timestamp() < tournament.closes_at:
            return self
        return self.leave(tx, self.user_id)

    def draw(self, tx: Transaction) -> Screen:
        if not self.game.over:
            return self.board(tx)
        standings = self._tournament(tx).standings(tx, self.user_id)
        return view.ending(self.id, self.game, self.verdicts, standings)

    def deadline(self, tx: Transaction) -> str:
        return view.closing(self._tournament(tx).closes_at)

    def leaving(self, user_id: int) -> Leaving:
        return view.LEAVING

    def settle(self, tx: Transaction, before: Self) -> Self:
        card = super().settle(tx, before)
        if card.game.over or card.game.seat.card != before.game.seat.card:
            card.report(tx)
        return card

    def report(self, tx: Transaction) -> None:
        given_away = self.verdicts[0].given_away if self.verdicts else None
        queries.save(tx.sql, self.tournament_id, self.id, self.game.seats[0], given_away)
        self._tournament(tx).redraw_soon(tx)

    def forget(self, tx: Transaction, user_id: int) -> None:
        if not (tournament := referee.load(tx, self.tournament_id, Tournament)):
            return  # It has just been deleted, as this member was the last one in it.
        referee.forget(tx, tournament, user_id)
        if tournament.stage == "open":
            tournament.spend_try(tx, user_id)

    def _tournament(self, tx: Transaction) -> Tournament:
        tournament = referee.load(tx, self.tournament_id, Tournament)
        assert tournament is not None
        return tournament


def opened_by(tx: Transaction, user_id: int) -> list[Tournament]:
    """The member's tournaments in this server that are still open."""
    ids = matches.unfinished_in(tx.sql, tx.place.id, user_id, Tournament.kinds(), _MOST_NAMED)
    found = (referee.load(tx, match_id, Tournament) for match_id in ids)
    return [each for each in found if each and each.starter == user_id]


def clear_member(tx: Transaction, user_id: int) -> None:
    """Delete their cards in this server's open tournaments."""
    for tournament_id, card_id in queries.open_in_place(tx.sql, tx.place.id, user_id):
        queries.remove(tx.sql, tournament_id, user_id)
        matches.delete(tx.sql, card_id, [user_id])
        if tournament := referee.load(tx, tournament_id, Tournament):
            tournament.spend_try(tx, user_id)
