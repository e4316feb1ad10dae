"""Help, hints and reviews."""

from discord import app_commands

from yahtzee.game import Game
from yahtzee.solver.advisor import advisor
from yahtzee.solver.review import review

from .. import referee
from ..errors import Refusal
from ..match import Match
from ..storage import matches
from ..ui import coaching
from ..ui.manual import HELP
from ..ui.screen import Control, Screen, confirmation
from ..visit import Reply, Visit, post
from .options import Interaction
from .table import on_board


@app_commands.command(description="How to play, and what the commands do")
async def help(interaction: Interaction) -> None:
    await interaction.client.answer(interaction, lambda _: post(HELP), read_only=True)


@on_board
def hint(visit: Visit, match: Match[Game], control: Control) -> Reply:
    match.state.in_turn(visit.player.id)
    if match.state.seat.helped:
        return post(_hint(match))
    question = "After a hint, this card is marked as helped and stays off the leaderboards."
    return post(confirmation(question, "Show hint", Control("helped", match.id)))


def accept_help(visit: Visit, control: Control) -> Reply:
    match = referee.load(visit, control.match, Game)
    return Reply(_hint(referee.advance(visit, match, match.state.accept_help(visit.player.id))))


def review_game(visit: Visit, control: Control) -> Reply:
    match = referee.load(visit, control.match, Game)
    game, own = match.state, match.state.index_of(visit.player.id)
    if not game.seats[own].card.full:
        raise Refusal("Only a full card can be reviewed, and yours is not.")
    logs = {seat: matches.decisions(visit.sql, match.id, seat) for seat in range(len(game.seats))}
    reviews = {seat: review(log, game.rules) for seat, log in logs.items() if log}
    return post(coaching.review(game, own, reviews))


def _hint(match: Match[Game]) -> Screen:
    game = match.state
    if match.day:
        raise Refusal("The daily is played without hints.")
    options = advisor(game.rules).options(game.seat.card, game.turn.dice, game.rolls_left)
    return coaching.hint(game, options)


CONTROLS = {"hint": hint, "helped": accept_help}
