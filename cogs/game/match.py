"""An ordinary game: in public, on fresh dice, and recorded in the place where it is played."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from yahtzee.dice import Roller
from yahtzee.players import Player

from ..core.matches.board import BoardMatch
from ..core.matches.match import Leaving, Summary
from ..core.matches.seated import SeatedMatch
from ..core.matches.transaction import DAY_SECONDS, Transaction
from ..core.place import Place
from ..core.storage import matches, outbox
from ..core.storage.snapshots import PAIRS
from ..core.ui import text
from ..core.ui.screen import Screen
from . import calls, records, result
from . import views as view
from .clocks import CLOCKS, Clocks, after_move, is_anyone_waiting

# For this long after each move, a game stays open to all until someone has filled so many boxes.
_LATECOMER_SECONDS = 10 * 60
_LATECOMER_BOXES = 3


def game_slot(place: Place) -> str:
    return f"game:{place.channel_id}"


@dataclass(frozen=True)
class GameMatch(BoardMatch, SeatedMatch, kind="game"):
    idle_since: float
    """When other dice last came into play, as a Unix time. Holding a die is not a move."""
    clocks: Annotated[Clocks, CLOCKS] = field(default_factory=dict)
    sequel: int | None = None
    """The next game of the evening, which Play again began."""
    before_hint: Annotated[Mapping[int, float], PAIRS] = field(default_factory=dict)
    """By seat, what a helped card had given away when it took its first hint."""

    @property
    def title(self) -> str:
        return text.rules_title(self.game.rules.name)

    def drop_times(self, tx: Transaction) -> dict[int, float]:
        """By seat, when End game can drop each player whose clock runs, if they do not move."""
        return {
            index: self.last_day_ends(tx, self.game.seats[index].player.id)
            if clock.warned
            else max(clock.warn_at, tx.now.timestamp()) + DAY_SECONDS
            for index, clock in self._awaited.items()
        }

    def end_at(self, tx: Transaction) -> float | None:
        """When End game first does something. None while it waits for someone left behind."""
        if not self.game.is_anyone_playing:
            return tx.now.timestamp()
        return min(self.drop_times(tx).values(), default=None)

    def as_of_now(self, tx: Transaction) -> Self:
        return self._with_room_for_latecomers(tx.now.timestamp())

    def slots(self) -> dict[int, str | None]:
        game, slot = self.game, game_slot(self.place)
        listed = () if game.over else game.company - set(map(Player, self.unlisted))
        people = (player for player in game.everyone_asked if player.known)
        return {player.id: slot if player in listed else None for player in people}

    def guests(self) -> list[int]:
        return [friend.id for friend in self.game.invited]

    def dice(self, tx: Transaction) -> Roller:
        return tx.roll

    def draw_public(self, tx: Transaction) -> Screen:
        game, names = self.game, tx.names(self.game.everyone_asked)
        outcome = result.outcome(game, names) if game.over else ""
        content = calls.lines(self._calls, names, self.drop_times(tx), self.not_pinged, outcome)
        if game.current is None:
            wins = records.running_score(tx, self)
            can_end = self.end_at(tx) is not None
            screen = result.screen(
                self.id, game, self.verdicts, wins, names, content, can_end=can_end
            )
        else:
            screen = view.board(self.id, game, names, self.place, content)
        return replace(screen, private=True) if self.place.forces_private else screen

    def summary(self, tx: Transaction, user_id: int) -> Summary:
        game, now = self.game, tx.now.timestamp()
        names = tx.names(game.everyone_asked, self.place)
        summary = view.summary(game, names, user_id, self.idle_since)
        if Player(user_id) not in game.finishers:
            return summary._replace(scores=text.lines(summary.scores, self._deadline(tx, user_id)))
        end_at = self.end_at(tx)
        scores = text.lines(summary.scores, view.ending_rule(end_at, now))
        can_drop = game.is_anyone_playing and end_at is not None and end_at <= now
        return summary._replace(waits_for_you=can_drop, scores=scores)

    def pings(self) -> dict[int, object]:
        return {
            call.player.id: (call.line, call.occasion)
            for call in self._calls
            if call.player.id not in self.not_pinged
        }

    def message_version(self) -> object:
        game = self.game
        if self.place.forces_private:
            return None
        seats = [(seat.player, seat.presence) for seat in game.seats]
        return "result" if game.over else (seats, game.invited, game.current is None)

    def is_deserted(self, tx: Transaction) -> bool:
        return not self._members_present

    def alarm(self) -> float | None:
        times = [*self._warnings_to_come.values(), self._remind_at]
        return min((time for time in times if time is not None), default=None)

    def ring(self, tx: Transaction) -> Self:
        clocks, now = dict(self.clocks), tx.now.timestamp()
        for index, warn_at in self._warnings_to_come.items():
            if warn_at <= now:
                clocks[index] = clocks[index]._replace(warned=True)
                outbox.set_warned_at(tx.sql, self.id, self.game.players[index].id, None)
        in_turn, remind_at = self.game.current, self._remind_at
        if in_turn is not None and remind_at is not None and remind_at <= now:
            clocks[in_turn] = clocks[in_turn]._replace(reminder="shown")
        return replace(self, clocks=clocks)

    def leaving(self, user_id: int) -> Leaving:
        return view.leaving(self.game, user_id)

    def leave(self, tx: Transaction, user_id: int) -> Self:
        game = self.game
        if game.invites(user_id):
            return replace(self, game=game.decline(user_id))
        if game.seats[game.require_seat(user_id)].card.full:
            return self.unlist(user_id)
        return super().leave(tx, user_id)

    def settle(self, tx: Transaction, before: Self) -> Self:
        match = super().settle(tx, before)
        for index, (was, seat) in enumerate(zip(before.game.seats, self.game.seats, strict=False)):
            if seat.helped and not was.helped:
                so_far = {index: self.review(tx, index).given_away}
                match = replace(match, before_hint={**match.before_hint, **so_far})
        game, now = match.game, tx.now.timestamp()
        match = replace(
            match._recorded(tx, before),
            idle_since=match.idle_since if game.step == before.game.step else now,
            clocks=after_move(match.clocks, before.game, game, now),
            not_pinged=tuple(filter(game.invites, match.not_pinged)),
        )
        return match._with_room_for_latecomers(now)

    def forget(self, tx: Transaction, user_id: int) -> Self | None:
        # A friend who is still invited has to see that the game is off.
        if self._members_present <= {user_id}:
            return None
        if self.game.seat_of(user_id):
            matches.erase_moves(tx.sql, self.id, self.game.require_seat(user_id))
        return replace(self, game=self.game.forget(user_id, tx.roll))

    def _deadline(self, tx: Transaction, user_id: int) -> str:
        """For a member who has been warned. Their board may be out of reach."""
        for call in self._calls:
            if call.player.id == user_id and call.warned_seat is not None:
                return view.deadline(self.drop_times(tx)[call.warned_seat], tx.now.timestamp())
        return ""

    @property
    def _awaited(self) -> Clocks:
        """The clocks of those who can be warned and dropped."""
        seats = self.game.seats
        return {
            index: clock
            for index, clock in self.clocks.items()
            if seats[index].is_playing and seats[index].player.id not in self.left_behind
        }

    @property
    def _calls(self) -> list[calls.Call]:
        """Someone who cannot be dropped is still reminded, but is shown no warning."""
        unwarned = {index: clock._replace(warned=False) for index, clock in self.clocks.items()}
        return calls.of(self.game, {**unwarned, **self._awaited}, self.unlisted)

    @property
    def _warnings_to_come(self) -> dict[int, float]:
        """By seat. Only someone who keeps a finished player waiting is warned."""
        if not self.game.finishers:
            return {}
        return {index: clock.warn_at for index, clock in self._awaited.items() if not clock.warned}

    @property
    def _remind_at(self) -> float | None:
        """When the player in turn is pinged once more, if another person is waiting for them."""
        if self.game.current is None or not is_anyone_waiting(self.game):
            return None
        clock = self.clocks[self.game.current]
        return clock.remind_at if clock.reminder == "due" else None

    def _with_room_for_latecomers(self, now: float) -> Self:
        is_too_late = now >= self.idle_since + _LATECOMER_SECONDS
        if is_too_late or self.game.closes_after == _LATECOMER_BOXES:
            return self
        return replace(self, game=replace(self.game, closes_after=_LATECOMER_BOXES))

    @property
    def _members_present(self) -> set[int]:
        """Those who have a seat, or for whom one waits."""
        return {player.id for player in (*self.game.players, *self.game.invited) if player.known}

    def _recorded(self, tx: Transaction, before: Self) -> Self:
        """Store the cards that the last move has ended, and the outcomes if the game is over."""
        verdicts = dict(self.verdicts)
        for index in self.ended_cards(before):
            seat = self.game.seats[index]
            if seat.player.known and seat.card.filled:
                records.add_card(tx, self, index, self.before_hint.get(index))
            if seat.player.known and seat.card.full and not seat.helped:
                verdicts[index] = records.with_honours(tx, self, index)
        if self.game.over and not before.game.over:
            records.add_outcomes(tx, self)
        return replace(self, verdicts=verdicts)
