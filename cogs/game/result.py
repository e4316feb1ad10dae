"""The result of a game: final, or so far."""

from collections.abc import Mapping

from yahtzee.game import Game

from ..core.ui import cards, news, text
from ..core.ui.cards import Verdict, review_button
from ..core.ui.names import Names
from ..core.ui.screen import GOLD, GREY, Button, Control, Embed, MessageKey, Screen
from . import views
from .views import join_and_more


def screen(
    match_id: int, game: Game, verdicts: Mapping[int, Verdict], names: Names, content: str
) -> Screen:
    order = sorted(enumerate(game.seats), key=lambda s: (not s[1].card.full, -s[1].card.total))
    fields = [
        (
            text.dotted(cards.with_status(names.of(seat.player), seat), str(seat.card.total)),
            cards.finished(game, index, verdicts),
        )
        for index, seat in order
    ]
    colour = GOLD if game.over and game.leaders else GREY
    finished = any(seat.card.full for seat in game.people)
    body = text.lines(news.latest(game, names), news.declined(game, names))
    if game.over and game.leaders and len(game.seats) == 1:  # The title says whose it is.
        body, fields = (
            text.lines(body if game.by_invitation else "", cards.finished(game, 0, verdicts)),
            [],
        )
    embed = Embed(_title(game, names), body, fields, _footer(game, names), colour)
    again = Button(
        "Play again", Control("again", match_id), "primary" if game.over else "secondary"
    )
    rows = [[again, review_button(match_id)] if finished else [again]]
    if not game.over:
        ending = [views.end_button(match_id)] if finished else []
        rows.insert(0, [*join_and_more(match_id, game, game.open_to_all), *ending])
    return Screen(content, [embed], rows, key=MessageKey(match_id))


def _footer(game: Game, names: Names) -> str:
    """It repeats the winner, since on a phone the title of a long result is off the screen."""
    winners = game.leaders if game.over and len(game.seats) > 1 else []
    return text.dotted(
        *(f"🏆 {names.plain(seat.player)}" for seat in winners),
        text.rules_title(game.rules.name),
        "Luck? See Review" if game.leaders else "",
    )


def _title(game: Game, names: Names) -> str:
    if not game.over:
        return "Still open: the result so far" if game.invited else "Result so far"
    if not game.leaders:
        return "Game over"
    who, total = names.listed(seat.player for seat in game.leaders), game.leaders[0].card.total
    if len(game.seats) == 1:
        return f"{cards.with_status(who, game.seats[0])} scored {total}"
    if len(game.leaders) == 1:
        return f"🏆 {who} wins with {total}"
    if len(game.leaders) == 2:
        return f"🏆 A tie at {total}: {who} share the win"
    return f"🏆 A tie at {total}: the leaders share the win"
