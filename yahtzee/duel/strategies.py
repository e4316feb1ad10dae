"""When to try again, and exactly what each answer is worth."""

from collections import defaultdict
from collections.abc import Callable
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from ..errors import BadInput
from .hands import Hand, Terms, after_penalty
from .odds import hand_counts


class Strategy(StrEnum):
    STAND = "stand"
    ANY_POINTS = "any-points"
    YAHTZEE = "yahtzee"
    BEST = "best"


AnyStrategy = Strategy | Callable[[int, int], bool]
"""One of ours, or a function of a hand's points, before any penalty, and the tries used so far."""


def named(name: str) -> Strategy:
    try:
        return Strategy(name.strip().lower().replace("_", "-"))
    except ValueError:
        raise BadInput(f"there is no strategy {name!r}; ours are {', '.join(Strategy)}") from None


def tries_again(strategy: AnyStrategy, hand: Hand, tries: int, terms: Terms) -> bool:
    if tries >= terms.level.tries:
        return False
    match strategy:
        case Strategy.STAND:
            return False
        case Strategy.ANY_POINTS:
            return hand is Hand.NOTHING
        case Strategy.YAHTZEE:
            return hand is not Hand.YAHTZEE
        case Strategy.BEST:
            return mean(strategy, terms, tries + 1) > after_penalty(hand, tries)
    return strategy(hand.value, tries)


class Chances(NamedTuple):
    win: Fraction
    tie: Fraction
    lose: Fraction


def distribution(strategy: AnyStrategy, terms: Terms, tries: int = 1) -> dict[int, Fraction]:
    """The chance of each score, for a player about to roll their try number `tries`."""
    chances: dict[int, Fraction] = defaultdict(Fraction)
    again = Fraction()
    for hand, rolls in hand_counts(terms.level, terms.sides, terms.dice).items():
        chance = Fraction(rolls, terms.sides**terms.dice)
        if tries_again(strategy, hand, tries, terms):
            again += chance
        else:
            chances[after_penalty(hand, tries)] += chance
    if again:
        for points, chance in distribution(strategy, terms, tries + 1).items():
            chances[points] += again * chance
    return dict(chances)


@lru_cache(maxsize=256)
def mean(strategy: AnyStrategy, terms: Terms, tries: int = 1) -> Fraction:
    chances = distribution(strategy, terms, tries)
    return sum((points * chance for points, chance in chances.items()), Fraction())


def against(ours: AnyStrategy, theirs: AnyStrategy, terms: Terms) -> Chances:
    """How one game between the two ends, for `ours`."""
    win = tie = Fraction()
    their_chances = distribution(theirs, terms)
    for points, chance in distribution(ours, terms).items():
        win += chance * sum(c for their_points, c in their_chances.items() if their_points < points)
        tie += chance * their_chances.get(points, 0)
    return Chances(win, tie, 1 - win - tie)
