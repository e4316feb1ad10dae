"""What the kinds of match that are played on the board have in common."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from yahtzee.dice import Roller
from yahtzee.events import Decision, Event, Notice
from yahtzee.game import Game
from yahtzee.rules import Box
from yahtzee.solver.opponents import play_computers
from yahtzee.solver.review import review

from ..models.stats import Verdict
from ..storage import moves, snapshots
from ..storage.snapshots import Json
from .match import PlayedMatch
from .transaction import Transaction

_MOST_NEWS = 10


@dataclass(frozen=True)
class BoardMatch(PlayedMatch):
    game: Game
    verdicts: Mapping[int, Verdict]
    """By seat, for the full cards."""

    @abstractmethod
    def dice(self, tx: Transaction) -> Roller: ...

    def record(self, tx: Transaction, index: int) -> Self:
        """Note that the card in this seat has just been filled or left."""
        return self

    def dump(self) -> Json:
        return {"game": snapshots.dump_game(self.game), "verdicts": list(self.verdicts.items())}

    @staticmethod
    def load_board(data: Json) -> tuple[Game, dict[int, Verdict]]:
        verdicts = {seat: Verdict(*verdict) for seat, verdict in data["verdicts"]}
        return snapshots.load_game(data["game"]), verdicts

    def stamp(self, tx: Transaction, user_id: int) -> int:
        return self.game.stamp

    def leave(self, tx: Transaction, user_id: int) -> Self:
        return replace(self, game=self.game.leave(user_id, self.dice(tx)))

    def settle(self, tx: Transaction, before: Self) -> Self:
        game = play_computers(self.game, self.dice(tx))
        fresh = game.events[len(before.game.events) :]
        moves.log(tx.sql, self.id, (event for event in fresh if isinstance(event, Decision)))
        match = replace(self, game=replace(game, events=_news(game)))
        for index, (was, seat) in enumerate(zip(before.game.seats, game.seats, strict=False)):
            if was.unfinished and not seat.unfinished:
                match = match._add_verdict(tx, index).record(tx, index)
        return match

    def _add_verdict(self, tx: Transaction, index: int) -> Self:
        if not self.game.seats[index].card.full:
            return self
        rules = self.game.rules
        found = review(moves.load(tx.sql, self.id, index, rules), rules)
        verdict = Verdict(found.luck, found.given_away, record=False)
        return replace(self, verdicts={**self.verdicts, index: verdict})


def _news(game: Game) -> tuple[Event, ...]:
    """The events still worth telling: a person's last score and what has followed it.

    Of the computer that is its latest turn in full. A person's own rolls were there to be seen.
    """
    kept: list[Event] = []
    for event in game.events:
        if isinstance(event, Notice):
            kept.append(event)
        elif game.seats[event.seat].player.skill:
            if event.roll == 1:
                kept = [earlier for earlier in kept if earlier.seat != event.seat]
            kept.append(event)
        elif isinstance(event.choice, Box):
            kept = [event]
    return tuple(kept[-_MOST_NEWS:])
