"""`/yahtzee daily` and its buttons."""

from datetime import date

import discord

from ..core.bot import YahtzeeBot
from ..core.context import Context, Reply, post
from ..core.errors import Outdated, Refusal
from ..core.feature import Feature, command, control
from ..core.matches import referee
from ..core.storage import secret
from ..core.ui import refusals
from ..core.ui.language import description
from ..core.ui.screen import Control, Screen
from . import queries
from . import views as view
from .match import DailyMatch, streak_to_save
from .queries import DAY


class Daily(Feature):
    @command(description("Today's solo game, with the same dice for everyone"))
    def daily(self, ctx: Context) -> Reply:
        return self.play(ctx, Control("daily"))

    @control("daily")
    def play(self, ctx: Context, control: Control) -> Reply:
        """A post's button names its day, so that an old one spends no try."""
        today, here = ctx.now.date(), ctx.place.listing_id
        if control.value and (day := date.fromisoformat(control.value)) != today:
            return post(view.over(day, today, streak_to_save(ctx, ctx.member.id)))
        secret.expire_spent(ctx.sql, today)
        match = _find_or_begin(ctx, today)
        if ctx.place.has_leaderboards and queries.list_in(ctx.sql, here, ctx.member.id, today):
            match.rank_in(ctx, [here])
        return post(match.draw(ctx))

    @control("missed_daily")
    def play_yesterdays(self, ctx: Context, control: Control) -> Reply:
        day = date.fromisoformat(control.value)
        if day != ctx.now.date() - DAY:
            raise Refusal(view.TOO_LATE)
        return post(_find_or_begin(ctx, day).draw(ctx))

    @control("share")
    def share(self, ctx: Context, control: Control) -> Reply:
        match = ctx.load(control, DailyMatch)
        seat = match.game.seats[match.game.require_seat(ctx.member.id)]
        if not seat.card.full or queries.is_late(ctx.sql, ctx.member.id, match.day):
            raise Outdated
        streak = queries.streak(ctx.sql, ctx.member.id, match.day)
        if not ctx.may_write:
            raise Refusal(f"{refusals.MAY_NOT_WRITE} {view.SHARE_ELSEWHERE}")
        ctx.allow_new_post(match.id)
        by_round = match.review(ctx, 0).by_round

        def draw() -> Screen:
            return view.shared(
                match.id, seat, match.day, streak, by_round, ctx.names([seat.player])
            )

        return Reply(match.draw(ctx), ctx.announce(draw).posts)


def _find_or_begin(ctx: Context, day: date) -> DailyMatch:
    player = ctx.enrol(ctx.member)
    if begun := referee.load(ctx, queries.match_id(ctx.sql, player.id, day), DailyMatch):
        return begun
    if secret.is_spent(ctx.sql, str(day), player.id):
        raise Refusal(view.TRY_SPENT.format(new_dice=view.new_dice(day)))
    return referee.begin(ctx, DailyMatch.start(ctx, referee.new_id(ctx), player, day))


async def setup(bot: YahtzeeBot) -> None:
    today = discord.utils.utcnow().date()
    await bot.database.write(lambda sql: secret.expire_spent(sql, today))
    await bot.add_cog(Daily())
