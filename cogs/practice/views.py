"""A practice position, and the verdict on a move in it."""

from yahtzee.events import Choice
from yahtzee.game import Game
from yahtzee.solver.puzzles import RIGHT_WITHIN
from yahtzee.solver.reasons import Comparison

from ..coach import reasons
from ..core.ui import board as parts
from ..core.ui import text
from ..core.ui.buttons import turn_rows
from ..core.ui.cards import FinishedCard
from ..core.ui.language import description, later, tr
from ..core.ui.names import Names
from ..core.ui.screen import BLUE, GOLD, Button, Control, Embed, MessageKey, Screen

PRACTICE = description("Find the best move, in positions from your own games")

_SOURCES = {
    "own": later("You went wrong here in a game."),
    "missed": later("You missed this one before."),
    "invented": later("This one is easy to get wrong."),
}


def board(match_id: int, game: Game, source: str, names: Names) -> Screen:
    embed = parts.embed(
        game, names, tr("**Practice**"), intro=text.lines(_SOURCES[source], tr("Make one move."))
    )
    rows = turn_rows(match_id, game)
    return Screen("", [embed], rows, private=True, key=MessageKey(match_id))


def answer(
    match_id: int, game: Game, compared: Comparison, origin: tuple[FinishedCard, Choice] | None
) -> Screen:
    card, dice, right = game.seat.card, game.turn.dice, compared.cost <= RIGHT_WITHIN
    title = (
        tr("Right!")
        if right
        else tr("That gives away {points}", points=text.number(compared.cost, 1))
    )
    body = text.lines(
        reasons.position(card, dice, game.rolls_left),
        reasons.side_by_side(compared, dice),
        "" if right else reasons.why(compared),
    )
    fields = []
    if origin:
        played, made = origin
        then = tr("Your move then: {move}", move=reasons.move(made, card, dice))
        fields.append((tr("From your game"), text.lines(played.about, then)))
    embed = Embed(title, body, fields, colour=GOLD if right else BLUE)
    row = [Button(tr("Next"), Control("practise"), "primary")]
    return Screen("", [embed], [row], private=True, key=MessageKey(match_id))
