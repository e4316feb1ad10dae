"""The hands, the levels, and the settings of a duel."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from ..dice import DICE, SIDES, Dice, groups, longest_run
from ..errors import BadInput

PENALTY = 2
SIDES_ALLOWED = range(2, 21)
DICE_ALLOWED = range(2, 11)
GAMES_ALLOWED = range(1, 100_001)
GAMES = 20


class Hand(Enum):
    """A hand's value is its points."""

    NOTHING = 0
    PAIR = 5
    TWO_PAIR = 6
    THREE_OF_A_KIND = 7
    SMALL_STRAIGHT = 8
    STRAIGHT = 9
    FULL_HOUSE = 10
    FOUR_OF_A_KIND = 15
    YAHTZEE = 20


@dataclass(frozen=True, slots=True)
class Level:
    name: str
    hands: frozenset[Hand]
    tries: int

    def hand(self, dice: Dice) -> Hand:
        return self.hand_of_shape(groups(dice), longest_run(dice))

    def hand_of_shape(self, alike: Sequence[int], run: int) -> Hand:
        """The best hand, given the sizes of the groups (largest first) and the longest run."""
        first, second, *_ = *alike, 0
        best_first = (
            (Hand.YAHTZEE, first >= 5),
            (Hand.FOUR_OF_A_KIND, first >= 4),
            (Hand.FULL_HOUSE, first >= 3 and second >= 2),
            (Hand.STRAIGHT, run >= 5),
            (Hand.SMALL_STRAIGHT, run >= 4),
            (Hand.THREE_OF_A_KIND, first >= 3),
            (Hand.TWO_PAIR, second >= 2),
            (Hand.PAIR, first >= 2),
        )
        return next(
            (hand for hand, made in best_first if made and hand in self.hands), Hand.NOTHING
        )


_ALIKE = frozenset({Hand.PAIR, Hand.THREE_OF_A_KIND, Hand.FOUR_OF_A_KIND, Hand.YAHTZEE})
SIMPLE = Level("simple", _ALIKE, tries=1)
FULL = Level("full", frozenset(Hand), tries=1)
STRATEGY = Level("strategy", frozenset(Hand), tries=3)
LEVELS = {level.name: level for level in (SIMPLE, FULL, STRATEGY)}


@dataclass(frozen=True, slots=True)
class Terms:
    level: Level = STRATEGY
    games: int = GAMES
    sides: int = SIDES
    dice: int = DICE

    def __post_init__(self) -> None:
        for name, value, allowed in (
            ("games", self.games, GAMES_ALLOWED),
            ("sides", self.sides, SIDES_ALLOWED),
            ("dice", self.dice, DICE_ALLOWED),
        ):
            if value not in allowed:
                raise BadInput(f"{name} must be from {allowed[0]} to {allowed[-1]:,}, not {value}")


def after_penalty(hand: Hand, tries: int) -> int:
    return hand.value - PENALTY * (tries - 1)
