"""A member's unfinished matches and finished cards, in pages."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from yahtzee.seat import Seat

from ..core.matches.match import Leaving, Summary
from ..core.place import Place
from ..core.ui import cards, text
from ..core.ui.cards import FinishedCard, Verdict
from ..core.ui.language import is_plain, later, tr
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

GONE = later("That one is no longer here.")
STAYS_THERE = later("That one stays in <#{channel_id}>, which I did not find deleted or locked.")

_LONGEST_DESCRIPTION = 50
"""Discord takes 100, and may count an emoji as two."""
NOTHING_TO_LEAVE = later("You have nothing unfinished in that one.")
A_PAGE = 10
_A_PLAIN_PAGE = 5
"""Of unfinished games. Names are whole there, so ten full tables might not fit in a message."""


class Entry(NamedTuple):
    match_id: int
    summary: Summary
    place: Place
    message_id: int | None
    can_show: bool
    has_lost_channel: bool
    is_left_behind: bool


def page(entries: Sequence[Entry], number: int) -> Screen:
    if not entries:
        empty = tr("Nothing is unfinished. `/yahtzee start` begins a game.")
        return Screen("", [Embed(tr("Your games"), empty)], [[_finished()]], private=True)
    size = _A_PLAIN_PAGE if is_plain() else A_PAGE
    last = (len(entries) - 1) // size
    number = min(number, last)
    numbered = list(enumerate(entries, start=1))[number * size :][:size]
    shown = {f"{n}. {entry.summary.heading}": entry for n, entry in numbered}
    fields = [(heading, _details(entry)) for heading, entry in shown.items()]
    options = {_option(heading, entry): entry.can_show for heading, entry in shown.items()}
    rows: list[Row] = [[Menu(tr("Leave or decline…"), Control("leave"), list(options))]]
    if here := [option for option, can_show in options.items() if can_show]:
        rows.insert(0, [Menu(tr("Show again…"), Control("show_again"), here)])
    rows.append([*page_buttons(Control("games"), number, has_next=number < last), _finished()])
    footer = tr("Page {number} of {last}", number=number + 1, last=last + 1) if last else ""
    return Screen("", [Embed(tr("Your games"), "", fields, footer)], rows, private=True)


def _finished() -> Button:
    return Button(tr("Finished"), Control("history", value="0"))


def _option(heading: str, entry: Entry) -> Option:
    """An open menu hides the list, so each choice has to say which game it is."""
    about = text.dotted(", ".join(entry.summary.others), entry.summary.terms)
    return Option(str(entry.match_id), heading, text.start_of(about, _LONGEST_DESCRIPTION) or None)


def _details(entry: Entry) -> str:
    place, link = entry.place, ""
    if entry.message_id and not entry.has_lost_channel:
        server = place.id if place.is_server else "@me"
        address = f"https://discord.com/channels/{server}/{place.channel_id}/{entry.message_id}"
        link = tr("[Open]({address})", address=address)
    waited = text.moment(entry.summary.idle_since)
    way_back = ""
    if entry.has_lost_channel:
        way_back = tr("Its channel was deleted or locked. Use **Show again** in that server.")
    elif entry.is_left_behind:
        way_back = tr("It was moved. If you cannot see it there, use **Show again** where you can.")
    about = text.dotted(entry.summary.terms, waited, link)
    return text.lines(entry.summary.scores, about, way_back)


def confirm_leaving(match_id: int, leaving: Leaving, *, again: bool = False) -> Screen:
    question = text.lines(tr("Things have changed.") if again else "", leaving.question)
    control = Control("quit", match_id, value=leaving.key)
    return confirmation(question, str(leaving.button), control)


def confirm_leaving_on_board(match_id: int, leaving: Leaving) -> Screen:
    """It takes the place of a private board, which so keeps no buttons once its card is left."""
    stay = Button(tr("Cancel"), Control("stay", match_id))
    leave = Control("quit", match_id, value=leaving.key)
    return confirmation(leaving.question, str(leaving.button), leave, stay)


def history(shown: Sequence[FinishedCard], number: int, has_more: bool) -> Screen:
    headed = {f"{n}. {_result(card)}": card for n, card in enumerate(shown, number * A_PAGE + 1)}
    fields = [
        (text.dotted(head, card.title), _totals_and_date(card)) for head, card in headed.items()
    ]
    options = [
        Option(f"{card.match_id}.{number}", head, _tell_apart(card))
        for head, card in headed.items()
    ]
    buttons = page_buttons(Control("history"), number, has_next=has_more)
    rows: list[Row] = [
        [Menu(tr("Open a scorecard…"), Control("finished_card"), options)] if options else []
    ]
    rows.append([*buttons, Button(tr("Unfinished"), Control("games", value="0"))])
    embed = Embed(
        tr("Your finished scorecards"), "" if shown else tr("There are none yet."), fields
    )
    return Screen("", [embed], rows, private=True)


def finished_card(card: FinishedCard, verdicts: Mapping[int, Verdict], page: int) -> Screen:
    body = text.lines(card.about, cards.own(card.game, card.seat_index, verdicts))
    row = [
        cards.review_button(card.match_id),
        Button(tr("Back"), Control("history", value=str(page))),
    ]
    return Screen("", [Embed(_result(card), body)], [row], private=True)


def _totals_and_date(card: FinishedCard) -> str:
    def total(seat: Seat) -> str:
        name = card.names.of(seat.player) if seat.player.skill else card.names.short(seat.player)
        return cards.with_status(f"{name} **{seat.card.total}**", seat)

    seats = card.game.on_sheet if card.rivals or card.seat.helped else ()
    return text.lines(text.dotted(*map(total, seats)), text.when(card.finished_at))


def _tell_apart(card: FinishedCard) -> str:
    """A menu shows no time stamp, so its date is that of UTC."""
    day = datetime.fromtimestamp(card.finished_at, UTC)
    others = ", ".join(map(card.names.unescaped, card.rivals))
    about = text.dotted(text.day(day, with_year=True), others or card.title)
    return text.start_of(about, _LONGEST_DESCRIPTION)


def _result(card: FinishedCard) -> str:
    game, total = card.game, card.seat.card.total
    if not card.seat.card.full:
        return tr("Cut short at {total}", total=total)
    if not (game.over and game.is_contested):
        return tr("Scored {total}", total=total)
    if card.seat not in game.leaders:
        return tr("Lost with {total}", total=total)
    if len(game.leaders) > 1:
        return tr("Shared the win with {total}", total=total)
    return tr("Won with {total}", total=total)
