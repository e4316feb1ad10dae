"""The Hint and Review buttons."""

from dataclasses import replace

from discord.ext import commands

from yahtzee.solver.review import lost_chance
from yahtzee.solver.winning import ranked

from ..core.context import Context, Reply, post
from ..core.errors import Outdated, Refusal
from ..core.feature import Feature, control
from ..core.matches import referee
from ..core.matches.board import BoardMatch
from ..core.ui.screen import Control
from ..game.match import GameMatch
from . import views as view


class Coach(Feature):
    @control("hint", read_only=True)
    def hint(self, ctx: Context, control: Control) -> Reply:
        game = ctx.load(control, GameMatch).game
        game.require_turn(ctx.member.id)
        if not game.seat.helped:
            return post(view.confirm_hint(control.match_id))
        moves = ranked(game.seat.card, game.turn.dice, game.rolls_left, game.rivals)
        return ctx.show(view.hint(control.match_id, game, moves))

    @control("helped")
    def accept_help(self, ctx: Context, control: Control) -> Reply:
        match = ctx.load(control, GameMatch)
        referee.advance(ctx, match, replace(match, game=match.game.accept_help(ctx.member.id)))
        return self.hint(ctx, control)

    @control("review", read_only=True)
    def review(self, ctx: Context, control: Control) -> Reply:
        match, own = _load_finished(ctx, control.with_picked_match())
        game = match.game
        reviews = {n: match.review(ctx, n) for n, seat in enumerate(game.seats) if seat.card.filled}
        logged = {seat: found for seat, found in reviews.items() if len(found.course) > 1}
        lost = lost_chance(match.log(ctx, own), game.rules)
        return post(view.review(match.played_by(ctx, ctx.member.id), logged, lost))

    @control("mistakes", "mistake", read_only=True)
    def mistake(self, ctx: Context, control: Control) -> Reply:
        """The review's button has no value, and posts the first. The others turn its pages."""
        match, own = _load_finished(ctx, control)
        mistakes, index = match.review(ctx, own).mistakes, int(control.value or 0)
        if index >= len(mistakes):
            raise Outdated
        screen = view.mistake(match.id, mistakes, index)
        return Reply(screen) if control.value else post(screen)


def _load_finished(ctx: Context, control: Control) -> tuple[BoardMatch, int]:
    match = ctx.load(control, BoardMatch)
    own = match.game.require_seat(ctx.member.id)
    seat = match.game.seats[own]
    if seat.unfinished and match.game.current is not None:
        raise Outdated
    if seat.unfinished or not seat.card.filled:
        raise Refusal(view.NOTHING_TO_REVIEW)
    return match, own


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Coach())
