"""A member's practice: one position at a time, in which a move is judged and not played."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from yahtzee.events import Choice, Decision
from yahtzee.solver.puzzles import RIGHT_WITHIN, Explained, explain

from ..core.matches.board import OnBoard
from ..core.matches.transaction import Transaction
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
    source: Source

    def slots(self) -> dict[int, str | None]:
        return {self.game.seat.player.id: None}

    def stamp(self, user_id: int) -> int | None:
        return None if self.game.events else self.game.stamp

    def play(self, tx: Transaction, user_id: int, choice: Choice) -> Self:
        answer = self.game.decision(user_id, choice)
        answered = replace(self, game=replace(self.game, events=(answer,)))
        if answered._explain()[0].cost <= RIGHT_WITHIN:
            queries.retire(tx.sql, user_id, self.key)
        else:
            queries.bring_back(tx.sql, user_id, self.key, self.game, self.game.step + _BACK_AFTER)
        return answered

    def draw(self, tx: Transaction) -> Screen:
        if self.game.events:
            return view.answer(self.id, self.game, *self._explain())
        return view.board(self.id, self.game, self.source, tx.names(self.game.players))

    def forget(self, tx: Transaction, user_id: int) -> None:
        queries.erase(tx.sql, user_id)

    def _explain(self) -> list[Explained]:
        game, (answer,) = self.game, self.game.events
        assert isinstance(answer, Decision)
        return explain(game.seat.card, game.turn.dice, game.rolls_left, answer.choice)
