"""A daily: its board, its end, and the line that shares it."""

from collections.abc import Mapping
from datetime import date

from yahtzee.game import Game, Seat

from ..models.stats import DailyStanding, Verdict
from . import board as parts
from . import game_over, news, stats, text
from .game_list import Summary
from .names import Names
from .screen import GOLD, GREY, Button, Control, Embed, MessageKey, Screen
from .seats import Leaving

DAILY = "Today's solo game, with the same dice for everyone"
EARLIER_DAY = "That daily is from an earlier day. Finish or leave it, then ask for today's."
TRY_SPENT = "You have had your try at today's daily. New dice come at midnight, UTC."
LEAVING = Leaving("Leave this daily for good? There is no second try.")


def board(match_id: int, game: Game, day: date, names: Names) -> Screen:
    embed = parts.embed(game, names, f"**{text.daily_title(day)}**")
    rows = [*parts.turn_rows(match_id, game), [Button("Leave", Control("leave", match_id))]]
    return Screen("", [embed], rows, private=True, key=MessageKey(match_id))


def summary(game: Game, day: date, since: float) -> Summary:
    heading = text.dotted(text.daily_title(day), f"round {game.round} of {len(game.rules.boxes)}")
    return Summary(True, since, heading, f"You have **{game.seat.card.total}**: `/yahtzee daily`")


def ending(
    match_id: int,
    game: Game,
    verdicts: Mapping[int, Verdict],
    standing: DailyStanding,
    names: Names,
) -> Screen:
    card, title, key = game.seats[0].card, text.daily_title(standing.day), MessageKey(match_id)
    footer = (
        "New dice at midnight, UTC" if standing.is_today else "Today's is ready: /yahtzee daily"
    )
    if not card.full:
        embed = Embed(title, "You left this one, so it has no score.", footer=footer, colour=GREY)
        return Screen(embeds=[embed], private=True, key=key)
    body = text.lines(
        news.latest(game, names),
        game_over.card(game, 0, verdicts),
        _against_perfect(card.total, standing.perfect),
        _streak(standing.streak),
    )
    fields = []
    if standing.ranking.top:
        fields.append(("In this server", stats.entries(standing.ranking, names)))
    embed = Embed(f"{title}: you scored {card.total}", body, fields, footer, GOLD)
    row = [
        Button("Share", Control("share", match_id), "primary"),
        game_over.review_button(match_id),
    ]
    return Screen(embeds=[embed], rows=[row], private=True, key=key)


def shared(match_id: int, seat: Seat, day: date, streak: int, names: Names) -> Screen:
    """Its key is not the board's, so that delivery never draws the private dice over it."""
    body = text.lines(f"{names.of(seat.player)} scored **{seat.card.total}**.", _streak(streak))
    footer = "The same dice for everyone: /yahtzee daily"
    embed = Embed(text.daily_title(day), body, footer=footer, colour=GOLD)
    return Screen(embeds=[embed], key=MessageKey(match_id, seat.player.id))


def _against_perfect(score: int, perfect: int) -> str:
    if score > perfect:
        return (
            f"Perfect Bot scored **{perfect}** on the same dice: you are {score - perfect} ahead."
        )
    if score < perfect:
        return (
            f"Perfect Bot scored **{perfect}** on the same dice: you are {perfect - score} behind."
        )
    return f"Perfect Bot scored **{perfect}** on the same dice: a tie."


def _streak(days: int) -> str:
    return text.plural(days, "🔥 Streak: 1 day", f"🔥 Streak: {days:,} days")
