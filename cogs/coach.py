"""Hints and reviews."""

from dataclasses import replace

from discord.ext import commands

from yahtzee.game import Game
from yahtzee.solver.advisor import advisor
from yahtzee.solver.review import review

from .core.context import Context, Reply, post
from .core.feature import Feature, control
from .matches import referee
from .matches.board import BoardMatch
from .matches.game import GameMatch
from .models.errors import Outdated, Refusal
from .storage import moves
from .views import coach as view
from .views.screen import Control, Screen


class Coach(Feature):
    @control("hint")
    def hint(self, ctx: Context, control: Control) -> Reply:
        match = ctx.load(control, GameMatch)
        match.game.require_turn(ctx.member.id)
        return post(_hint(match.game) if match.game.seat.helped else view.confirm_hint(match.id))

    @control("helped")
    def accept_help(self, ctx: Context, control: Control) -> Reply:
        match = ctx.load(control, GameMatch)
        game = match.game.accept_help(ctx.member.id)
        referee.advance(ctx, match, replace(match, game=game))
        return Reply(_hint(game))

    @control("review", read_only=True)
    def review(self, ctx: Context, control: Control) -> Reply:
        match = ctx.load(control, BoardMatch)
        game, own = match.game, match.game.require_seat(ctx.member.id)
        if game.seats[own].unfinished and game.current is not None:
            raise Outdated
        if game.seats[own].unfinished or not game.seats[own].card.filled:
            raise Refusal(view.NOTHING_TO_REVIEW)
        seats = range(len(game.seats))
        logs = {seat: moves.load(ctx.sql, match.id, seat, game.rules) for seat in seats}
        reviews = {seat: review(log, game.rules) for seat, log in logs.items() if log}
        return post(view.review(game, own, reviews, ctx.names(game.players)))


def _hint(game: Game) -> Screen:
    options = advisor(game.rules).options(game.seat.card, game.turn.dice, game.rolls_left)
    return view.hint(game, options)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Coach())
