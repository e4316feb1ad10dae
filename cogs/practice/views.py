"""A practice position, and the verdict on a move in it."""

from yahtzee.game import Game
from yahtzee.solver.puzzles import RIGHT_WITHIN, Explained

from ..coach import reasons
from ..core.ui import board as parts
from ..core.ui.names import Names
from ..core.ui.screen import BLUE, GOLD, Button, Control, Embed, MessageKey, Screen

PRACTICE = "Find the best move, in positions from your own games"

_SOURCES = {
    "own": "You went wrong here in a game.",
    "missed": "You missed this one before.",
    "invented": "This one is easy to get wrong.",
}


def board(match_id: int, game: Game, source: str, names: Names) -> Screen:
    embed = parts.embed(game, names, "**Practice**", intro=f"{_SOURCES[source]}\nMake one move.")
    rows = parts.turn_rows(match_id, game)
    return Screen("", [embed], rows, private=True, key=MessageKey(match_id))


def answer(match_id: int, game: Game, chosen: Explained, best: Explained) -> Screen:
    right = chosen.cost <= RIGHT_WITHIN
    title = "Right!" if right else f"That gives away {chosen.cost:.1f}"
    position = reasons.position(game.seat.card, game.turn.dice, game.rolls_left)
    embed = Embed(title, position, reasons.compared(chosen, best), colour=GOLD if right else BLUE)
    row = [Button("Next", Control("practise"), "primary")]
    return Screen("", [embed], [row], private=True, key=MessageKey(match_id))
