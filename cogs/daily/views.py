"""A daily: its board, its end, the line that shares it, and its post in a channel."""

from collections.abc import Mapping, Sequence
from datetime import UTC, date, datetime, time
from math import inf
from typing import NamedTuple

from yahtzee.game import Game
from yahtzee.seat import Seat

from ..core.matches.match import Leaving
from ..core.storage.rankings import Ranking
from ..core.ui import cards, rankings, text
from ..core.ui.cards import Verdict
from ..core.ui.language import is_plain, later, plural, tr
from ..core.ui.names import Names
from ..core.ui.screen import GOLD, GREY, Button, Control, Embed, MessageKey, Screen, whisper
from .queries import DAY

SHARE_ELSEWHERE = later("In a channel where you may, `/yahtzee daily` has **Share** too.")
TOO_LATE = later("A daily can be played only on its own day and the next.")
TRY_SPENT = later("You have had your try at this daily. {new_dice}")
_UNRANKED = later(
    "You finished after its day, so it is unranked, and counts for your streak alone."
)
LEAVING = Leaving("daily", later("Leave this daily for good? There is no second try."))


class DailyStanding(NamedTuple):
    day: date
    today: date
    perfect: int
    """The perfect computer's score on the same dice."""
    streak: int
    ranking: Ranking
    season: Ranking
    """Both are empty in a DM with the bot."""
    late: bool
    streak_to_save: int | None
    earlier_best: int | None
    has_played_today: bool


def midnight_after(day: date) -> float:
    """The end of a day, as a Unix time."""
    return datetime.combine(day + DAY, time(), UTC).timestamp()


def daily_title(day: date) -> str:
    return tr("Daily of {day}", day=text.day(day))


def season_title(month: date) -> str:
    return tr("Season of {month}", month=text.month(month))


def over(day: date, today: date, streak_to_save: int | None) -> Screen:
    todays = Button(tr("Play today's"), Control("daily"), "success")
    said = tr("The daily of {day} is over.", day=text.day(day))
    catch_up = yesterdays(today, streak_to_save)
    return whisper(text.lines(said, saves_streak(streak_to_save)), *catch_up, todays)


def saves_streak(days: int | None) -> str:
    if not days:
        return "" if days is None else tr("**Yesterday's** daily can still count for your streak.")
    return plural(
        "**Yesterday's** daily can still save your streak of {count} day.",
        "**Yesterday's** daily can still save your streak of {count} days.",
        days,
    )


def new_dice(today: date) -> str:
    return tr("New dice: {in_a_while}.", in_a_while=text.moment(midnight_after(today)))


def deadline(day: date, *, is_late: bool) -> str:
    if is_late:  # With its date, since the card's title names the day before.
        time = text.when(midnight_after(day + DAY))
        return tr("Counts for your streak alone, until {time}.", time=time)
    # Translators: {time} is a time of day. At most 28 characters.
    return tr("Ranked if finished by {time}.", time=text.when(midnight_after(day), "t"))


def ending(
    match_id: int,
    game: Game,
    verdicts: Mapping[int, Verdict],
    standing: DailyStanding,
    names: Names,
) -> Screen:
    card, title, key = game.seats[0].card, daily_title(standing.day), MessageKey(match_id)
    today, catch_up = standing.today, yesterdays(standing.today, standing.streak_to_save)
    up_next = text.lines(
        saves_streak(standing.streak_to_save),
        new_dice(today) if standing.has_played_today else tr("Today's is at `/yahtzee daily`."),
    )
    if not card.full:
        body = text.lines(tr("This one was not finished, so it has no score."), up_next)
        return Screen("", [Embed(title, body, colour=GREY)], [catch_up], private=True, key=key)
    is_best = not standing.late and card.total > (standing.earlier_best or inf)
    body = text.lines(
        _UNRANKED if standing.late else "",
        cards.own(game, 0, verdicts),
        text.adorned("⭐", tr("**Personal best** in a daily!")) if is_best else "",
        f"{rankings.perfect(standing.perfect)} {_margin(card.total - standing.perfect)}",
        streak_line(standing.streak),
        _season_place(standing.season),
        up_next,
    )
    title = tr("{title}: you scored {points}", title=title, points=card.total)
    fields = [(tr("Ranking here"), rankings.entries(standing.ranking, names))]
    share = [] if standing.late else [Button(tr("Share"), Control("share", match_id), "primary")]
    row = [*share, cards.review_button(match_id), *catch_up]
    return Screen("", [Embed(title, body, fields, colour=GOLD)], [row], private=True, key=key)


