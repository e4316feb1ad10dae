"""A daily: its board, its end, the line that shares it, and its post in a channel."""

from collections.abc import Mapping, Sequence
from datetime import UTC, date, datetime, time
from math import inf
from typing import NamedTuple

from yahtzee.game import Game, Seat

from ..core.matches.match import Leaving, Summary
from ..core.storage.rankings import Ranking
from ..core.ui import board as parts
from ..core.ui import cards, rankings, text
from ..core.ui.buttons import turn_rows
from ..core.ui.cards import Verdict
from ..core.ui.language import later, plural, tr
from ..core.ui.names import Names
from ..core.ui.screen import GOLD, GREY, Button, Control, Embed, MessageKey, Screen, whisper
from .queries import DAY

TOO_LATE = later("A daily can be played only on its own day and the next.")
_SAVES_STREAK = later("**Yesterday's** daily can still count for your streak.")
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
    missed_yesterday: bool
    earlier_best: int | None


def midnight_after(day: date) -> float:
    """The end of a day, as a Unix time."""
    return datetime.combine(day + DAY, time(), UTC).timestamp()


def daily_title(day: date) -> str:
    return tr("Daily of {day}", day=text.day(day))


def season_title(month: date) -> str:
    return tr("Season of {month}", month=text.month(month))


def over(day: date, today: date, *, missed: bool) -> Screen:
    todays = Button(tr("Play today's"), Control("daily"), "success")
    said = text.lines(
        tr("The daily of {day} is over.", day=text.day(day)), missed and _SAVES_STREAK
    )
    return whisper(said, *_yesterdays(today, missed), todays)


def new_dice(today: date) -> str:
    return tr("New dice come {in_a_while}.", in_a_while=text.moment(midnight_after(today)))


def try_spent(day: date) -> str:
    return tr("You have had your try at this daily. {new_dice}", new_dice=new_dice(day))


def board(
    match_id: int, game: Game, day: date, names: Names, *, late: bool, missed: bool
) -> Screen:
    if late:
        until = tr(
            "Counts for your streak alone, until {time}.",
            time=text.when(midnight_after(day + DAY), "t"),
        )
    else:
        # Translators: {time} is a time of day. At most 28 characters.
        until = tr("Ranked if finished by {time}.", time=text.when(midnight_after(day), "t"))
    whose = f"**{daily_title(day)}**"
    embed = parts.embed(game, names, whose, tr("One try, and no hints."))
    tools = [Button(tr("Leave"), Control("leave", match_id)), *_yesterdays(day, missed)]
    rows = [*turn_rows(match_id, game), tools]
    content = text.lines(missed and _SAVES_STREAK, until)
    return Screen(content, [embed], rows, private=True, key=MessageKey(match_id))


def summary(game: Game, day: date, since: float, *, late: bool) -> Summary:
    heading = text.dotted(daily_title(day), text.round_of(game.round, len(game.rules.boxes)))
    scores = tr("You have **{points}**: `/yahtzee daily`", points=game.seat.card.total)
    if late:
        scores = tr(
            "You have **{points}**. To count it for your streak, use **Show again** and finish it "
            "by {time}.",
            points=game.seat.card.total,
            time=text.when(midnight_after(day + DAY), "t"),
        )
    return Summary(True, since, heading, scores)


def ending(
    match_id: int,
    game: Game,
    verdicts: Mapping[int, Verdict],
    standing: DailyStanding,
    names: Names,
) -> Screen:
    card, title, key = game.seats[0].card, daily_title(standing.day), MessageKey(match_id)
    today, yesterdays = standing.today, _yesterdays(standing.today, standing.missed_yesterday)
    up_next = text.lines(
        yesterdays and _SAVES_STREAK,
        new_dice(today) if standing.day == today else tr("Today's is at `/yahtzee daily`."),
    )
    if not card.full:
        body = text.lines(tr("This one was not finished, so it has no score."), up_next)
        return Screen("", [Embed(title, body, colour=GREY)], [yesterdays], private=True, key=key)
    unranked = tr(
        "You finished after its day, so it is unranked, and counts for your streak alone."
    )
    body = text.lines(
        unranked if standing.late else "",
        cards.own(game, 0, verdicts),
        text.adorned("⭐", tr("**Personal best** in a daily!"))
        if card.total > (standing.earlier_best or inf)
        else "",
        _against_perfect(card.total, standing.perfect),
        streak_line(standing.streak),
        _season_place(standing.season),
        up_next,
    )
    fields = []
    if standing.ranking.size:
        fields.append((tr("Ranking here"), rankings.entries(standing.ranking, names)))
    embed = Embed(
        tr("{title}: you scored {points}", title=title, points=card.total),
        body,
        fields,
        colour=GOLD,
    )
    share = [] if standing.late else [Button(tr("Share"), Control("share", match_id), "primary")]
    row = [*share, cards.review_button(match_id), *yesterdays]
    return Screen(embeds=[embed], rows=[row], private=True, key=key)


def shared(
    match_id: int, seat: Seat, day: date, streak: int, by_round: Sequence[float], names: Names
) -> Screen:
    """Its key is not the board's, so that delivery never draws the private dice over it."""
    strip = "".join("🟩" if lost < 1 else "🟨" if lost < 5 else "🟥" for lost in by_round)
    good, fair, poor = map(strip.count, "🟩🟨🟥")
    body = text.lines(
        tr("{name} scored **{points}**.", name=names.of(seat.player), points=seat.card.total),
        strip,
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


def _yesterdays(today: date, missed: bool) -> list[Button]:
    control = Control("missed_daily", value=str(today - DAY))
    return [Button(tr("Yesterday's"), control)] if missed else []


def _against_perfect(score: int, perfect: int) -> str:
    if score > perfect:
        return tr(
            "Perfect Bot scored **{perfect}** on the same dice: you are {points} ahead.",
            perfect=perfect,
            points=score - perfect,
        )
    if score < perfect:
        return tr(
            "Perfect Bot scored **{perfect}** on the same dice: you are {points} behind.",
            perfect=perfect,
            points=perfect - score,
        )
    return tr("Perfect Bot scored **{perfect}** on the same dice: a tie.", perfect=perfect)


def streak_line(days: int) -> str:
    return (
        text.adorned("🔥", plural("Streak: {count} day", "Streak: {count} days", days))
        if days
        else ""
    )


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
    in_a_row = text.adorned(
        "🔥", plural("Server streak: {count} day", "Server streak: {count} days", streak)
    )
    body = text.lines(
        tr(
            "One try, on the same dice for everyone, until {time}.",
            time=text.when(midnight_after(day)),
        ),
        in_a_row if streak else "",
    )
    fields = [(tr("Standings"), rankings.entries(today, names) or tr("Nobody has finished yet."))]
    if listed := rankings.entries(yesterday.podium, names):
        fields.insert(0, (tr("Yesterday"), text.lines(listed, rankings.best_played(best, names))))
    if last_season.size > 1 and (listed := rankings.entries(last_season.podium, names)):
        title = season_title(day.replace(day=1) - DAY)
        fields.insert(0, (title, text.lines(rankings.champions(last_season, names), listed)))
    embed = Embed(daily_title(day), body, fields, colour=GOLD)
    return Screen("", [embed], [[_play(day)]], key=MessageKey(match_id))
