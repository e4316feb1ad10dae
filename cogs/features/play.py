"""A turn: hold, roll and score."""

from yahtzee.game import Game
from yahtzee.scoring import Box

from .. import referee
from ..match import Match
from ..ui.screen import Control
from ..visit import Reply, Visit
from .table import moved, on_board


@on_board
def hold(visit: Visit, match: Match[Game], control: Control) -> Reply:
    game = match.state.hold(visit.player.id, int(control.value), held=control.action == "hold")
    return moved(visit, match, game)


@on_board
def roll(visit: Visit, match: Match[Game], control: Control) -> Reply:
    keep = tuple(map(int, control.value)) if control.action == "keep" else None
    game = match.state.reroll(visit.player.id, referee.dice(visit, match.day), keep)
    return moved(visit, match, game)


@on_board
def score(visit: Visit, match: Match[Game], control: Control) -> Reply:
    box = Box[control.value.upper()]
    game = match.state.score(visit.player.id, box, referee.dice(visit, match.day))
    return moved(visit, match, game)


CONTROLS = {"hold": hold, "release": hold, "roll": roll, "keep": roll, "score": score}
