"""Moves, and the numbers behind them, as hints, reviews and practice all put them."""

from yahtzee.dice import DICE, Dice
from yahtzee.events import Choice
from yahtzee.rules import Box
from yahtzee.scorecard import Scorecard
from yahtzee.solver.puzzles import Explained

from ..core.ui import cards, text


def move(choice: Choice, card: Scorecard, dice: Dice) -> str:
    return _move(choice, card.offers(dice)[choice] if isinstance(choice, Box) else 0)


def roll(dice: Dice, rolls_left: int) -> str:
    return text.dotted(text.dice(dice), text.rolls_left(rolls_left))


def position(card: Scorecard, dice: Dice, rolls_left: int) -> str:
    return text.lines(cards.single(card), roll(dice, rolls_left))


def compared(chosen: Explained, best: Explained) -> list[tuple[str, str]]:
    """Fields for an embed."""
    if chosen.choice == best.choice:
        return [("Your move, and the best", _reason(best))]
    return [("Your move", _reason(chosen)), ("The best move", _reason(best))]


def _move(choice: Choice, points: int) -> str:
    if isinstance(choice, Box):
        return f"score {choice.title} for {points}"
    return f"keep {text.dice(choice)}, roll {DICE - len(choice)}" if choice else "roll all five"


def _reason(explained: Explained) -> str:
    if isinstance(explained.choice, Box):
        why = f"The rest of the game then adds {explained.to_come:.1f}, on average."
    else:
        ends = ", ".join(f"{box.title} {chance:.0%}" for box, chance in explained.endings)
        why = f"The turn most often ends in {ends}."
    return text.lines(_move(explained.choice, explained.points), why)
