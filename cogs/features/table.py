"""What all moves in a game share: the checks before, and the showing after."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import lru_cache

from yahtzee.dice import keyed_roller
from yahtzee.errors import GameOver
from yahtzee.game import Game
from yahtzee.players import Skill
from yahtzee.rules import OFFICIAL
from yahtzee.solver.opponents import solo

from .. import referee
from ..match import NO_SERVER, Match
from ..records import DailyStanding
from ..storage import dailies, reports
from ..ui import daily, refusals
from ..ui.board import board
from ..ui.result import result
from ..ui.screen import Control, Screen, whisper
from ..visit import ClickHandler, Reply, Visit

BoardHandler = Callable[[Visit, Match[Game], Control], Reply]


def on_board(handler: BoardHandler) -> ClickHandler:
    """Let a click through only if the game goes on, and its dice are those that were shown."""

    def checked(visit: Visit, control: Control) -> Reply:
        match = referee.load(visit, control.match, Game)
        game = match.state
        if game.over:
            why = "This daily is over." if match.day else refusals.explain(GameOver())
            return Reply(screen(visit, match), (whisper(why),))
        if control.step and control.step != game.step:
            game.index_of(visit.player.id)
            return Reply(screen(visit, match))
        return handler(visit, match, control)

    return checked


def screen(visit: Visit, match: Match[Game]) -> Screen:
    if match.state.current is not None:
        return board(match)
    if match.day:
        return daily.ending(match, match.day, _standing(visit, match.day), visit.now.date())
    return result(match)


def called(visit: Visit, before: Game, after: Match[Game]) -> Screen:
    """The game's screen, with a ping for whoever the move concerns next."""
    game = after.state
    if game.over:
        seats = [seat for seat in game.seats if seat.card.full]
    elif game.current == before.current:
        seats = []
    elif game.current is None:
        seats = [seat for seat in game.seats if seat.unfinished]
    else:
        seats = [game.seat]
    ping = [s.player.id for s in seats if s.player.known and s.player.id != visit.player.id]
    return replace(screen(visit, after), ping=ping)


def moved(visit: Visit, match: Match[Game], game: Game) -> Reply:
    """Save a move and redraw. Only a new message can ping, so a ping posts the board again."""
    shown = called(visit, match.state, referee.advance(visit, match, game))
    return Reply(shown, (shown,) if shown.ping else ())


def _standing(visit: Visit, day: date) -> DailyStanding:
    sql, member = visit.sql, visit.player.id
    in_server = visit.guild_id != NO_SERVER
    return DailyStanding(
        _perfect_score(dailies.dice_key(sql, day)),
        dailies.streak(sql, member, day),
        reports.daily(sql, visit.guild_id, day, member) if in_server else None,
    )


@lru_cache(maxsize=4)
def _perfect_score(dice_key: bytes) -> int:
    return solo(Skill.PERFECT, OFFICIAL, keyed_roller(dice_key)).seats[0].card.total
