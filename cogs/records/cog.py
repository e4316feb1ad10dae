"""Show the results as a member's statistics or a server's leaderboards."""

from dataclasses import replace
from datetime import date, timedelta

import discord
from discord import app_commands
from discord.ext import commands

from yahtzee.rulesets import OFFICIAL, RULES

from ..core.context import Context, Reply, post
from ..core.errors import Refusal
from ..core.feature import Feature, choices, command, control
from ..core.interactions import member_of
from ..core.matches import referee
from ..core.storage import secret
from ..core.ui.language import Phrase, description
from ..core.ui.screen import Control, Screen, whisper
from ..daily import queries as dailies
from ..daily import seasons
from ..daily.match import DailyMatch, streak_to_save
from ..daily.queries import DAY
from . import leaderboards, queries, stats
from .leaderboards import DAYS, Selection


class Records(Feature):
    @command(description("The top ten of this server or conversation"), read_only=True)
    @app_commands.describe(
        board=description(
            "best: top score. skill: least given away. daily: today's. season: this month's"
        ),
        period=description("For best and skill: all, the last 30 days, or the last 7"),
        rules=description("Each rule set has its own boards"),
    )
    @app_commands.choices(
        board=choices(leaderboards.BOARDS), period=choices(DAYS), rules=choices(RULES)
    )
    def leaderboard(
        self,
        ctx: Context,
        board: str | None = None,
        period: str | None = None,
        rules: str | None = None,
    ) -> Reply:
        if not ctx.place.has_leaderboards:
            raise Refusal(leaderboards.NOT_HERE)
        if board or period or rules:
            name = board or "best"
            first_period = leaderboards.first_period(name)
            chosen = Selection(name, period or first_period, rules or ctx.default_rules.name)
        else:
            chosen = _first_with_the_asker_on_it(ctx) or _first_with_anyone_on_it(ctx)
        reply = ctx.announce(lambda: _draw(ctx, chosen))
        if board in leaderboards.OF_DAILIES and rules not in (None, OFFICIAL.name):
            return post(*reply.posts, whisper(leaderboards.DAILY_IS_OFFICIAL))
        return reply

    @control("leaderboard", read_only=True)
    def switch(self, ctx: Context, control: Control) -> Reply:
        """Another leaderboard is shown in private, so that the public one stays as it is."""
        return ctx.show(replace(_draw(ctx, Selection(*control.value.split("."))), private=True))

    @command(
        description(
            "A member's record here. Outside a server and with no member, yours from everywhere"
        ),
        read_only=True,
    )
    @app_commands.describe(member=description("Whose record (default: yours)"))
    def stats(self, ctx: Context, member: discord.User | None = None) -> Reply:
        place, asker = ctx.place, ctx.member
        whose = member_of(member) if member and member.id != asker.id else asker
        if not place.has_leaderboards and whose != asker:
            raise Refusal(stats.OWN_RECORD_ONLY)
        today, is_own = ctx.now.date(), whose == asker
        streak = _own_streak(ctx) if is_own else stats.Streak()
        if not (place.is_server or (member and place.has_leaderboards)):
            found = queries.of_member(ctx.sql, None, asker.id, today)
            return post(stats.everywhere(found, streak))
        found = queries.of_member(ctx.sql, place, whose.id, today)
        rival = None
        if not is_own:
            rival = asker, queries.head_to_head(ctx.sql, place.id, whose.id, asker.id)
        return ctx.announce(lambda: stats.here(whose, found, streak, rival))


def _own_streak(ctx: Context) -> stats.Streak:
    user_id, today = ctx.member.id, ctx.now.date()
    return stats.Streak(
        days=dailies.streak(ctx.sql, user_id, today),
        to_save=streak_to_save(ctx, user_id),
        late_cards=dailies.count_late(ctx.sql, user_id),
    )


def _first_with_the_asker_on_it(ctx: Context) -> Selection | None:
    usual, user_id, today = ctx.default_rules.name, ctx.member.id, ctx.now.date()
    if played := queries.rules_ranked_in(ctx.sql, ctx.place.id, user_id):
        return Selection("best", "all", usual if usual in played else played[0])
    if dailies.standings(ctx.sql, ctx.place.listing_id, today, user_id).own:
        return Selection("daily", "today", usual)
    if seasons.standings(ctx.sql, ctx.place.listing_id, today, user_id).own:
        return Selection("season", "all", usual)
    return None


def _first_with_anyone_on_it(ctx: Context) -> Selection:
    usual = ctx.default_rules.name
    if played := queries.rules_played(ctx.sql, ctx.place.id):
        return Selection("best", "all", usual if usual in played else played[0])
    if month := seasons.latest(ctx.sql, ctx.place.listing_id):
        return Selection("season", str(month), usual)
    raise Refusal(leaderboards.NOTHING_YET)


def _draw(ctx: Context, chosen: Selection) -> Screen:
    if chosen.board == "daily" and chosen.period not in DAYS:
        return _one_daily(ctx, chosen)
    if chosen.board in leaderboards.OF_DAILIES:
        return _season(ctx, chosen)
    days, played = DAYS[chosen.period], queries.rules_played(ctx.sql, ctx.place.id)
    since = (ctx.now - timedelta(days=days)).timestamp() if days else 0
    board, _, rules = chosen
    ranking, own_games = queries.of_games(ctx.sql, board, ctx.place.id, rules, since, ctx.member.id)
    return leaderboards.of_games(chosen, ranking, ctx.names(ranking.players), played, own_games)


def _one_daily(ctx: Context, chosen: Selection) -> Screen:
    day = ctx.now.date() if chosen.period == "today" else ctx.now.date() - DAY
    ranking = dailies.standings(ctx.sql, ctx.place.listing_id, day, ctx.member.id)
    way_in = _way_onto_todays(ctx) if chosen.period == "today" else ""
    return leaderboards.one_daily(chosen, ranking, ctx.names(ranking.players), day, way_in)


def _season(ctx: Context, chosen: Selection) -> Screen:
    """The daily's board leads here too, if it is asked for over a period."""
    place, today = ctx.place.listing_id, ctx.now.date()
    month = seasons.month_of(today) if chosen.period in DAYS else date.fromisoformat(chosen.period)
    ranking = seasons.standings(ctx.sql, place, month, ctx.member.id)
    others, names = seasons.neighbours(ctx.sql, place, month, today), ctx.names(ranking.players)
    is_over = month < seasons.month_of(today)
    return leaderboards.season(chosen.rules, month, ranking, names, others, is_over)


def _way_onto_todays(ctx: Context) -> str | Phrase:
    today, user_id = ctx.now.date(), ctx.member.id
    match = referee.load(ctx, dailies.match_id(ctx.sql, user_id, today), DailyMatch)
    if match is None:
        return "" if secret.is_spent(ctx.sql, str(today), user_id) else leaderboards.PLAY_THE_DAILY
    if not match.game.over:
        return leaderboards.FINISH_THE_DAILY
    listed = ctx.place.listing_id in dailies.places(ctx.sql, user_id, today)
    return leaderboards.LIST_THE_DAILY if match.verdicts and not listed else ""


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Records())
