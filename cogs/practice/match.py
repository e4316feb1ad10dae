"""A member's practice: one position at a time, in which a move is judged and not played."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from yahtzee.events import Choice, Decision
from yahtzee.solver.puzzles import mark

from ..core.matches import referee
from ..core.matches.board import BoardMatch, OnBoard
from ..core.matches.transaction import Transaction
from ..core.ui.cards import FinishedCard
from ..core.ui.screen import Screen
from . import queries
from . import views as view

Source = Literal["own", "missed", "invented"]

_BACK_AFTER = 5
"""A position that was missed comes back this many positions later."""


@dataclass(frozen=True)
class Practice(OnBoard, kind="practice"):
    """The game's step counts the positions, and its one event is the answer."""

    key: str
    """Names the position: by `key_of` for an own mistake, and by its step for an invented one."""
    source: Source
    review_id: int = 0
    """The match from whose review this practice began, and whose mistakes so come first."""

    def slots(self) -> dict[int, str | None]:
        return {self.game.seat.player.id: self.kind}

    def stamp(self, user_id: int) -> int | None:
        return None if self.game.events else self.game.stamp

    def play(self, tx: Transaction, user_id: int, choice: Choice) -> Self:
        answer = self.game.decision(user_id, choice)
        return replace(self, game=replace(self.game, events=(answer,)))

    def settle(self, tx: Transaction, before: Self) -> Self:
        """A position that was just answered is retired, or is set to come back."""
        if self._answer is None or before._answer is not None:
            return self
        game, user_id = before.game, before.game.seat.player.id
        if mark(game.seat.card, game.turn.dice, game.rolls_left, self._answer).is_right:
            queries.retire(tx.sql, user_id, self.key)
        else:
            queries.bring_back(tx.sql, user_id, self.key, game, game.step + _BACK_AFTER)
        return self

    def draw(self, tx: Transaction) -> Screen:
        game = self.game
        if self._answer is None:
            return view.board(self.id, game, self.source, tx.names(game.players))
        origin = self._origin(tx)
        made = origin[1] if origin else None
        marked = mark(game.seat.card, game.turn.dice, game.rolls_left, self._answer, made)
        return view.answer(self.id, game, marked, origin)

    def forget(self, tx: Transaction, user_id: int) -> None:
        queries.erase(tx.sql, user_id)

    @property
    def _answer(self) -> Choice | None:
        return next((e.choice for e in self.game.events if isinstance(e, Decision)), None)

    def _origin(self, tx: Transaction) -> tuple[FinishedCard, Choice] | None:
        """For one of the member's own mistakes, the game and the move that they made in it."""
        match_id, *moment = map(int, self.key.split(":"))
        match = referee.load(tx, match_id, BoardMatch) if moment else None
        user_id = self.game.seat.player.id
        if not match or not match.game.seat_of(user_id):  # A manager may have cleared them from it.
            return None
        card = match.played_by(tx, user_id)
        made = (d for d in match.log(tx, card.seat_index) if [d.round, d.roll] == moment)
        decision = next(made, None)
        return (card, decision.choice) if decision else None


def key_of(match_id: int, decision: Decision) -> str:
    return f"{match_id}:{decision.round}:{decision.roll}"
