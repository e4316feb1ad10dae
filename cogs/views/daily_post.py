"""The daily's post in a server's chosen channel."""

from datetime import date

from ..models.stats import Played, Ranking
from . import stats, text
from .daily import PLAY
from .names import Names
from .screen import GOLD, Embed, MessageKey, Screen


def post(
    match_id: int,
    day: date,
    today: Ranking,
    yesterday: Ranking,
    best: Played | None,
    streak: int,
    names: Names,
) -> Screen:
    body = text.lines(
        f"One try, on the same dice for everyone, until {text.when(text.midnight_after(day))}.",
        text.plural(streak, "🔥 Server streak: 1 day", f"🔥 Server streak: {streak:,} days")
        * (streak > 0),
    )
    fields = [("Today", stats.entries(today, names) or "Nobody has finished yet.")]
    if podium := [entry for entry in yesterday.top if entry.rank <= 3]:
        listed = stats.entries(yesterday._replace(top=podium), names)
        fields.insert(0, ("Yesterday", text.lines(listed, stats.best_played(best, names))))
    embed = Embed(text.daily_title(day), body, fields, colour=GOLD)
    return Screen("", [embed], [[PLAY]], key=MessageKey(match_id))
