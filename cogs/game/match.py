"""An ordinary game: in public, on fresh dice, and recorded in the place where it is played."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from yahtzee.dice import Roller
from yahtzee.events import Notice
from yahtzee.game import Presence
from yahtzee.players import Player

from ..core.matches.board import BoardMatch
from ..core.matches.match import Leaving, PublicMatch, Summary
from ..core.matches.transaction import DAY_SECONDS, Transaction
from ..core.place import Place
from ..core.storage import limits, matches, outbox, results
from ..core.storage.results import Finish, Outcome, Result
from ..core.storage.snapshots import PAIRS, TUPLE
from ..core.ui import text
from ..core.ui.screen import Screen
from . import records, result
from . import views as view
from .clocks import CLOCKS, Clocks, after_move, can_move


def game_slot(place: Place) -> str:
    return f"game:{place.channel_id}"


@dataclass(frozen=True)
class GameMatch(BoardMatch, PublicMatch, kind="game"):
    idle_since: float
    """When other dice last came into play, as a Unix time. Holding a die is not a move."""
    clocks: Annotated[Clocks, CLOCKS] = field(default_factory=dict)
    not_pinged: Annotated[tuple[int, ...], TUPLE] = ()
    """The friends still invited who are named without a mention, having had one too recently."""
    sequel: int | None = None
    """The game that Play again began."""
    before_hint: Annotated[Mapping[int, float], PAIRS] = field(default_factory=dict)
    """By seat, what a helped card had given away when it took its first hint."""

    @property
    def title(self) -> str:
        return text.rules_title(self.game.rules.name)

    def drop_times(self, tx: Transaction) -> dict[int, float]:
        """By seat, when End game can drop each player whose clock runs, if they do not move."""
        return {
            index: tx.last_day_ends(self.id, self.game.seats[index].player.id)
            if clock.warned
            else max(clock.warn_at, tx.now.timestamp()) + DAY_SECONDS
            for index, clock in self._awaited.items()
        }

    def end_at(self, tx: Transaction) -> float:
        """When End game first does something. If only invitations wait, that is now."""
        return min(self.drop_times(tx).values(), default=tx.now.timestamp())

    def slots(self) -> dict[int, str | None]:
        game, slot = self.game, game_slot(self.place)
        listed = () if game.over else game.company
        people = (player for player in game.everyone_asked if player.known)
        return {player.id: slot if player in listed else None for player in people}

    def dice(self, tx: Transaction) -> Roller:
        return tx.roll

    def seated(self) -> list[int]:
        return [seat.player.id for seat in self.game.people if seat.presence is not Presence.LEFT]

    def draw_public(self, tx: Transaction) -> Screen:
        game, names = self.game, tx.names(self.game.everyone_asked)
        content = view.mentions(game, names, self._warned, self.not_pinged)
        if game.current is None:
            screen = result.screen(self.id, game, self.verdicts, self._wins(tx), names, content)
        else:
            screen = view.board(self.id, game, names, self.place, content)
        return replace(screen, private=True) if self.place.forces_private else screen

    def summary(self, tx: Transaction, user_id: int) -> Summary:
        game, now = self.game, tx.now.timestamp()
        summary = view.summary(game, tx.names(game.everyone_asked), user_id, self.idle_since)
        if not ((own := game.seat_of(user_id)) and own.card.full):
            return summary
        end_at = self.end_at(tx)
        scores = text.lines(summary.scores, view.ending_rule(end_at, now))
        return summary._replace(waits_for_you=bool(self.clocks) and end_at <= now, scores=scores)

    def pings(self) -> dict[int, object]:
        game = self.game
        if self.place.forces_private:
            return {}
        if game.over:
            return {player.id: "result" for player in game.stayed if player.known}
        why: dict[Player, object] = {
            p: "invited" for p in game.invited if p.id not in self.not_pinged
        }
        for index, seat in enumerate(game.seats):
            if seat.presence is Presence.SKIPPED:
                why[seat.player] = "skipped", game.current is None
            elif index == game.current:
                # Someone who has had the board to themselves is told when another starts to wait,
                # and when nobody is coming after all.
                here = sum(s.presence is Presence.HERE for s in game.people)
                why[seat.player] = "turn", here > 1, game.all_declined
            elif Notice(index, "timed_out") in game.events:
                why[seat.player] = "dropped"
            if index in self._warned:
                why[seat.player] = "warned", index == game.current
        return {player.id: reason for player, reason in why.items() if player.known}

    def message_version(self) -> object:
        game = self.game
        if self.place.forces_private:
            return None
        seats = [(seat.player, seat.presence) for seat in game.seats]
        return "result" if game.over else (seats, game.invited, game.current is None)

    def is_deserted(self, tx: Transaction) -> bool:
        return not self._members_present

    def alarm(self) -> float | None:
        if not any(seat.card.full for seat in self.game.people):
            return None
        return min((c.warn_at for c in self._awaited.values() if not c.warned), default=None)

    def ring(self, tx: Transaction) -> Self:
        """Warn those who have kept a finished player waiting for six days."""
        clocks = dict(self.clocks)
        for index, clock in self._awaited.items():
            if self.alarm() and not clock.warned and clock.warn_at <= tx.now.timestamp():
                clocks[index] = clock._replace(warned=True)
                outbox.warn(tx.sql, self.id, self.game.seats[index].player.id)
        return replace(self, clocks=clocks)

    def join(self, tx: Transaction, player: Player) -> Self:
        limits.lift_limit(tx.sql, player.id, self.id)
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
            match = match._with_records(tx, index)
        game, now = match.game, tx.now.timestamp()
        return replace(
            match,
            idle_since=match.idle_since if game.step == before.game.step else now,
            clocks=after_move(match.clocks, before.game, game, now),
            not_pinged=tuple(filter(game.invites, match.not_pinged)),
        )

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
        final = records.final_outcomes(self.id, game) if just_over else ()
        return Finish([self._result(tx, index) for index in counted], [*losses, *final])

    def forget(self, tx: Transaction, user_id: int) -> Self | None:
        # A friend who is still invited has to see that the game is off.
        if self._members_present <= {user_id}:
            return None
        if self.game.seat_of(user_id):
            matches.erase_moves(tx.sql, self.id, self.game.require_seat(user_id))
        return replace(self, game=self.game.forget(user_id, tx.roll))

    @property
    def _awaited(self) -> Clocks:
        return {index: clock for index, clock in self.clocks.items() if can_move(self.game, index)}

    @property
    def _warned(self) -> list[int]:
        return [index for index, clock in self.clocks.items() if clock.warned]

    @property
    def _members_present(self) -> set[int]:
        """Those who have a seat, or for whom one waits."""
        return {player.id for player in (*self.game.players, *self.game.invited) if player.known}

    def _wins(self, tx: Transaction) -> dict[Player, int]:
        """The running score of the people who played, once the game is over."""
        people = [
            seat.player for seat in self.game.people if seat.player.known and seat.card.filled
        ]
        if not self.game.over or len(people) < 2:
            return {}
        wins = results.wins_among(tx.sql, self.place.id, [player.id for player in people])
        return {player: wins[player.id] for player in people}

    def _with_records(self, tx: Transaction, index: int) -> Self:
        """Mark a server record or a personal best. Each needs an earlier card to beat."""
        seat, others = self.game.seats[index], (self.place.id, self.game.rules.name, self.id)
        if seat.helped or not (seat.card.full and seat.player.known):
            return self
        best = results.best_of_other_games(tx.sql, *others) if self.place.is_server else None
        own = results.own_best_of_other_games(tx.sql, seat.player.id, *others)
        verdict = self.verdicts[index]._replace(
            server_record=best is not None and seat.card.total > best,
            personal_best=own is not None and seat.card.total > own,
        )
        return replace(self, verdicts={**self.verdicts, index: verdict})

    def _result(self, tx: Transaction, index: int) -> Result:
        seat, by_then = self.game.seats[index], self.before_hint.get(index)
        card = seat.card
        if not (card.full or seat.helped):
            by_then = self.review(tx, index).given_away
        made = Result(
            seat.player.id, self.id, self.kind, card.rules.name, given_away_by_then=by_then
        )
        return records.with_card(made, seat, self.verdicts[index].given_away) if card.full else made
