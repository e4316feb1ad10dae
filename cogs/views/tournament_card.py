"""One member's private card in a tournament."""

from collections.abc import Mapping

from yahtzee.game import Game

from ..core.ui import board as parts
from ..core.ui import text
from ..core.ui.names import Names
from ..core.ui.screen import GOLD, GREY, Button, Control, Embed, MessageKey, Screen
from ..game import result as game_over
from ..game_list.views import Summary
from ..models.stats import Verdict
from ..records import stats
from ..tournament.views import CANCELLED, Standings, closing
from .seats import Leaving

TITLE = "Tournament"
LEAVING = Leaving(
    "tournament", "Leave this tournament? Your card counts as it stands, with no second try."
)


def board(match_id: int, game: Game, names: Names, closes_at: float) -> Screen:
    embed = parts.embed(game, names, "**Tournament**", "One try, and no hints.")
    rows = [*parts.turn_rows(match_id, game), [Button("Leave", Control("leave", match_id))]]
    return Screen(closing(closes_at), [embed], rows, private=True, key=MessageKey(match_id))


def ending(
    match_id: int, game: Game, verdicts: Mapping[int, Verdict], standings: Standings
) -> Screen:
    card, key, own = game.seats[0].card, MessageKey(match_id), standings.ranking.own
    if standings.stage == "cancelled":
        return Screen("", [Embed("Tournament", CANCELLED, colour=GREY)], private=True, key=key)
    size, is_open = standings.ranking.size, standings.stage == "open"
    unfinished = "Your card is unfinished, and counts as it stands."
    if not card.filled:
        unfinished = "You filled no box, so you have no place."
    rank = ""
    if own:
        rank = (
            f"Your place so far: **{own.rank}** of {size:,}."
            if is_open
            else f"Your place: **{own.rank}** of {size:,}."
        )
    body = text.lines(
        "" if card.full else unfinished,
        game_over.card(game, 0, verdicts),
        rank,
        closing(standings.closes_at) if is_open else "",
    )
    listed = stats.entries(standings.ranking, standings.names)
    fields = [("Standings", listed)] if listed else []
    embed = Embed(f"Tournament: you scored {card.total}", body, fields, colour=GOLD)
    review = [game_over.review_button(match_id)] if card.filled else []
    return Screen("", [embed], [review], private=True, key=key)


def summary(game: Game, since: float, closes_at: float) -> Summary:
    heading = text.dotted("Tournament", text.round_of(game.round, len(game.rules.boxes)))
    return Summary(
        True, since, heading, f"You have **{game.seat.card.total}**. {closing(closes_at)}"
    )
