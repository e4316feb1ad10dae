"""A practice position, and the verdict on a move in it."""

from yahtzee.events import Choice
from yahtzee.game import Game
from yahtzee.solver.puzzles import Marked, cost_of
from yahtzee.solver.review import SMALLEST_MISTAKE, HabitCost

from ..coach import habits, moves, reasons
from ..core.ui import board as parts
from ..core.ui import text
from ..core.ui.buttons import turn_rows
from ..core.ui.cards import FinishedCard
from ..core.ui.language import later, tr, tr_as
from ..core.ui.names import Names
from ..core.ui.screen import BLUE, GOLD, Button, Control, Embed, MessageKey, Screen

GAME_IS_DONE = later("That game has no new mistakes to practise, so practice moves on.")
_THEN = later("Your move in the game: {move}")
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


def habit_note(habit: HabitCost | None) -> str:
    if not habit:
        return ""
    return text.lines(tr("Your costliest habit in your last games:"), habits.describe(habit))


def answer(
    match_id: int, game: Game, marked: Marked, origin: tuple[FinishedCard, Choice] | None
) -> Screen:
    card, dice = game.seat.card, game.turn.dice
    title = tr("Right!")
    if marked.compared and not marked.is_right:
        title = tr("That gives away {points}", points=text.number(marked.compared.cost, 1))
    body = text.lines(
        moves.position(card, dice, game.rolls_left),
        moves.yours(marked.answer.choice, card, dice),
        _beside_the_other_move(game, marked, is_own_position=origin is not None),
    )
    fields = []
    if origin:
        played, made = origin
        then = tr(
            "Your move in the game: {move}. It gave away {points}.",
            move=moves.describe(made, card, dice),
            points=text.number(cost_of(card, dice, game.rolls_left, made), 1),
        )
        told = text.lines(played.about, "" if marked.is_right else then)
        fields.append((tr("From your game"), told))
    embed = Embed(title, body, fields, colour=GOLD if marked.is_right else BLUE)
    row = [Button(tr("Next"), Control("practise"), "primary")]
    return Screen("", [embed], [row], private=True, key=MessageKey(match_id))


def _beside_the_other_move(game: Game, marked: Marked, *, is_own_position: bool) -> str:
    card, dice, (is_right, own, compared) = game.seat.card, game.turn.dice, marked
    if not compared:
        return moves.side_by_side(card, [own])
    if is_right:
        worse = moves.describe(compared.worse.choice, card, dice)
        # Translators: heads the column of a worse move than yours. At most 6 characters.
        heading = tr_as("move", "Worse")
        if is_own_position:
            # Translators: heads the column of the move made in the game. At most 6 characters.
            heading = tr_as("move", "Then")
        return text.lines(
            _THEN.format(move=worse) if is_own_position else tr("Worse: {move}", move=worse),
            moves.side_by_side(card, [own, compared.worse], heading),
            reasons.why(compared, worse_is_yours=False),
        )
    is_close = compared.cost < SMALLEST_MISTAKE
    return text.lines(
        moves.best(compared.better.choice, card, dice),
        moves.side_by_side(card, [own, compared.better]),
        tr("That was close.") if is_close else reasons.why(compared),
    )
