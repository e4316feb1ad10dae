"""A member's unfinished games, duels and invitations, in pages."""

from collections.abc import Sequence
from typing import NamedTuple

from ..core.place import Place
from ..core.ui import text
from ..core.ui.screen import Button, Control, Embed, Menu, Option, Row, Screen, page_buttons

GAMES = "Your games everywhere: those that wait for you, and those that are finished"
GONE = "That one is no longer here."

_A_PAGE = 10
_LONGEST_DESCRIPTION = 50
"""Discord takes 100, and may count an emoji as two."""
_FINISHED = Button("Finished", Control("history", value="0"))


class Summary(NamedTuple):
    """A match as one member's list shows it."""

    waits_for_you: bool
    idle_since: float
    heading: str
    """Plain text, with no names in it."""
    scores: str
    terms: str = ""
    others: Sequence[str] = ()
    """Their names as they are, for a menu, where Discord formats nothing."""


class Entry(NamedTuple):
    match_id: int
    summary: Summary
    place: Place
    message_id: int | None
    is_here: bool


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
