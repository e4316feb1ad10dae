"""The daily's post in a server's chosen channel."""

from datetime import date

from ..core.ui import text
from ..core.ui.names import Names
from ..core.ui.screen import GOLD, Embed, MessageKey, Screen
from ..daily.views import PLAY
from ..models.days import midnight_after
from ..models.stats import Played, Ranking
from ..records import stats


def post(
    match_id: int,
    day: date,
    today: Ranking,
    yesterday: Ranking,
    best: Played | None,
    streak: int,
    names: Names,
) -> Screen:
    in_a_row = text.plural(streak, "🔥 Server streak: 1 day", f"🔥 Server streak: {streak:,} days")
    body = text.lines(
        f"One try, on the same dice for everyone, until {text.when(midnight_after(day))}.",
        in_a_row if streak else "",
    )
    fields = [("Today", stats.entries(today, names) or "Nobody has finished yet.")]
    if yesterday.podium:
        listed = stats.entries(yesterday._replace(top=yesterday.podium), names)
        fields.insert(0, ("Yesterday", text.lines(listed, stats.best_played(best, names))))
    embed = Embed(text.daily_title(day), body, fields, colour=GOLD)
    return Screen("", [embed], [[PLAY]], key=MessageKey(match_id))
