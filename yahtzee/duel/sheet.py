"""One duellist's hands. Nothing here depends on the other's."""

from dataclasses import dataclass, replace
from typing import Self

from ..dice import Dice, Roller, Throw, stamp
from ..errors import NoHandToPlay
from ..players import Player
from .hands import PENALTY, Hand, Terms, after_penalty
from .odds import hand_counts
from .strategies import Strategy


@dataclass(frozen=True, slots=True)
class Try:
    dice: Dice
    hand: Hand
    number: int

    @classmethod
    def rolled(cls, terms: Terms, game: int, number: int, roll: Roller) -> Self:
        dice = roll(Throw(terms.dice, game, number, terms.sides))
        return cls(dice, terms.level.hand(dice), number)

    @property
    def points(self) -> int:
        return after_penalty(self.hand, self.number)

    def can_improve(self, terms: Terms) -> bool:
        top = max(hand.value for hand in hand_counts(terms.level, terms.sides, terms.dice))
        return self.number < terms.level.tries and top - PENALTY > self.hand.value


@dataclass(frozen=True, slots=True)
class Sheet:
    player: Player
    kept: tuple[Try, ...] = ()
    pending: Try | None = None
    """The try that waits for a decision."""
    taken_over: int = 0
    """How many hands `best` played without being asked to by this player."""

    @property
    def total(self) -> int:
        return sum(kept.points for kept in self.kept)

    @property
    def stamp(self) -> int:
        """Different for each try, so that a decision meant for older dice shows."""
        number, dice = (self.pending.number, self.pending.dice) if self.pending else (0, ())
        return stamp(10 * len(self.kept) + number, dice)

    def dealt(self, terms: Terms, roll: Roller) -> Self:
        """Roll on until a hand needs a decision or the games run out."""
        kept, pending = list(self.kept), self.pending
        while len(kept) < terms.games:
            pending = pending or Try.rolled(terms, len(kept) + 1, 1, roll)
            if pending.can_improve(terms):
                break
            kept.append(pending)
            pending = None
        return replace(self, kept=tuple(kept), pending=pending)

    def keep(self, terms: Terms, roll: Roller) -> Self:
        return replace(self, kept=(*self.kept, self._deciding()), pending=None).dealt(terms, roll)

    def try_again(self, terms: Terms, roll: Roller) -> Self:
        again = Try.rolled(terms, len(self.kept) + 1, self._deciding().number + 1, roll)
        return replace(self, pending=again).dealt(terms, roll)

    def played_out(self, strategy: Strategy, terms: Terms, roll: Roller) -> Self:
        kept, pending = list(self.kept), self.pending
        for game in range(len(kept) + 1, terms.games + 1):
            last = pending or Try.rolled(terms, game, 1, roll)
            while strategy.tries_again(last.hand, last.number, terms):
                last = Try.rolled(terms, game, last.number + 1, roll)
            kept.append(last)
            pending = None
        return replace(self, kept=tuple(kept), pending=None)

    def _deciding(self) -> Try:
        if self.pending is None:
            raise NoHandToPlay
        return self.pending
