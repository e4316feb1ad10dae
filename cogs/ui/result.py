"""The result of a game: final, or so far."""

from yahtzee import words
from yahtzee.game import Game, Seat

from ..match import Match, Verdict
from . import cards, news, text
from .board import joining
from .screen import GOLD, GREY, Button, Control, Embed, Live, Screen


def result(match: Match[Game]) -> Screen:
    game = match.state
    order = sorted(enumerate(game.seats), key=lambda s: (not s[1].card.full, -s[1].card.total))
    fields = [(_heading(seat), card(seat, match.verdicts.get(index))) for index, seat in order]
    missing = [seat.player for seat in game.seats if seat.unfinished]
    waiting = f"{text.names(missing)} can **Rejoin** and finish any time." if missing else ""
    embed = Embed(
        _title(game),
        text.lines(news.told(game), waiting),
        fields,
        footer=_footer(game),
        colour=GOLD if game.over and game.leaders else GREY,
    )
    after = [Button("Play again", Control("again", match.id), "primary")]
    after += [review_button(match)] * any(s.card.full and s.player.known for s in game.seats)
    rows = [after, [*joining(match), Button("Leave", Control("leave", match.id))] * bool(missing)]
    return Screen(embeds=[embed], rows=rows, live=Live(match.id))


def review_button(match: Match[Game]) -> Button:
    return Button("Review", Control("review", match.id))


def card(seat: Seat, verdict: Verdict | None) -> str:
    if verdict is None:
        return cards.single(seat.card)
    luck = words.signed(verdict.luck).replace(" ", "")
    return text.lines(
        cards.single(seat.card),
        f"Luck {luck} · gave away {verdict.given_away:.1f}",
        "👑 **New server record!**" * verdict.record,
    )


def _footer(game: Game) -> str:
    """On a phone, the title of a long result is off the screen. A footer is plain text."""
    rules = f"{game.rules.name.title()} rules"
    if not game.over or len(game.seats) == 1:
        return rules
    return " · ".join([*(f"🏆 {seat.player.name}" for seat in game.leaders), rules])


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
