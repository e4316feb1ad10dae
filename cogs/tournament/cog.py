"""Start a tournament, play in it, see the standings, or cancel it."""

from dataclasses import replace

from discord import app_commands
from discord.ext import commands

from yahtzee.rulesets import RULES

from ..core.context import Context, Reply, post
from ..core.errors import Refusal
from ..core.feature import Feature, choices, command, control
from ..core.interactions import is_outside_thread
from ..core.matches import referee
from ..core.matches.match import EVERYONE
from ..core.storage import secret
from ..core.ui import refusals
from ..core.ui.language import description
from ..core.ui.screen import Control, Screen, whisper
from . import queries
from . import views as view
from .match import Tournament, TournamentCard, tournament_slot


class Tournaments(Feature):
    @command(description("Start a tournament: one try each, on the same dice"))
    @app_commands.describe(
        minutes=description("How long it is open: 5 to 10080, which is 7 days (default 30)"),
        rules=description("Which rules to play by"),
    )
    @app_commands.choices(rules=choices(RULES))
    def tournament(
        self,
        ctx: Context,
        minutes: app_commands.Range[int, 5, 7 * 24 * 60] | None = None,
        rules: str | None = None,
    ) -> Reply:
        if not ctx.place.is_server:
            raise Refusal(view.SERVERS_ONLY)
        ctx.require_others()
        notes = [whisper(refusals.NOT_IN_THREAD)] if is_outside_thread(ctx.interaction) else []
        if running := _running(ctx):
            if minutes or rules or running.starter != ctx.member.id:
                opener, may_cancel = running.opener(ctx), _may_cancel(ctx, running)
                notes.append(view.one_at_a_time(opener, running.language, may_cancel=may_cancel))
            return post(referee.advance(ctx, running, running.redrawn(ctx)).draw(ctx), *notes)
        now = ctx.now.timestamp()
        tournament = Tournament(
            referee.new_id(ctx),
            ctx.place,
            language=ctx.public_language,
            drawn_at=now,
            rules=RULES[rules] if rules else ctx.default_rules,
            starter=ctx.enrol(ctx.member).id,
            closes_at=now + 60 * (minutes or view.USUAL_MINUTES),
        )
        return post(referee.begin(ctx, tournament).draw(ctx), *notes)

    @control("enter")
    def play(self, ctx: Context, control: Control) -> Reply:
        tournament, user_id = _load(ctx, control), ctx.member.id
        card = _card(ctx, tournament)
        if not card and tournament.stage == "open":
            if tournament.is_extended:
                return post(whisper(view.ONLY_THE_UNFINISHED))
            if secret.is_spent(ctx.sql, str(tournament.id), user_id):
                return post(whisper(view.TRY_SPENT))
            card = tournament.enter(ctx, ctx.enrol(ctx.member))
        return post(card.draw(ctx) if card else _standings(ctx, tournament))

    @control("standings")
    def my_result(self, ctx: Context, control: Control) -> Reply:
        """The action keeps the name that posted buttons carry. Older ones say Standings."""
        tournament = _load(ctx, control)
        card = _card(ctx, tournament) if tournament.stage != "open" else None
        return post(card.draw(ctx) if card else _standings(ctx, tournament))

    @control("standings_page")
    def show_standings(self, ctx: Context, control: Control) -> Reply:
        return ctx.show(_standings(ctx, _load(ctx, control), page=int(control.value or 0)))

    @control("ask_to_cancel", read_only=True)
    def ask_to_cancel(self, ctx: Context, control: Control) -> Reply:
        return Reply(view.confirm_cancelling(control.match_id))

    @control("cancel_tournament")
    def cancel(self, ctx: Context, control: Control) -> Reply:
        tournament = _load(ctx, control)
        if not _may_cancel(ctx, tournament):
            raise Refusal(view.CANNOT_CANCEL)
        referee.advance(ctx, tournament, replace(tournament, stage="cancelled"))
        return Reply(whisper(view.CANCELLED))


def _load(ctx: Context, control: Control) -> Tournament:
    """Load the tournament, and close or redraw it if its timer is late."""
    return referee.ring(ctx, ctx.load(control, Tournament))


def _running(ctx: Context) -> Tournament | None:
    stored = referee.find_one(ctx, EVERYONE, tournament_slot(ctx.place), Tournament)
    tournament = stored and referee.ring(ctx, stored)
    return tournament if tournament and tournament.stage == "open" else None


def _card(ctx: Context, tournament: Tournament) -> TournamentCard | None:
    match_id = queries.match_id(ctx.sql, tournament.id, ctx.member.id)
    return referee.load(ctx, match_id, TournamentCard)


def _may_cancel(ctx: Context, tournament: Tournament) -> bool:
    alone = not queries.has_others(ctx.sql, tournament.id, ctx.member.id)
    return tournament.stage == "open" and (
        ctx.is_manager or (tournament.starter == ctx.member.id and alone)
    )


def _standings(ctx: Context, tournament: Tournament, page: int = 0) -> Screen:
    pages = tournament.pages(ctx)
    page = min(page, pages - 1)  # At the close, those with no points drop out.
    standings = tournament.standings_page(ctx, ctx.member.id, page)
    opener, may_cancel = tournament.opener(ctx), _may_cancel(ctx, tournament)
    return view.private(tournament.id, standings, page, pages, opener, may_cancel=may_cancel)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Tournaments())
