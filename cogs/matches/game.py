"""An ordinary game: in public, on fresh dice, and recorded in the place where it is played."""

from dataclasses import dataclass, replace
from typing import Self

from yahtzee.dice import Roller
from yahtzee.game import Presence
from yahtzee.players import Player

from ..models.place import Access, Place
from ..storage import invitations, moves, results
from ..storage.snapshots import Json
from ..views import game as view
from ..views import game_over
from ..views.game_list import Summary
from ..views.screen import Screen
from ..views.seats import Leaving
from .board import BoardMatch
from .match import CHANNEL
from .transaction import Transaction

_SKIP_AFTER = 5 * 60
_DAY = 24 * 60 * 60
_END_AFTER = 7 * _DAY


def game_slot(place: Place) -> str:
    return f"game:{place.channel_id}"


@dataclass(frozen=True)
class GameMatch(BoardMatch, kind="game"):
    idle_since: float
    """When other dice last came into play, as a Unix time. Holding a die is not a move."""
    reminded_at: float = 0
    sequel: int | None = None
    """The game that Play again began."""

    @classmethod
    def load(cls, match_id: int, place: Place, data: Json) -> Self:
        own = data["idle_since"], data["reminded_at"], data["sequel"]
        return cls(match_id, place, *cls.load_board(data), *own)

    def dump(self) -> Json:
        times = {"idle_since": self.idle_since, "reminded_at": self.reminded_at}
        return super().dump() | times | {"sequel": self.sequel}

    @property
    def end_at(self) -> float:
        """When someone who has finished may end the game."""
        return self.idle_since + _END_AFTER

    def skip_at(self, tx: Transaction) -> float:
        """When the others may skip the one in turn."""
        return tx.idle_since(self.id, self.game.seat.player.id, self.idle_since) + _SKIP_AFTER

    def slots(self) -> dict[int, str | None]:
        game, slot = self.game, game_slot(self.place)
        listed = () if game.over else game.company
        people = (player for player in (*game.players, *game.invited) if player.known)
        return {player.id: slot if player in listed else None for player in people}

    def dice(self, tx: Transaction) -> Roller:
        return tx.roll

    def draw(self, tx: Transaction) -> Screen:
        game, names = self.game, tx.names(self.game.players)
        if game.current is None:
            screen = game_over.result(self.id, game, self.verdicts, names, self.end_at)
        else:
            screen = view.board(self.id, game, names, self.place)
        if self._is_reminding:
            screen = replace(screen, content=view.reminder(game, names, self.end_at))
        return replace(screen, private=True) if self.place.forces_private else screen

    def summary(self, tx: Transaction, user_id: int) -> Summary:
        names = tx.names([*self.game.players, *self.game.invited])
        return view.summary(self.game, names, user_id, self.idle_since)

    def calls(self) -> dict[int, object]:
        game = self.game
        if self.place.forces_private:
            return {}
        if game.over:
            finished = (s.player for s in game.people if s.card.full and s.player.known)
            return dict.fromkeys((CHANNEL, *(player.id for player in finished)), "result")
        why: dict[Player, object] = dict.fromkeys(game.invited, "invited")
        for index, seat in enumerate(game.seats):
            if seat.presence is Presence.SKIPPED:
                why[seat.player] = "skipped", game.current is None
            elif index == game.current:
                # Someone who has had the board to themselves is told when another starts to wait.
                why[seat.player] = "turn", sum(s.presence is Presence.HERE for s in game.people) > 1
            elif seat.unfinished and self._is_reminding:
                why[seat.player] = "waiting"
        seats = [(seat.player, seat.presence) for seat in game.seats]
        called = {player.id: (why[player], self.reminded_at) for player in why if player.known}
        return {**called, CHANNEL: (seats, game.invited, game.current is None)}

    def alarm(self) -> float | None:
        """A day before the game can be ended, the unfinished are reminded."""
        can_end = not self.game.over and any(seat.card.full for seat in self.game.people)
        return self.end_at - _DAY if can_end and not self._is_reminding else None

    def ring(self, tx: Transaction) -> Self | None:
        may_post = self.place.access >= Access.POST
        return replace(self, reminded_at=tx.now.timestamp()) if may_post else None

    def join(self, tx: Transaction, player: Player) -> Self:
        invitations.take_up(tx.sql, player.id, self.id)
        return replace(self, game=self.game.join(player, tx.roll))

    def leaving(self, user_id: int) -> Leaving:
        return view.leaving(self.game, user_id)

    def leave(self, tx: Transaction, user_id: int) -> Self:
        game = self.game
        if game.invites(user_id):
            return replace(self, game=game.decline(user_id))
        return (
            self if game.seats[game.require_seat(user_id)].card.full else super().leave(tx, user_id)
        )

    def settle(self, tx: Transaction, before: Self) -> Self:
        match = super().settle(tx, before)
        if match.game.over and not before.game.over:
            match._record_outcomes(tx)
        moved = match.game.step != before.game.step
        return replace(match, idle_since=tx.now.timestamp()) if moved else match

    def record(self, tx: Transaction, index: int) -> Self:
        seat = self.game.seats[index]
        if not (seat.player.known and seat.card.filled):
            return self
        key = results.Key(seat.player.id, self.place.id, self.id)
        results.add(tx.sql, key, self.kind, self.game.rules.name, tx.now)
        if seat.card.full:
            results.set_card(tx.sql, key, seat, self.verdicts[index].given_away)
            return self._mark_record(tx, index)
        if self.game.has_rival(index):
            results.set_outcome(tx.sql, key, "loss")
        return self

    def forget(self, tx: Transaction, user_id: int) -> Self | None:
        # A friend who is still invited has to see that the game is off.
        if self.slots().keys() == {user_id}:
            return None
        if not self.game.invites(user_id):
            moves.erase(tx.sql, self.id, self.game.require_seat(user_id))
        return replace(self, game=self.game.forget(user_id, tx.roll))

    @property
    def _is_reminding(self) -> bool:
        return self.reminded_at > self.idle_since and not self.game.over

    def _mark_record(self, tx: Transaction, index: int) -> Self:
        seat = self.game.seats[index]
        if seat.helped or not self.place.is_server:
            return self
        best = results.best_of_other_games(tx.sql, self.place.id, self.game.rules.name, self.id)
        verdict = self.verdicts[index]._replace(record=best is not None and seat.card.total > best)
        return replace(self, verdicts={**self.verdicts, index: verdict})

    def _record_outcomes(self, tx: Transaction) -> None:
        """Wins and losses are among the people who scored at all, wherever a computer comes."""
        contestants = [seat for seat in self.game.people if seat.card.filled]
        finished = [seat for seat in contestants if seat.card.full]
        for seat in finished if len(contestants) > 1 else ():
            won = seat.card.total == max(other.card.total for other in finished)
            key = results.Key(seat.player.id, self.place.id, self.id)
            results.set_outcome(tx.sql, key, "win" if won else "loss")
