"""The end of a daily, and the line that shares it."""

from datetime import date

from yahtzee import words
from yahtzee.game import Game

from ..match import Match
from ..records import DailyStanding
from . import news, result, standings, text
from .screen import GOLD, GREY, Button, Control, Embed, Live, Screen


def ending(match: Match[Game], day: date, standing: DailyStanding, today: date) -> Screen:
    seat = match.state.seats[0]
    footer = "New dice at midnight, UTC" if day == today else "Today's is ready: /yahtzee daily"
    title, live = text.daily_title(day), Live(match.id)
    if not seat.card.full:
        embed = Embed(title, "You left this one, so it has no score.", footer=footer, colour=GREY)
        return Screen(embeds=[embed], private=True, live=live)
    lead = seat.card.total - standing.perfect
    compared = f"you are {abs(lead)} {'ahead' if lead > 0 else 'behind'}" if lead else "a tie"
    body = text.lines(
        news.told(match.state),
        result.card(match, 0),
        f"Perfect Bot scored **{standing.perfect}** on the same dice: {compared}.",
        _streak(standing.streak),
    )
    fields = []
    if standing.ranking and standing.ranking.top:
        fields.append(("In this server", standings.places(standing.ranking)))
    embed = Embed(f"{title}: you scored {seat.card.total}", body, fields, footer, GOLD)
    buttons = [Button("Share", Control("share", match.id), "primary"), result.review_button(match)]
    return Screen(embeds=[embed], rows=[buttons], private=True, live=live)


def shared(match: Match[Game], day: date, streak: int) -> Screen:
    """Live, so that sharing again replaces it, but not as the private board that has the dice."""
    seat = match.state.seats[0]
    body = text.lines(f"{text.name(seat.player)} scored **{seat.card.total}**.", _streak(streak))
    footer = "The same dice for everyone: /yahtzee daily"
    return Screen(
        embeds=[Embed(text.daily_title(day), body, footer=footer, colour=GOLD)],
        live=Live(match.id, seat.player.id),
    )


def _streak(days: int) -> str:
    return f"🔥 Streak: {words.count(days, 'day')}"
