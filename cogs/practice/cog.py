"""Pick the next position to practise."""

from dataclasses import replace
from functools import partial

from discord import app_commands
from discord.ext import commands

from yahtzee.game import Game, Seat
from yahtzee.players import Player
from yahtzee.solver.puzzles import RIGHT_WITHIN, invent
from yahtzee.solver.review import Mistake
from yahtzee.turn import Turn

from ..core.bot import Interaction
from ..core.context import Context, Reply
from ..core.feature import Feature, control
from ..core.matches import referee
from ..core.matches.board import finished_cards
from ..core.ui.screen import Control
from . import queries
from . import views as view
from .match import Practice, Source, key_of

_RECENT_CARDS = 5


class Practising(Feature):
    @app_commands.command(description=view.PRACTICE)
    async def practice(self, interaction: Interaction) -> None:
        await interaction.client.respond(interaction, _pick, read_only=True)

    @control("practise", read_only=True)
    def next_position(self, ctx: Context, control: Control) -> Reply:
        return _pick(ctx)


def _pick(ctx: Context) -> Reply:
    """Finding a position takes a few reviews, so it is done where it holds up no move."""
    step = _next_step(_load(ctx))
    if missed := queries.due(ctx.sql, ctx.member.id, step):
        return Reply(then=partial(_pose, *missed, "missed"))
    if own := _own_mistakes(ctx):
        key = max(own, key=lambda key: own[key].cost)
        return Reply(then=partial(_pose, key, _position(ctx, own[key]), "own"))
    invented = _position(ctx, invent(ctx.default_rules, ctx.roll))
    return Reply(then=partial(_pose, str(step), invented, "invented"))


def _own_mistakes(ctx: Context) -> dict[str, Mistake]:
    """Only from cards that are over, whose dice the member can never play again."""
    found = {}
    for match in finished_cards(ctx, ctx.member.id, _RECENT_CARDS):
        for mistake in match.review(ctx, match.game.require_seat(ctx.member.id)).costliest:
            key = key_of(match.id, mistake.decision)
            if mistake.cost > RIGHT_WITHIN and not queries.is_answered(ctx.sql, ctx.member.id, key):
                found[key] = mistake
    return found


def _position(ctx: Context, mistake: Mistake) -> Game:
    turn = Turn(mistake.decision.dice, mistake.decision.roll)
    return Game(mistake.card.rules, (Seat(Player(ctx.member.id), mistake.card, turn),), current=0)


def _pose(key: str, game: Game, source: Source, ctx: Context) -> Reply:
    before, seat = _load(ctx), replace(game.seat, turn=replace(game.turn, held=frozenset()))
    game = replace(game, seats=(seat,), step=_next_step(before))
    if before:
        match = referee.advance(ctx, before, replace(before, game=game, key=key, source=source))
    else:
        match = referee.begin(ctx, Practice(referee.new_id(ctx), ctx.place, game, key, source))
        queries.begin(ctx.sql, ctx.member.id, match.id)
    return ctx.show(match.draw(ctx))


def _load(ctx: Context) -> Practice | None:
    return referee.load_as(ctx, queries.match_id(ctx.sql, ctx.member.id), Practice)


def _next_step(match: Practice | None) -> int:
    return match.game.step + 1 if match else 1


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Practising())
