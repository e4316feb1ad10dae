"""A member's finished cards, newest first."""

from collections.abc import Sequence
from typing import NamedTuple

from yahtzee.game import Game

from ..core.ui import cards, text
from ..core.ui.names import Names
from ..core.ui.screen import Button, Control, Embed, Menu, Option, Row, Screen, page_buttons

A_PAGE = 10


class Finished(NamedTuple):
    match_id: int
    title: str
    game: Game
    seat: int
    names: Names
    begun_at: float


def page(shown: Sequence[Finished], number: int, has_more: bool) -> Screen:
    headed = {f"{n}. {_heading(card)}": card for n, card in enumerate(shown, number * A_PAGE + 1)}
    fields = [(heading, _details(card)) for heading, card in headed.items()]
    options = [Option(str(card.match_id), heading, None) for heading, card in headed.items()]
    buttons = page_buttons(Control("history"), number, has_next=has_more)
    rows: list[Row] = [[Menu("Review…", Control("review"), options)] if options else []]
    rows.append([*buttons, Button("Unfinished", Control("games", value="0"))])
    embed = Embed("Your finished scorecards", "" if shown else "There are none yet.", fields)
    return Screen("", [embed], rows, private=True)


def _details(finished: Finished) -> str:
    totals = cards.totals_unless_alone(finished.game, finished.names)
    return text.lines(totals, text.when(finished.begun_at))


def _heading(finished: Finished) -> str:
    game, seat = finished.game, finished.game.seats[finished.seat]
    if not seat.card.full:
        result = f"Cut short at {seat.card.total}"
    elif sum(other.card.filled > 0 for other in game.seats) == 1 or not game.over:
        result = f"Scored {seat.card.total}"
    elif seat not in game.leaders:
        result = "Lost"
    else:
        result = "Won" if len(game.leaders) == 1 else "Drawn"
    return text.dotted(result, finished.title)
