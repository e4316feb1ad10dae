"""An ordinary game: in public, on fresh dice, and recorded in the place where it is played."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from yahtzee.dice import Roller
from yahtzee.events import Decision
from yahtzee.game import Presence, Seat
from yahtzee.players import Player

from ..core.matches.board import BoardMatch
from ..core.matches.match import Leaving, Summary
from ..core.matches.transaction import Transaction
from ..core.place import Place
from ..core.storage import matches, outbox, results
from ..core.storage.results import Finish, Outcome, Result
from ..core.storage.snapshots import PAIRS
from ..core.ui import text
from ..core.ui.screen import Screen
from . import result
from . import views as view

_SKIP_AFTER = 5 * 60
_DAY = 24 * 60 * 60
_END_AFTER = 7 * _DAY


def game_slot(place: Place) -> str:
    return f"game:{place.channel_id}"


@dataclass(frozen=True)
class GameMatch(BoardMatch, kind="game"):
    idle_since: float
    """When other dice last came into play, as a Unix time. Holding a die is not a move."""
    moved_at: float
    """When someone last rolled, scored or took a seat. Skipping and coming back do not count."""
    reminded_at: float = 0
    sequel: int | None = None
    """The game that Play again began."""
    before_hint: Annotated[Mapping[int, float], PAIRS] = field(default_factory=dict)
    """By seat, what a helped card had given away when it took its first hint."""

    @property
    def end_at(self) -> float:
        """When someone who has finished may end the game."""
        return self.moved_at + _END_AFTER

    @property
    def title(self) -> str:
        return text.rules_title(self.game.rules.name)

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
            screen = result.screen(self.id, game, self.verdicts, names, self.end_at)
        else:
            screen = view.board(self.id, game, names, self.place)
        if self._is_reminding:
            screen = replace(screen, content=view.reminder(game, names, self.end_at))
        return replace(screen, private=True) if self.place.forces_private else screen

    def summary(self, tx: Transaction, user_id: int) -> Summary:
        names = tx.names([*self.game.players, *self.game.invited])
        return view.summary(self.game, names, user_id, self.idle_since)

    def pings(self) -> dict[int, object]:
        game = self.game
        if self.place.forces_private:
            return {}
        if game.over:
            return {player.id: "result" for player in game.stayed if player.known}
        why: dict[Player, object] = dict.fromkeys(game.invited, "invited")
        for index, seat in enumerate(game.seats):
            if seat.presence is Presence.SKIPPED:
                why[seat.player] = "skipped", game.current is None
            elif index == game.current:
                # Someone who has had the board to themselves is told when another starts to wait,
                # and when nobody is coming after all.
                here = sum(s.presence is Presence.HERE for s in game.people)
                why[seat.player] = "turn", here > 1, game.all_declined
            elif seat.unfinished and self._is_reminding:
                why[seat.player] = "waiting"
        return {player.id: (why[player], self.reminded_at) for player in why if player.known}

    def message_version(self) -> object:
        game = self.game
        if self.place.forces_private:
            return None
        seats = [(seat.player, seat.presence) for seat in game.seats]
        return "result" if game.over else (seats, game.invited, game.current is None)

    def is_deserted(self, tx: Transaction) -> bool:
        return not self.slots()

    def alarm(self) -> float | None:
        """A day before the game can be ended, the unfinished are reminded."""
        can_end = not self.game.over and any(seat.card.full for seat in self.game.people)
        return self.end_at - _DAY if can_end and not self._is_reminding else None

    def ring(self, tx: Transaction) -> Self:
        return replace(self, reminded_at=tx.now.timestamp())

    def join(self, tx: Transaction, player: Player) -> Self:
        outbox.lift_invitation_limit(tx.sql, player.id, self.id)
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
        for index, (was, seat) in enumerate(zip(before.game.seats, self.game.seats, strict=False)):
            if seat.helped and not was.helped:
                so_far = {index: self.review(tx, index).given_away}
                match = replace(match, before_hint={**match.before_hint, **so_far})
        for index in match.ended_cards(before):
            match = match._with_server_record(tx, index)
        now, fresh = tx.now.timestamp(), self.game.events[len(before.game.events) :]
        if any(isinstance(event, Decision) or event.what == "joined" for event in fresh):
            match = replace(match, moved_at=now)
        return replace(match, idle_since=now) if match.game.step != before.game.step else match

    def finish(self, tx: Transaction, before: Self) -> Finish | None:
        game, ended = self.game, self.ended_cards(before)
        just_over = game.over and not before.game.over
        if not (ended or just_over):
            return None
        counted = [n for n in ended if game.seats[n].player.known and game.seats[n].card.filled]
        losses = [
            Outcome(game.seats[index].player.id, self.id, "loss")
            for index in counted
            if not game.seats[index].card.full and game.has_rival(index)
        ]
        final = self._final_outcomes() if just_over else ()
        return Finish([self._result(tx, index) for index in counted], [*losses, *final])

    def forget(self, tx: Transaction, user_id: int) -> Self | None:
        # A friend who is still invited has to see that the game is off.
        if self.slots().keys() == {user_id}:
            return None
        if not self.game.invites(user_id):
            matches.erase_moves(tx.sql, self.id, self.game.require_seat(user_id))
        return replace(self, game=self.game.forget(user_id, tx.roll))

    @property
    def _is_reminding(self) -> bool:
        return self.reminded_at > self.moved_at and not self.game.over

    def _with_server_record(self, tx: Transaction, index: int) -> Self:
        seat = self.game.seats[index]
        if seat.helped or not (seat.card.full and seat.player.known and self.place.is_server):
            return self
        best = results.best_of_other_games(tx.sql, self.place.id, self.game.rules.name, self.id)
        beats_it = best is not None and seat.card.total > best
        verdict = self.verdicts[index]._replace(server_record=beats_it)
        return replace(self, verdicts={**self.verdicts, index: verdict})

    def _result(self, tx: Transaction, index: int) -> Result:
        seat, by_then = self.game.seats[index], self.before_hint.get(index)
        card = seat.card
        if not (card.full or seat.helped):
            by_then = self.review(tx, index).given_away
        rules = card.rules.name
        without_score = Result(
            seat.player.id, self.id, self.kind, rules, given_away_by_then=by_then
        )
        if not card.full:
            return without_score
        return without_score._replace(
            ranked=not seat.helped,
            score=card.total,
            bonus=card.bonus > 0,
            yahtzees=card.yahtzees,
            given_away=self.verdicts[index].given_away,
        )

    def _final_outcomes(self) -> Iterator[Outcome]:
        """Among the people who scored at all, and apart from that against the computer."""
        contestants = [seat for seat in self.game.people if seat.card.filled]
        for seat in contestants:
            if seat.card.full and (rivals := [other for other in contestants if other is not seat]):
                yield Outcome(seat.player.id, self.id, _outcome(seat, rivals))
            for other in self.game.seats:
                if skill := other.player.skill:
                    yield Outcome(seat.player.id, self.id, _outcome(seat, [other]), skill)


def _outcome(seat: Seat, rivals: Sequence[Seat]) -> results.WinLossOrDraw:
    to_beat = max((rival.card.total for rival in rivals if rival.card.full), default=-1)
    if not seat.card.full or seat.card.total < to_beat:
        return "loss"
    return "win" if seat.card.total > to_beat else "draw"
