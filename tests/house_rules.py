"""A rule set that the source has never heard of, unlike the real ones in every part."""

from yahtzee.rules import Box, Joker, Placement, Rules
from yahtzee.scoring import upper_box

ODDS = Box("odds", "Odds", "the odd dice", lambda dice: sum(die for die in dice if die % 2))
LOW = Box("low", "Lowball", "12 or less, for 22", lambda dice: 22 * (sum(dice) <= 12))
FLUSH = Box("flush", "Flush", "five alike, for 40", lambda dice: 40 * (len(set(dice)) == 1))
FIVES, SIXES = upper_box(5, "fives", "Fives"), upper_box(6, "sixes", "Sixes")


def anywhere(dice):
    return [Placement(dict.fromkeys((ODDS, LOW, FIVES, SIXES), 7), "Any box takes 7.")]


HOUSE = Rules(
    "house",
    rolls=4,
    boxes=(ODDS, FIVES, LOW, SIXES, FLUSH),
    bonus=9,
    bonus_at=22,
    five_alike=FLUSH,
    joker=Joker(13, anywhere, "A second Flush is 7 in any box, and 13 more."),
)
