"""`/yahtzee daily` and its buttons."""

from datetime import date

import discord
from discord import app_commands

from ..core.bot import Interaction, YahtzeeBot
from ..core.context import Context, Reply, post
from ..core.errors import Outdated, Refusal
from ..core.feature import Feature, control
from ..core.matches import referee
from ..core.matches.match import Match
from ..core.matches.transaction import Transaction
from ..core.storage import secret
from ..core.storage.results import Finish
from ..core.ui.language import Reader, reading
from ..core.ui.screen import Control
from . import queries, seasons
from . import views as view
from .match import DailyMatch, yesterdays_can_count
from .post import redraw_posts
from .queries import DAY


class Daily(Feature):
    @app_commands.command(description=view.DAILY)
    async def daily(self, interaction: Interaction) -> None:
        await interaction.client.respond(interaction, _open)

    @control("daily")
    def play(self, ctx: Context, control: Control) -> Reply:
        if control.value and (day := date.fromisoformat(control.value)) != ctx.now.date():
            return post(
                view.over(day, ctx.now.date(), missed=yesterdays_can_count(ctx, ctx.member.id))
            )
        return _open(ctx)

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
        if not seat.card.full:
            raise Outdated
        streak = queries.streak(ctx.sql, ctx.member.id, match.day)
        ctx.allow_new_post(match.id)
        by_round = match.review(ctx, 0).by_round
        with reading(Reader(ctx.public_language)):
            names = ctx.names([seat.player])
            shared = view.shared(match.id, seat, match.day, streak, by_round, names)
        return Reply(match.draw(ctx), (shared,))

    def on_finish(self, tx: Transaction, match: Match, finish: Finish) -> None:
        if not isinstance(match, DailyMatch) or not match.verdicts:
            return
        user_id, day, today = match.user_id, match.day, tx.now.date()
        if today <= day + DAY:
            total, given_away = match.game.seats[0].card.total, match.verdicts[0].given_away
            queries.finish(tx.sql, user_id, day, total, given_away, late=today > day)
            listed = queries.places(tx.sql, user_id, day)
            _note_ranked(tx, listed if today == day else [], user_id, day)

    def on_forget(self, tx: Transaction, user_id: int) -> None:
        redraw_posts(tx, seasons.remove(tx.sql, None, user_id, tx.now.date()))

    def on_clear(self, tx: Transaction, user_id: int) -> None:
        queries.clear(tx.sql, tx.place.id, user_id)
        seasons.remove(tx.sql, tx.place.id, user_id, tx.now.date())
        redraw_posts(tx, [tx.place.id])


def _open(ctx: Context) -> Reply:
    today, player = ctx.now.date(), ctx.enrol(ctx.member)
    secret.expire_spent(ctx.sql, today)
    match = _find_or_begin(ctx, today)
    if ctx.place.has_leaderboards and queries.list_in(
        ctx.sql, ctx.place.listing_id, player.id, today
    ):
        _note_ranked(ctx, [ctx.place.listing_id], player.id, today)
    return post(match.draw(ctx))


def _note_ranked(tx: Transaction, listing_ids: list[int], user_id: int, day: date) -> None:
    for listing_id in listing_ids:
        seasons.add_up(tx.sql, listing_id, user_id, day)
    redraw_posts(tx, listing_ids)


def _find_or_begin(ctx: Context, day: date) -> DailyMatch:
    player = ctx.enrol(ctx.member)
    if begun := referee.load_as(ctx, queries.match_id(ctx.sql, player.id, day), DailyMatch):
        return begun
    if secret.is_spent(ctx.sql, str(day), player.id):
        raise Refusal(view.try_spent(day))
    return referee.begin(ctx, DailyMatch.start(ctx, referee.new_id(ctx), player, day))


async def setup(bot: YahtzeeBot) -> None:
    today = discord.utils.utcnow().date()
    await bot.database.write(lambda sql: secret.expire_spent(sql, today))
    await bot.add_cog(Daily())
