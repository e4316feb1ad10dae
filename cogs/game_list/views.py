"""A member's unfinished matches and finished cards, in pages."""

from collections.abc import Sequence
from typing import NamedTuple

from yahtzee.game import Game

from ..core.matches.match import Leaving, Summary
from ..core.place import Place
from ..core.ui import cards, text
from ..core.ui.names import Names
from ..core.ui.screen import (
    Button,
    Control,
    Embed,
    Menu,
    Option,
    Row,
    Screen,
    confirmation,
    page_buttons,
)

GAMES = "Your games everywhere: those that wait for you, and those that are finished"
GONE = "That one is no longer here."

_A_PAGE = 10
_LONGEST_DESCRIPTION = 50
"""Discord takes 100, and may count an emoji as two."""
_FINISHED = Button("Finished", Control("history", value="0"))
NOTHING_TO_LEAVE = "You have nothing unfinished in that one."
A_PAGE = 10


class Entry(NamedTuple):
    match_id: int
    summary: Summary
    place: Place
    message_id: int | None
    is_here: bool


class Finished(NamedTuple):
    match_id: int
    title: str
    game: Game
    seat: int
    names: Names
    begun_at: float


def page(entries: Sequence[Entry], number: int) -> Screen:
    if not entries:
        empty = "Nothing is unfinished. `/yahtzee start` begins a game."
        return Screen("", [Embed("Your games", empty)], [[_FINISHED]], private=True)
    last = (len(entries) - 1) // _A_PAGE
    number = min(number, last)
    numbered = list(enumerate(entries, start=1))[number * _A_PAGE :][:_A_PAGE]
    shown = {f"{n}. {entry.summary.heading}": entry for n, entry in numbered}
    fields = [(heading, _details(entry)) for heading, entry in shown.items()]
    options = {_option(heading, entry): entry.is_here for heading, entry in shown.items()}
    rows: list[Row] = [[Menu("Leave or decline…", Control("leave"), list(options))]]
    if here := [option for option, is_here in options.items() if is_here]:
        rows.insert(0, [Menu("Show again…", Control("show_again"), here)])
    rows.append([*page_buttons(Control("games"), number, has_next=number < last), _FINISHED])
    footer = f"Page {number + 1} of {last + 1}" if last else ""
    return Screen("", [Embed("Your games", "", fields, footer)], rows, private=True)


def _option(heading: str, entry: Entry) -> Option:
    """An open menu hides the list, so each choice has to say which game it is."""
    about = text.dotted(", ".join(entry.summary.others), entry.summary.terms)
    return Option(str(entry.match_id), heading, about[:_LONGEST_DESCRIPTION] or None)


def _details(entry: Entry) -> str:
    place, link = entry.place, ""
    if entry.message_id:
        server = place.id if place.is_server else "@me"
        link = (
            f"[Open](https://discord.com/channels/{server}/{place.channel_id}/{entry.message_id})"
        )
    waited = text.moment(entry.summary.idle_since)
    return text.lines(entry.summary.scores, text.dotted(entry.summary.terms, waited, link))


def confirm_leaving(match_id: int, leaving: Leaving, *, again: bool = False) -> Screen:
    question = text.lines("Things have changed." if again else "", leaving.question)
    control = Control("quit", match_id, value=leaving.key)
    return confirmation(question, leaving.button, control)


def history(shown: Sequence[Finished], number: int, has_more: bool) -> Screen:
    headed = {f"{n}. {_heading(card)}": card for n, card in enumerate(shown, number * A_PAGE + 1)}
    fields = [(heading, _totals_and_date(card)) for heading, card in headed.items()]
    options = [Option(str(card.match_id), heading, None) for heading, card in headed.items()]
    buttons = page_buttons(Control("history"), number, has_next=has_more)
    rows: list[Row] = [[Menu("Review…", Control("review"), options)] if options else []]
    rows.append([*buttons, Button("Unfinished", Control("games", value="0"))])
    embed = Embed("Your finished scorecards", "" if shown else "There are none yet.", fields)
    return Screen("", [embed], rows, private=True)


def _totals_and_date(finished: Finished) -> str:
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