def shared(
    match_id: int, seat: Seat, day: date, streak: int, by_round: Sequence[float], names: Names
) -> Screen:
    """Its key is not the board's, so that delivery never draws the private dice over it."""
    strip = "".join("🟩" if lost < 1 else "🟨" if lost < 5 else "🟥" for lost in by_round)
    good, fair, poor = map(strip.count, "🟩🟨🟥")
    body = text.lines(
        tr("{name} scored **{points}**.", name=names.of(seat.player), points=seat.card.total),
        "" if is_plain() else strip,
        tr("Rounds: {good} good, {fair} fair, {poor} poor", good=good, fair=fair, poor=poor),
        streak_line(streak),
    )
    footer = tr("The same dice for everyone")
    embed = Embed(daily_title(day), body, footer=footer, colour=GOLD)
    return Screen("", [embed], [[_play(day)]], key=MessageKey(match_id, seat.player.id))


def _play(day: date) -> Button:
    return Button(tr("Play"), Control("daily", value=str(day)), "success")


def _season_place(season: Ranking) -> str:
    if not (own := season.own):
        return ""
    return tr(
        "Season: place **{rank}** of {size}, with {points}",
        rank=text.number(own.rank),
        size=text.number(season.size),
        points=text.points(int(own.value)),
    )


def yesterdays(today: date, streak_to_save: int | None) -> list[Button]:
    control = Control("missed_daily", value=str(today - DAY))
    return [] if streak_to_save is None else [Button(tr("Yesterday's"), control)]


def _margin(lead: int) -> str:
    if lead > 0:
        return tr("You are {points} ahead.", points=lead)
    return tr("You are {points} behind.", points=-lead) if lead else tr("A tie.")


def streak_line(days: int) -> str:
    streak = plural("Streak: {count} day", "Streak: {count} days", days)
    return text.adorned("🔥", streak) if days else ""


def closed_post(match_id: int, day: date) -> Screen:
    body = tr("The daily is no longer posted here. `/yahtzee daily` still plays it.")
    return Screen("", [Embed(daily_title(day), body, colour=GREY)], key=MessageKey(match_id))


def post(
    match_id: int,
    day: date,
    today: Ranking,
    yesterday: Ranking,
    best: Ranking,
    streak: int,
    last_season: Ranking,
    names: Names,
) -> Screen:
    until = text.when(midnight_after(day))
    in_a_row = plural("Server streak: {count} day", "Server streak: {count} days", streak)
    body = text.lines(
        tr("One try, on the same dice for everyone, until {time}.", time=until),
        text.adorned("🔥", in_a_row) if streak else "",
    )
    podium = rankings.entries(yesterday.podium, names)
    fields = [
        (tr("Yesterday"), text.lines(podium, rankings.best_played(best, names))),
        (tr("Standings"), rankings.entries(today, names) or tr("Nobody has finished yet.")),
    ]
    if last_season.size > 1 and (listed := rankings.entries(last_season.podium, names)):
        title = season_title(day.replace(day=1) - DAY)
        fields.insert(0, (title, text.lines(rankings.champions(last_season, names), listed)))
    embed = Embed(daily_title(day), body, fields, colour=GOLD)
    return Screen("", [embed], [[_play(day)]], key=MessageKey(match_id))
