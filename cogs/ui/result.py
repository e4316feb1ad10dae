"""The result of a game: final, or so far."""

from yahtzee import words
from yahtzee.game import Game, Seat

from ..match import Match
from . import cards, news, text
from .board import joining
from .screen import GOLD, GREY, Button, Control, Embed, Live, Screen


def result(match: Match[Game]) -> Screen:
    game = match.state
    order = sorted(enumerate(game.seats), key=lambda s: (not s[1].card.full, -s[1].card.total))
    embed = Embed(
        _title(game),
        news.told(game),
        [(_heading(seat), card(match, index)) for index, seat in order],
        footer=_footer(game),
        colour=GOLD if game.over and game.leaders else GREY,
    )
    rows = [[Button("Play again", Control("again", match.id), "primary")]]
    if any(seat.card.full for seat in game.people):
        rows[0].append(review_button(match))
    if not game.over:
        rows.append([*joining(match), Button("Leave", Control("leave", match.id))])
    return Screen(_calls(game), [embed], rows, live=Live(match.id))


def review_button(match: Match[Game]) -> Button:
    return Button("Review", Control("review", match.id))


def card(match: Match[Game], index: int) -> str:
    seats, verdict = match.state.seats, match.verdicts.get(index)
    shown = cards.single(seats[index].card)
    if verdict is None:
        return shown
    luck = words.signed(verdict.luck).replace(" ", "")
    records = [seats[i].card.total for i, other in match.verdicts.items() if other.record]
    crowned = verdict.record and seats[index].card.total == max(records)
    return text.lines(
        shown,
        f"Luck {luck} · gave away {verdict.given_away:.1f}",
        "👑 **New server record!**" if crowned else "",
    )


def _calls(game: Game) -> str:
    if missing := [text.mention(seat.player) for seat in game.seats if seat.unfinished]:
        return f"{' '.join(missing)}: press **Rejoin** to finish, whenever you like."
    finished = [text.mention(seat.player) for seat in game.people if seat.card.full]
    return f"{' '.join(finished)}: the result is in." if finished and len(game.people) > 1 else ""


def _footer(game: Game) -> str:
    """On a phone, the title of a long result is off the screen. A footer is plain text."""
    parts = [f"{game.rules.name.title()} rules"]
    if game.over and len(game.seats) > 1:
        parts = [*(f"🏆 {seat.player.name}" for seat in game.leaders), *parts]
    return " · ".join([*parts, "Luck? See Review"] if game.leaders else parts)


def _heading(seat: Seat) -> str:
    return f"{text.name(seat.player)}{cards.status(seat)} · {seat.card.total}"


def _title(game: Game) -> str:
    if not game.over:
        return "Result so far"
    if not game.leaders:
        return "Game over"
    who, total = text.names(seat.player for seat in game.leaders), game.leaders[0].card.total
    if len(game.seats) == 1:
        return f"{who} scored {total}"
    if len(game.leaders) == 1:
        return f"🏆 {who} wins with {total}"
    return f"🏆 A tie at {total}: {who if len(game.leaders) == 2 else 'the leaders'} share the win"
