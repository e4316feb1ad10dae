"""What tournaments and the daily share: private cards on the same dice, under public standings."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self

from yahtzee.dice import Roller, keyed_roller
from yahtzee.players import Skill
from yahtzee.rules import Rules
from yahtzee.solver.opponents import solo

from ..storage import matches, secret
from ..ui import text
from ..ui.board import embed
from ..ui.buttons import turn_rows
from ..ui.language import Phrase, tr
from ..ui.screen import Button, Control, MessageKey, Screen
from . import referee
from .board import BoardMatch
from .match import PublicMatch, Summary
from .transaction import Transaction

# Discord limits edits, and far more so once a message is an hour old.
_SECONDS_BETWEEN_EDITS = 6
_SECONDS_BETWEEN_EDITS_WHEN_OLD = 30
_SECONDS_UNTIL_OLD = 60 * 60


@dataclass(frozen=True, kw_only=True)
class Contest(PublicMatch):
    """A public message whose standings follow the play, as fast as Discord allows."""

    drawn_at: float = 0

    def message_version(self) -> object:
        return self.drawn_at

    def redraw_soon(self, tx: Transaction) -> None:
        """The standings have changed. The alarm rings once Discord allows another edit."""
        now, message_id = tx.now.timestamp(), matches.message_id(tx.sql, self.id)
        drawn_at = min(now, self.drawn_at)  # The clock may have been set back.
        at = max(now, drawn_at + _SECONDS_BETWEEN_EDITS)
        if message_id and at > matches.created_at(message_id) + _SECONDS_UNTIL_OLD:
            at = max(now, drawn_at + _SECONDS_BETWEEN_EDITS_WHEN_OLD)
        referee.ring_by(tx, self, at)

    def redrawn(self, tx: Transaction) -> Self:
        return replace(self, drawn_at=tx.now.timestamp())


@dataclass(frozen=True)
class ContestCard(BoardMatch):
    """One member's one try."""

    @property
    @abstractmethod
    def contest(self) -> str:
        """Names the daily or the tournament. All its cards are played on the same dice."""

    @property
    def user_id(self) -> int:
        return self.game.players[0].id

    @abstractmethod
    def deadline(self, tx: Transaction) -> str:
        """A line that says by when the card has to be finished."""

    def slots(self) -> dict[int, str | None]:
        return {self.user_id: None if self.game.over else self.kind}

    def board(self, tx: Transaction, note: str | Phrase = "", *tools: Button) -> Screen:
        """For a card that is not over. The note stands above the deadline."""
        game, names = self.game, tx.names(self.game.players)
        shown = embed(game, names, f"**{self.title}**", tr("One try, and no hints."))
        rows = [*turn_rows(self.id, game), [Button(tr("Leave"), Control("leave", self.id)), *tools]]
        content = text.lines(note, self.deadline(tx))
        return Screen(content, [shown], rows, private=True, key=MessageKey(self.id))

    def summary(self, tx: Transaction, user_id: int) -> Summary:
        game, total = self.game, text.points(self.game.seat.card.total)
        heading = text.dotted(self.title, text.round_of(game.round, len(game.rules.boxes)))
        score = tr("You have **{points}**. Play on with **Show again**.", points=total)
        since = matches.created_at(self.id)
        return Summary(True, since, heading, text.lines(score, self.deadline(tx)))

    def dice(self, tx: Transaction) -> Roller:
        return shared_dice(tx, self.contest)


def shared_dice(tx: Transaction, contest: str) -> Roller:
    return keyed_roller(secret.dice_key(tx.sql, contest))


def perfect_score(tx: Transaction, contest: str, rules: Rules) -> int:
    """What the perfect computer makes of a contest's dice."""
    return _perfect_score(secret.dice_key(tx.sql, contest), rules)


@lru_cache(maxsize=16)
def _perfect_score(dice_key: bytes, rules: Rules) -> int:
    return solo(Skill.PERFECT, rules, keyed_roller(dice_key)).seats[0].card.total
