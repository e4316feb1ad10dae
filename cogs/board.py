"""The controls of the board, whatever kind of match it shows: hold, roll and score."""

from dataclasses import replace

from discord.ext import commands

from .core.context import Context, Reply
from .core.errors import Outdated
from .core.feature import Feature, control
from .core.matches.board import OnBoard
from .core.ui.buttons import roll_control
from .core.ui.screen import Control


class Board(Feature):
    """A die is held or released, never toggled, so a doubled tap does no harm."""

    @control("hold", "release")
    def hold(self, ctx: Context, control: Control) -> Reply:
        match = ctx.load(control, OnBoard)
        game = match.game.hold(ctx.member.id, int(control.value), held=control.action == "hold")
        return ctx.save(match, replace(match, game=game))

    @control("roll")
    def roll(self, ctx: Context, control: Control) -> Reply:
        match = ctx.load(control, OnBoard)
        match.game.require_turn(ctx.member.id)
        if control != roll_control(match.id, match.game):
            raise Outdated  # The clicked board shows other dice as held.
        return ctx.save(match, match.play(ctx, ctx.member.id, match.game.turn.kept))

    @control("keep")
    def keep(self, ctx: Context, control: Control) -> Reply:
        match = ctx.load(control, OnBoard)
        return ctx.save(match, match.play(ctx, ctx.member.id, tuple(map(int, control.value))))

    @control("score")
    def score(self, ctx: Context, control: Control) -> Reply:
        match = ctx.load(control, OnBoard)
        box = match.game.rules.by_key[control.value]
        return ctx.save(match, match.play(ctx, ctx.member.id, box))


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Board())
