from collections import Counter
from itertools import product

from yahtzee.events import Decision
from yahtzee.players import Player
from yahtzee.rulesets import OFFICIAL
from yahtzee.scorecard import Scorecard

ADA, BO, CY = map(Player, (1, 2, 3))
BOX = OFFICIAL.by_key
THROWS = [
    Counter(tuple(sorted(roll)) for roll in product(range(1, 7), repeat=count))
    for count in range(6)
]
"""For each number of dice, the ways to throw each result."""


def rolled(kept):
    """Each roll that can follow from a hold, with its chance."""
    throws = THROWS[5 - len(kept)]
    return [(tuple(sorted(kept + new)), ways / throws.total()) for new, ways in throws.items()]


def dice(faces):
    return tuple(map(int, faces))


def scripted(*rolls):
    """A roller that gives these faces, and fails when they run out."""
    faces = iter(dice("".join(rolls)))
    return lambda throw: tuple([next(faces) for _ in range(throw.dice)])


def always(faces):
    return lambda throw: dice(faces)[: throw.dice]


def card(rules=OFFICIAL, **points):
    assert points.keys() <= rules.by_key.keys()
    return Scorecard(rules, tuple(points.get(box.key) for box in rules.boxes))


def card_with_open(rules, *keys, **points):
    """A card of zeros, but for the named boxes."""
    return card(rules, **{key: 0 for key in rules.by_key if key not in keys} | points)


def decisions(game):
    return [event for event in game.events if isinstance(event, Decision)]
