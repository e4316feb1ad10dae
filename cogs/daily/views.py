"""A daily: its board, its end, and the line that shares it."""

from collections.abc import Mapping
from datetime import date

from yahtzee.game import Game, Seat

from ..core.ui import board as parts
from ..core.ui import text
from ..core.ui.names import Names
from ..core.ui.screen import GOLD, GREY, Button, Control, Embed, MessageKey, Screen
from ..game import result as game_over
from ..game_list.views import Summary
from ..models.days import DAY
from ..models.stats import DailyStanding, Verdict
from ..records import stats
from ..views.seats import Leaving

DAILY = "Today's solo game, with the same dice for everyone"
EARLIER_DAY = "That daily is from an earlier day. Finish or leave it, then ask for today's."
TOO_LATE = "A missed daily can be begun only on the next day."
PLAY = Button("Play", Control("daily"), "success")
LEAVING = Leaving("daily", "Leave this daily for good? There is no second try.")


def try_spent(day: date) -> str:
    return f"You have had your try at this daily. {text.new_dice(day)}"


def board(
    match_id: int, game: Game, day: date, names: Names, *, late: bool, missed: bool
) -> Screen:
    note = "This one is for your streak alone." if late else "One try, and no hints."
    embed = parts.embed(game, names, f"**{text.daily_title(day)}**", note)
    tools = [Button("Leave", Control("leave", match_id)), *_yesterdays(day, missed)]
    rows = [*parts.turn_rows(match_id, game), tools]
    return Screen("", [embed], rows, private=True, key=MessageKey(match_id))


def summary(game: Game, day: date, since: float) -> Summary:
    heading = text.dotted(text.daily_title(day), text.round_of(game.round, len(game.rules.boxes)))
    return Summary(True, since, heading, f"You have **{game.seat.card.total}**: `/yahtzee daily`")


def ending(
    match_id: int,
    game: Game,
    verdicts: Mapping[int, Verdict],
    standing: DailyStanding,
    names: Names,
) -> Screen:
    card, title, key = game.seats[0].card, text.daily_title(standing.day), MessageKey(match_id)
    today, yesterdays = standing.today, _yesterdays(standing.today, standing.missed_yesterday)
    up_next = text.lines(
        "You missed yesterday's. It can still count for your streak." if yesterdays else "",
        text.new_dice(today) if standing.day == today else "Today's is at `/yahtzee daily`.",
    )
    if not card.full:
        body = text.lines("You left this one, so it has no score.", up_next)
        return Screen("", [Embed(title, body, colour=GREY)], [yesterdays], private=True, key=key)
    body = text.lines(
        game_over.card(game, 0, verdicts),
        _against_perfect(card.total, standing.perfect),
        _streak(standing.streak),
        up_next,
    )
    fields = []
    if standing.ranking.top:
        fields.append(("In this server", stats.entries(standing.ranking, names)))
    embed = Embed(f"{title}: you scored {card.total}", body, fields, colour=GOLD)
    share = [] if standing.late else [Button("Share", Control("share", match_id), "primary")]
    row = [*share, game_over.review_button(match_id), *yesterdays]
    return Screen(embeds=[embed], rows=[row], private=True, key=key)


def shared(match_id: int, seat: Seat, day: date, streak: int, names: Names) -> Screen:
    """Its key is not the board's, so that delivery never draws the private dice over it."""
    body = text.lines(f"{names.of(seat.player)} scored **{seat.card.total}**.", _streak(streak))
    footer = "The same dice for everyone"
    embed = Embed(text.daily_title(day), body, footer=footer, colour=GOLD)
    return Screen("", [embed], [[PLAY]], key=MessageKey(match_id, seat.player.id))


def _yesterdays(today: date, missed: bool) -> list[Button]:
    control = Control("missed_daily", value=str(today - DAY))
    return [Button("Yesterday's", control)] if missed else []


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
    return text.plural(days, "🔥 Streak: 1 day", f"🔥 Streak: {days:,} days") if days else ""
