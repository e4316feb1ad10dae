"""Moves and their figures, as hints, reviews and practice all show them."""

from collections.abc import Sequence

from yahtzee.chances import figure
from yahtzee.dice import DICE, Dice
from yahtzee.events import Choice
from yahtzee.rules import Box
from yahtzee.scorecard import Scorecard
from yahtzee.solver.reasons import Outlook

from ..core.ui import cards, text
from ..core.ui.language import is_plain, tr, tr_as


def describe(choice: Choice, card: Scorecard, dice: Dice) -> str:
    if isinstance(choice, Box):
        points = card.offers(dice)[choice]
        return tr("score {box} for {points}", box=text.box_name(choice), points=points)
    if not choice:
        return tr("roll all five")
    if is_plain():  # Spoken, a count of dice would sound like one more face.
        return tr("keep {dice} and roll the rest", dice=text.dice(choice))
    return tr("keep {dice}, roll {count}", dice=text.dice(choice), count=DICE - len(choice))


def roll(dice: Dice, rolls_left: int) -> str:
    shown = tr("dice {dice}", dice=text.dice(dice)) if is_plain() else text.dice(dice)
    return text.dotted(shown, text.rolls_left(rolls_left))


def position(card: Scorecard, dice: Dice, rolls_left: int) -> str:
    return text.lines(cards.single(card), roll(dice, rolls_left))


def yours(choice: Choice, card: Scorecard, dice: Dice) -> str:
    return tr("Yours: {move}", move=describe(choice, card, dice))


def best(choice: Choice, card: Scorecard, dice: Dice) -> str:
    return tr("Best: {move}", move=describe(choice, card, dice))


def percent(chance: float, decimals: int = 0) -> str:
    _, sign, share = figure(chance, decimals)
    return sign + text.percent(share, decimals)


def percents_apart(one: float, other: float) -> tuple[str, str]:
    """In whole percents or, if those are the same, as a hint shows them."""
    decimals = int(figure(one, 0) == figure(other, 0))
    return percent(one, decimals), percent(other, decimals)


def side_by_side(card: Scorecard, moves: Sequence[Outlook], other_heading: str = "") -> str:
    """The same figures for the reader's own move and, if there is a second, for that."""
    # Final scores are rounded so that they differ by the cost that is shown.
    top = max(move.final for move in moves)
    finals = (round(top, 1) - round(top - move.final, 1) for move in moves)
    rows = []
    if card.rules.bonus and card.bonus_possible and not card.bonus:
        # Translators: at most 11 characters.
        label = tr("Bonus of {points}", points=card.rules.bonus)
        rows.append((label, *(percent(move.bonus) for move in moves)))
    # Translators: at most 12 characters.
    rows.append((tr("Final score"), *(text.number(final, 1) for final in finals)))
    # Translators: heads the column of your move. At most 6 characters.
    own_heading = tr_as("move", "Yours")
    # Translators: heads the column of the best move. At most 6 characters.
    other_heading = other_heading or tr_as("move", "Best")
    table = text.table(rows, (own_heading, other_heading)[: len(moves)])
    return text.lines(table, tr("The final score is an average."))
