"""The help."""

from . import text
from .screen import Embed, Screen

GROUP_DESCRIPTION = "Play Yahtzee"
HELP = "How to play, and what the commands do"

_TURN = (
    "Fill 13 boxes, one a turn. The highest total wins.",
    "1. Tap the dice that you want to hold, then **Roll** the rest, up to twice (once under the "
    "quick rules). **Keep 44** holds the two 4s and rolls in one tap.",
    "2. Score in one open box, even for 0. The green buttons are those worth most now, which is "
    "not always wisest. The menu has them all.",
)
_BOXES = (
    "**Aces** to **Sixes**: that face, added up",
    "**3** or **4 of a Kind**: all five dice, added up",
    "**Full House**: three and two alike, 25",
    "**Small Straight**: four in a row, 30",
    "**Large Straight**: five in a row, 40",
    "**Yahtzee**: five alike, 50",
    "**Chance**: any dice, added up",
)
_BONUSES = (
    "Aces to Sixes are the upper boxes. Reach 63 there for 35 more: three of each face is on pace.",
    "Under the official rules, five alike after your Yahtzee box is filled is a joker, and earns "
    "100 if that box holds 50.",
)
_COMMANDS = (
    "`/yahtzee start` or resume a game",
    "`/yahtzee duel` against a member",
    "`/yahtzee daily` same dice for all",
    "`/yahtzee stats` a member's record",
    "`/yahtzee leaderboard` top ten",
    "`/yahtzee forget` delete your data",
)
_BUTTONS = (
    "**Hint** shows the best moves, but your card is then not ranked.",
    "**Skip** passes over a player who has been idle for five minutes. They can rejoin.",
    "**Review**, at the end, tells your luck from your skill.",
    "A game never expires.",
)

_SECTIONS = {"Boxes": _BOXES, "Bonuses": _BONUSES, "Buttons": _BUTTONS, "Commands": _COMMANDS}


def manual() -> Screen:
    fields = [(title, text.lines(*lines)) for title, lines in _SECTIONS.items()]
    return Screen(embeds=[Embed("How to play Yahtzee", text.lines(*_TURN), fields)], private=True)
