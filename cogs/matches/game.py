"""An ordinary game: in public, on fresh dice, and recorded in the place where it is played."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from yahtzee.dice import Roller
from yahtzee.game import Game, Presence

from ..models.place import Place
from ..storage import moves, results
from ..storage.snapshots import Json
from ..views import game as view
from ..views import game_over
from ..views.screen import Screen
from .board import BoardMatch
from .match import CHANNEL, idle_times
from .transaction import Transaction

_SKIP_AFTER = 5 * 60


def game_slot(place: Place) -> str:
    return f"game:{place.channel_id}"


@dataclass(frozen=True)
class GameMatch(BoardMatch, kind="game"):
    leave_question = view.LEAVE_QUESTION

    idle_since: Mapping[int, float]
    """By seat, as a Unix time."""
    sequel: int | None = None
    """The game that Play again began."""

    @classmethod
    def start(cls, tx: Transaction, match_id: int, game: Game) -> Self:
        return cls(match_id, tx.place, game, {}, dict.fromkeys(game.awaited, tx.now.timestamp()))

    @classmethod
    def load(cls, match_id: int, place: Place, data: Json) -> Self:
        return cls(match_id, place, *cls.load_board(data), dict(data["idle_since"]), data["sequel"])

    def dump(self) -> Json:
        return super().dump() | {"idle_since": list(self.idle_since.items()), "sequel": self.sequel}

    def slots(self) -> dict[int, str | None]:
        slots: dict[int, str | None] = {friend.id: None for friend in self.game.invited}
        for seat in self.game.seats:
            if seat.player.known:
                slots[seat.player.id] = game_slot(self.place) if seat.unfinished else None
        return slots

    def dice(self, tx: Transaction) -> Roller:
        return tx.roll

    def draw(self, tx: Transaction) -> Screen:
        game = self.game
        names = tx.names(game.players)
        if game.current is None:
            return game_over.result(self.id, game, self.verdicts, names)
        return view.board(self.id, game, names, self.place)

    def calls(self) -> dict[int, object]:
        game = self.game
        calls: dict[int, object] = {}
        if game.over:
            calls |= {seat.player.id: "result" for seat in game.people if seat.card.full}
        else:
            calls |= {friend.id: "invited" for friend in game.invited}
            skipped = (seat for seat in game.seats if seat.presence is Presence.SKIPPED)
            calls |= {seat.player.id: ("skipped", game.current is None) for seat in skipped}
        if game.current is not None:
            # Someone who has had the board to themselves is told when another starts to wait.
            others_wait = sum(seat.presence is Presence.HERE for seat in game.people) > 1
            calls[game.seat.player.id] = "turn", others_wait
        seats = [(seat.player, seat.presence) for seat in game.seats]
        news = "result" if game.over else (seats, game.invited)
        return {user: why for user, why in calls.items() if user > 0} | {CHANNEL: news}

    def skip_at(self, tx: Transaction) -> float:
        """When the others may skip the one in turn."""
        (last_move,) = self.idle_since.values()
        return tx.idle_since(self.id, self.game.seat.player.id, last_move) + _SKIP_AFTER

    def settle(self, tx: Transaction, before: Self) -> Self:
        match = super().settle(tx, before)
        waits = before.game.awaited, match.game.awaited
        return replace(match, idle_since=idle_times(before.idle_since, *waits, tx.now.timestamp()))

    def record(self, tx: Transaction, index: int) -> Self:
        match, seat, rules = self, self.game.seats[index], self.game.rules.name
        if seat.player.known:
            key = results.Key(seat.player.id, self.place.id, self.id)
            results.add(tx.sql, key, self.kind, rules, tx.now)
            if seat.card.full:
                results.set_card(tx.sql, key, seat, self.verdicts[index].given_away)
                match = self._mark_record(tx, index)
        self._record_outcomes(tx)
        return match

    def forget(self, tx: Transaction, user_id: int) -> Self | None:
        # A friend who is still invited has to see that the game is off.
        others = [*self.game.players, *(() if self.game.over else self.game.invited)]
        if not any(player.known and player.id != user_id for player in others):
            return None
        if not self.game.invites(user_id):
            moves.erase(tx.sql, self.id, self.game.require_seat(user_id))
        return replace(self, game=self.game.forget(user_id, tx.roll))

    def _mark_record(self, tx: Transaction, index: int) -> Self:
        seat = self.game.seats[index]
        if seat.helped or not self.place.is_server:
            return self
        best = results.best_of_other_games(tx.sql, self.place.id, self.game.rules.name, self.id)
        verdict = self.verdicts[index]._replace(record=best is not None and seat.card.total > best)
        return replace(self, verdicts={**self.verdicts, index: verdict})

    def _record_outcomes(self, tx: Transaction) -> None:
        """Wins and losses are among people, wherever a computer comes."""
        game = self.game
        if len(game.people) == 1:
            return
        best = max((seat.card.total for seat in game.people if seat.card.full), default=0)
        for seat in game.people:
            if game.over or seat.presence is Presence.LEFT:
                won = seat.card.full and seat.card.total == best
                key = results.Key(seat.player.id, self.place.id, self.id)
                results.set_outcome(tx.sql, key, "win" if won else "loss")
