"""What a card is worth, reckoned with the engine alone from the dice that its board showed."""

from typing import NamedTuple

from tools.driver import labels
from yahtzee import best_move
from yahtzee.rulesets import OFFICIAL
from yahtzee.scorecard import Scorecard
from yahtzee.solver.advisor import advisor

from .helpers import faces


class Reckoning(NamedTuple):
    total: int
    costs: list[float]
    """What each round gave away."""

    @property
    def given_away(self):
        return sum(self.costs)


def reckon(turns):
    """Each turn is a first roll, and the key of the box that took it at once."""
    coach, card, costs = advisor(OFFICIAL), Scorecard.blank(OFFICIAL), []
    for roll, key in turns:
        roll = tuple(map(int, roll))
        best = coach.options(card, roll, 2)[0].expected
        card = card.scored(OFFICIAL.by_key[key], roll)
        costs.append(best - coach.expected(card))
    return Reckoning(card.total, costs)


async def make_move(table, member, board, move):
    if move.box:
        await table.score(member, move.box, board)
        return
    for held in labels(board, r"die_\d_held"):
        await table.press(member, held, board)
    for face in move.keep:
        await table.press(member, f"die_{face}$", board)
    await table.press(member, "Roll", board)


async def play_perfectly(table, member, board):
    """A whole card under the official rules. Gives its total."""
    card = Scorecard.blank(OFFICIAL)
    while not card.full:
        scored = {box.key: card[box] for box in OFFICIAL.boxes if card[box] is not None}
        for rolls_left in (2, 1, 0):
            roll = faces(board)
            move = best_move(roll, rolls_left, scored)
            await make_move(table, member, board, move)
            if move.box:
                break
        card = card.scored(OFFICIAL.by_key[move.box], roll)
    return card.total
