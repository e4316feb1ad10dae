"""One duellist's hands. Nothing here depends on the other's. Games are counted from 0."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Self

from ..dice import Dice, Roller, Throw, stamp
from ..errors import WrongStage
from ..players import Player
from .hands import PENALTY, Hand, Terms, after_penalty
from .odds import hand_counts
from .strategies import AnyStrategy, tries_again


@dataclass(frozen=True, slots=True)
class Try:
    dice: Dice
    hand: Hand
    number: int

    @classmethod
    def rolled(cls, terms: Terms, game: int, number: int, roll: Roller) -> Self:
        dice = roll(Throw(terms.dice, game + 1, number, terms.sides))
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
    hands: tuple[Try, ...] = ()
    deciding: bool = False
    """Until they are done, any hand can be tried again."""
    taken_over: int = 0
    """How many hands `best` played without being asked to by this player."""
    has_left: bool = False
    """Whether that was because they left, and not because they ran out of time."""

    @property
    def total(self) -> int:
        return sum(hand.points for hand in self.hands)

    @property
    def stamp(self) -> int:
        dice = tuple(die for hand in self.hands for die in hand.dice)
        return stamp(sum(hand.number for hand in self.hands), dice)

    def worth_retrying(self, terms: Terms) -> list[int]:
        """The games in which another try is allowed, and could score more."""
        return [n for n, hand in enumerate(self.hands) if self.deciding and hand.can_improve(terms)]

    def dealt(self, terms: Terms, roll: Roller) -> Self:
        games = range(terms.games)
        hands = tuple(Try.rolled(terms, game, 1, roll) for game in games)
        return replace(self, hands=hands, deciding=terms.level.tries > 1)

    def retried(self, picked: Collection[int], terms: Terms, roll: Roller) -> Self:
        if not picked or not set(picked) <= set(self.worth_retrying(terms)):
            raise WrongStage
        hands = tuple(
            Try.rolled(terms, game, hand.number + 1, roll) if game in picked else hand
            for game, hand in enumerate(self.hands)
        )
        return replace(self, hands=hands)

    def played_out(self, strategy: AnyStrategy, terms: Terms, roll: Roller) -> Self:
        """Play every game on from its last try or, if nothing has been dealt, from its first."""
        hands = []
        for game in range(terms.games):
            last = self.hands[game] if self.hands else Try.rolled(terms, game, 1, roll)
            while tries_again(strategy, last.hand, last.number, terms):
                last = Try.rolled(terms, game, last.number + 1, roll)
            hands.append(last)
        return replace(self, hands=tuple(hands), deciding=False)
