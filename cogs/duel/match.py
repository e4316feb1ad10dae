"""A duel: a public challenge, private hands, and a public result."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

from yahtzee.duel.series import CHALLENGER, OPPONENT, Answer, Duel

from ..core.matches.match import Leaving, Summary
from ..core.matches.seated import SeatedMatch
from ..core.matches.transaction import Transaction
from ..core.place import Place
from ..core.storage import outbox, results
from ..core.storage.results import Result, WinLossOrDraw
from ..core.storage.snapshots import DUEL
from ..core.ui import text
from ..core.ui.screen import Screen
from . import hands
from . import views as view


def duel_slot(place: Place, one: int, other: int) -> str:
    return f"duel:{place.channel_id}:{min(one, other)}:{max(one, other)}"


@dataclass(frozen=True)
class DuelMatch(SeatedMatch, kind="duel"):
    duel: Annotated[Duel, DUEL]
    since: float
    """When the challenge was made or answered, or one of the two finished, as a Unix time."""

    def slots(self) -> dict[int, str | None]:
        known = [player.id for player in self.duel.players if player.known]
        # With one of them forgotten, the slot must not keep their ID.
        slot = duel_slot(self.place, known[0], known[-1])
        return {each: None if self.duel.over or each in self.unlisted else slot for each in known}

    def guests(self) -> list[int]:
        return [self.duel.players[OPPONENT].id] if self.duel.answer is Answer.AWAITED else []

    def stamp(self, user_id: int) -> int:
        return self.duel.sheets[self.duel.require_seat(user_id)].stamp

    def draw_public(self, tx: Transaction) -> Screen:
        due_at = self.take_over_at(tx, CHALLENGER) or self.take_over_at(tx, OPPONENT)
        return view.public(self.id, self.duel, tx.names(self.duel.players), self.pings(), due_at)

    def draw_private(self, tx: Transaction, user_id: int, page: int = 0) -> Screen | None:
        duel = self.duel
        if duel.answer is not Answer.ACCEPTED or user_id not in self.slots():
            return None
        seat, names = duel.require_seat(user_id), tx.names(duel.players)
        if duel.played:
            return hands.finished(self.id, duel, seat, names)
        if seat in duel.awaited:
            return hands.deciding(self.id, duel, seat, names, page, self.take_over_at(tx, seat))
        at = self.take_over_at(tx, 1 - seat)
        return hands.waiting(self.id, duel, seat, names, page, at, self.language)

    def take_over_at(self, tx: Transaction, seat: int) -> float | None:
        """When the other may have this duellist's hands played. None if no such time is set."""
        user_id, other = self.duel.players[seat].id, self.duel.players[1 - seat]
        if self.duel.awaited != [seat] or not other.known or user_id in self.left_behind:
            return None
        return self.last_day_ends(tx, user_id)

    def pings(self) -> dict[int, object]:
        """A withdrawal pings nobody, since that would get round the limit on challenges."""
        if self.duel.answer is Answer.WITHDRAWN or self.not_pinged:
            return {}
        players, (seats, line) = self.duel.players, view.addressed(self.duel)
        return {players[seat].id: line for seat in seats if players[seat].known}

    def message_version(self) -> object:
        duel = self.duel
        return duel.answer if duel.over else (duel.answer, duel.awaited, duel.players)

    def settle(self, tx: Transaction, before: Self) -> Self:
        duel, match = self.duel, super().settle(tx, before)
        if (duel.answer, duel.awaited) == (before.duel.answer, before.duel.awaited):
            return match
        for seat, player in enumerate(duel.players):
            if duel.awaited == [seat]:
                outbox.set_warned_at(tx.sql, self.id, player.id, None)
            if duel.played and player.known:
                result = Result(player.id, self.id, self.kind, _outcome(duel, seat))
                results.add(tx.sql, self.place.id, result, tx.now)
        return replace(match, since=tx.now.timestamp(), not_pinged=())

    def summary(self, tx: Transaction, user_id: int) -> Summary:
        seat = self.duel.require_seat(user_id)
        summary = view.summary(self.duel, tx.names(self.duel.players, self.place), seat, self.since)
        if (allowed_at := self.take_over_at(tx, 1 - seat)) is None:
            own_deadline = view.deadline(self.take_over_at(tx, seat))
            return summary._replace(scores=text.lines(summary.scores, own_deadline))
        now = tx.now.timestamp()
        scores = text.lines(summary.scores, view.take_over_rule(allowed_at, now, self.language))
        return summary._replace(waits_for_you=allowed_at <= now, scores=scores)

    def leaving(self, user_id: int) -> Leaving:
        return view.leaving(self.duel, self.duel.require_seat(user_id))

    def leave(self, tx: Transaction, user_id: int) -> Self:
        return replace(self, duel=self.duel.leave(user_id, tx.roll)).unlist(user_id)

    def forget(self, tx: Transaction, user_id: int) -> Self | None:
        if len(self.slots()) == 1:
            return None
        return replace(self, duel=self.duel.forget(user_id, tx.roll))


def _outcome(duel: Duel, seat: int) -> WinLossOrDraw:
    return "draw" if duel.winner is None else "win" if duel.winner == seat else "loss"
