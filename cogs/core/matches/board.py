"""What the kinds of match that are played on the board have in common."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Self

from yahtzee.dice import Roller
from yahtzee.events import Choice, Decision, Event, Notice
from yahtzee.game import Game
from yahtzee.rules import Box
from yahtzee.solver.opponents import play_computers
from yahtzee.solver.review import Review, review

from ..storage import matches
from ..storage.snapshots import GAME, PAIRS, Codec
from ..ui.cards import FinishedCard, Verdict
from . import referee
from .match import Match, PlayedMatch
from .transaction import Transaction

_MOST_NOTICES = 10
_VERDICTS = Codec(PAIRS.dump, lambda pairs: {seat: Verdict(*verdict) for seat, verdict in pairs})


@dataclass(frozen=True)
class OnBoard(Match):
    """The board's controls make moves in its game."""

    game: Annotated[Game, GAME]

    @abstractmethod
    def play(self, tx: Transaction, user_id: int, choice: Choice) -> Self:
        """Keep these faces and roll the rest, or score in this box."""

    def stamp(self, user_id: int) -> int | None:
        return self.game.stamp


@dataclass(frozen=True)
class BoardMatch(OnBoard, PlayedMatch):
    """A whole game, whose moves are logged and reviewed."""

    verdicts: Annotated[Mapping[int, Verdict], _VERDICTS]
    """By seat, for the full cards."""

    @property
    @abstractmethod
    def title(self) -> str:
        """For a list of finished games."""

    @abstractmethod
    def dice(self, tx: Transaction) -> Roller: ...

    def play(self, tx: Transaction, user_id: int, choice: Choice) -> Self:
        return replace(self, game=self.game.choose(user_id, choice, self.dice(tx)))

    def log(self, tx: Transaction, index: int) -> list[Decision]:
        return matches.load_moves(tx.sql, self.id, index, self.game.rules)

    def last_turns(self, tx: Transaction) -> list[list[Decision]]:
        """The moves of each seat's last finished turn. Someone who was forgotten has none."""
        return [
            [move for move in self.log(tx, index) if move.round == seat.card.filled]
            for index, seat in enumerate(self.game.seats)
        ]

    def review(self, tx: Transaction, index: int) -> Review:
        return review(self.log(tx, index), self.game.rules)

    def played_by(self, tx: Transaction, user_id: int) -> FinishedCard:
        """The member's card, once it is over."""
        game, finished_at = self.game, matches.finished_at(tx.sql, user_id, self.id)
        names = tx.names(game.players, self.place)
        when = finished_at or tx.now.timestamp()
        return FinishedCard(self.id, self.title, game, game.require_seat(user_id), names, when)

    def leave(self, tx: Transaction, user_id: int) -> Self:
        return replace(self, game=self.game.leave(user_id, self.dice(tx)))

    def settle(self, tx: Transaction, before: Self) -> Self:
        game = play_computers(self.game, self.dice(tx))
        fresh = game.events[len(before.game.events) :]
        matches.log_moves(
            tx.sql, self.id, (event for event in fresh if isinstance(event, Decision))
        )
        match = replace(super().settle(tx, before), game=replace(game, events=_news(game)))
        for index in match.ended_cards(before):
            if (seat := game.seats[index]).card.filled:
                matches.note_finished(tx.sql, seat.player.id, self.id, tx.now.timestamp())
            if seat.card.full:
                found = match.review(tx, index)
                verdict = Verdict(found.luck, found.given_away, False, found.for_the_win)
                match = replace(match, verdicts={**match.verdicts, index: verdict})
        return match

    def ended_cards(self, before: Self) -> list[int]:
        """The seats whose cards the last move has filled, or has taken out of the game."""
        seats = enumerate(zip(before.game.seats, self.game.seats, strict=False))
        return [index for index, (was, seat) in seats if was.unfinished and not seat.unfinished]


def finished_cards(tx: Transaction, user_id: int, most: int, skip: int = 0) -> list[BoardMatch]:
    """The matches in which the member's card is over, the last finished first."""
    ids = matches.finished(tx.sql, user_id, most, skip)
    return list(filter(None, (referee.load(tx, match_id, BoardMatch) for match_id in ids)))


def _news(game: Game) -> tuple[Event, ...]:
    """The events still worth telling: each person's last score, and the notices since the newest.

    The computer's latest turn is always kept, in full. A person's rolls are only in the log.
    """
    kept: list[Event] = []
    for event in game.events:
        if isinstance(event, Notice):
            kept.append(event)
        elif game.seats[event.seat].player.skill:
            if event.roll == 1:
                kept = [old for old in kept if old.seat != event.seat]
            kept.append(event)
        elif isinstance(event.choice, Box):
            kept = [
                old
                for old in kept
                if game.seats[old.seat].player.skill
                or (isinstance(old, Decision) and old.seat != event.seat)
            ]
            kept.append(event)
    notices = [position for position, event in enumerate(kept) if isinstance(event, Notice)]
    too_old = notices[:-_MOST_NOTICES]
    return tuple(event for position, event in enumerate(kept) if position not in too_old)
