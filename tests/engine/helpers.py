from yahtzee.players import Player
from yahtzee.scorecard import Scorecard
from yahtzee.scoring import Box

ADA, BO, CY = map(Player, (1, 2, 3))


def dice(faces):
    return tuple(map(int, faces))


def scripted(*rolls):
    """A roller that gives these faces, and fails when they run out."""
    faces = iter(dice("".join(rolls)))
    return lambda throw: tuple([next(faces) for _ in range(throw.dice)])


def always(faces):
    return lambda throw: dice(faces)[: throw.dice]


def card(**points):
    return Scorecard(tuple(points.get(box.key) for box in Box))


def card_with_open(*keys, **points):
    """A card of zeros, but for the named boxes."""
    return card(**{box.key: 0 for box in Box if box.key not in keys} | points)
