"""Wording that the terminal's commands share."""

from ..dice import DICE, Dice
from ..events import Choice
from ..rules import Rules
from ..scorecard import Scorecard
from ..scoring import LOWER, UPPER, YAHTZEE_BONUS, Box


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def signed(points: float) -> str:
    return f"{'−' if round(points, 1) < 0 else '+'} {abs(points):.1f}"


def choice(chosen: Choice) -> str:
    """A move as an instruction."""
    if isinstance(chosen, Box):
        return f"score {chosen.title}"
    if not chosen:
        return "roll all five"
    return f"keep {' '.join(map(str, chosen))}, roll {DICE - len(chosen)}"


def joker(card: Scorecard, dice: Dice, rules: Rules) -> str:
    """What the joker means for these five alike."""
    own, offers = UPPER[dice[0] - 1], card.offers(dice, rules)
    if own in offers:
        where = f"They must go in {own.title}."
    elif offers.keys() & LOWER:
        where = f"{own.title} is used, so pick a lower box: Full House and straights count in full."
    else:
        where = f"{own.title} and the lower boxes are used, so an upper box takes a 0."
    extra = f", worth {YAHTZEE_BONUS} extra" if card.has_yahtzee else ""
    return f"Five alike again{extra}. {where}"
