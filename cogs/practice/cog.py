"""Pick the next position to practise."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from discord.ext import commands

from yahtzee.game import Game
from yahtzee.players import Player
from yahtzee.seat import Seat
from yahtzee.solver.puzzles import invent
from yahtzee.solver.review import HabitCost, Judged, Review, costliest_habit
from yahtzee.turn import Turn

from ..core.context import Context, Reply, post
from ..core.feature import Feature, command, control
from ..core.matches import referee
from ..core.matches.board import finished_cards
from ..core.ui.language import description
from ..core.ui.screen import Control, Screen
from . import queries
from . import views as view
from .match import Practice, Source, key_of

_RECENT_CARDS = 5


class Practising(Feature):
    @command(description("Find the best move, in positions from your own games"), read_only=True)
    def practice(self, ctx: Context) -> Reply:
        return self.begin(ctx, Control("practice"))

    @control("practice", read_only=True)
    def begin(self, ctx: Context, control: Control) -> Reply:
        position, habit = _pick(ctx)
        return Reply(then=lambda ctx: post(view.with_habit(_pose(ctx, position), habit)))

    @control("practise", read_only=True)
    def next_position(self, ctx: Context, control: Control) -> Reply:
        position, _ = _pick(ctx)
        return Reply(then=lambda ctx: Reply(_pose(ctx, position)))


class _Position(NamedTuple):
    key: str
    game: Game
    source: Source


def _pick(ctx: Context) -> tuple[_Position, HabitCost | None]:
    """This takes a few reviews, so it is done on the reading thread, where it holds up no move."""
    user_id, last, reviews = ctx.member.id, _load(ctx), _recent_reviews(ctx)
    habit = costliest_habit(m for review in reviews.values() for m in review.mistakes)
    is_unanswered = last and not last.game.events
    step = last.game.step if last and is_unanswered else _next_step(last)
    if missed := queries.due(ctx.sql, user_id, step):
        return _Position(*missed, "missed"), habit
    for key, mistake in _to_practise(reviews, habit):
        if not queries.is_answered(ctx.sql, user_id, key):
            return _Position(key, _game_at(ctx, mistake), "own"), habit
    if last and is_unanswered and last.source == "invented":
        return _Position(last.key, last.game, last.source), habit
    invented = _game_at(ctx, invent(ctx.default_rules, ctx.roll))
    return _Position(str(_next_step(last)), invented, "invented"), habit


def _recent_reviews(ctx: Context) -> dict[int, Review]:
    """By match. Only cards that are over, whose dice the member can never play again."""
    cards = finished_cards(ctx, ctx.member.id, _RECENT_CARDS)
    return {card.id: card.review(ctx, card.game.require_seat(ctx.member.id)) for card in cards}


def _to_practise(
    reviews: Mapping[int, Review], habit: HabitCost | None
) -> list[tuple[str, Judged]]:
    """The mistakes of the costliest habit, and then each card's worst. Practice shows no rival."""

    def is_habitual(mistake: Judged) -> bool:
        return habit is not None and mistake.habit is habit.habit

    found = [
        (key_of(match_id, mistake.decision), mistake)
        for match_id, review in reviews.items()
        for mistake in review.mistakes
        if (is_habitual(mistake) or mistake in review.costliest) and not mistake.depends_on_rivals
    ]
    return sorted(found, key=lambda each: (not is_habitual(each[1]), -each[1].cost))


def _game_at(ctx: Context, mistake: Judged) -> Game:
    turn = Turn(mistake.decision.dice, mistake.decision.roll)
    return Game(mistake.card.rules, (Seat(Player(ctx.member.id), mistake.card, turn),), current=0)


def _pose(ctx: Context, position: _Position) -> Screen:
    """A position that is set already stays as it is, so that its older board still works."""
    last, (key, game, source) = _load(ctx), position
    if last and last.key == key and not last.game.events:
        return last.draw(ctx)
    seat = replace(game.seat, turn=replace(game.turn, held=frozenset()))
    game = replace(game, seats=(seat,), step=_next_step(last))
    if last:
        match = referee.advance(ctx, last, replace(last, game=game, key=key, source=source))
    else:
        match = referee.begin(ctx, Practice(referee.new_id(ctx), ctx.place, game, key, source))
    return match.draw(ctx)


def _load(ctx: Context) -> Practice | None:
    return referee.find_one(ctx, ctx.member.id, Practice.kind, Practice)


def _next_step(match: Practice | None) -> int:
    return match.game.step + 1 if match else 1


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Practising())
