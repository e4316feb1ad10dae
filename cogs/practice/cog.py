"""Pick the next position to practise."""

from collections.abc import Iterable, Mapping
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
from ..core.matches.board import BoardMatch, finished_cards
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
        """A review's button names its match. That review has just named a habit of its own."""
        position, review_id = _next_position(ctx, control.match_id)
        note = view.habit_note(position.habit)
        if control.match_id:
            note = "" if review_id else str(view.GAME_IS_DONE)
        return Reply(then=lambda ctx: post(replace(_pose(ctx, position, review_id), content=note)))

    # The two actions differ by one letter. Posted buttons carry them, so they keep their names.
    @control("practise", read_only=True)
    def next_position(self, ctx: Context, control: Control) -> Reply:
        last = _load(ctx)
        began_with = last.review_id if last else 0
        position, review_id = _next_position(ctx, began_with)
        note = str(view.GAME_IS_DONE) if began_with and not review_id else ""
        return Reply(then=lambda ctx: Reply(replace(_pose(ctx, position, review_id), content=note)))


class _Position(NamedTuple):
    key: str
    game: Game
    source: Source
    # The member's costliest habit, if their recent games were consulted for this position.
    habit: HabitCost | None = None


def _next_position(ctx: Context, review_id: int) -> tuple[_Position, int]:
    """Also gives the review's ID back, or 0 once that game has no new mistake left."""
    position = _from_review(ctx, review_id)
    return (position, review_id) if position else (_pick(ctx), 0)


def _from_review(ctx: Context, match_id: int) -> _Position | None:
    """The costliest mistake of that review that is not answered yet."""
    match = referee.load(ctx, match_id, BoardMatch)
    seat = match and match.game.seat_of(ctx.member.id)
    if not match or not seat or seat.unfinished:
        return None
    mistakes = match.review(ctx, match.game.require_seat(ctx.member.id)).mistakes
    return _first_unanswered(ctx, [(match_id, mistake) for mistake in mistakes])


def _pick(ctx: Context) -> _Position:
    """This takes a few reviews, so it is done on the reading thread, where it holds up no move."""
    last = _load(ctx)
    is_unanswered = last and not last.game.events
    step = last.game.step if last and is_unanswered else _next_step(last)
    if missed := queries.due(ctx.sql, ctx.member.id, step):
        return _Position(*missed, "missed")
    reviews = _recent_reviews(ctx)
    habit = costliest_habit(mistake for review in reviews.values() for mistake in review.mistakes)
    if own := _first_unanswered(ctx, _to_practise(reviews, habit)):
        return own._replace(habit=habit)
    if last and is_unanswered and last.source == "invented":
        return _Position(last.key, last.game, last.source, habit)
    invented = _game_at(ctx, invent(ctx.default_rules, ctx.roll))
    return _Position(str(_next_step(last)), invented, "invented", habit)


def _first_unanswered(ctx: Context, mistakes: Iterable[tuple[int, Judged]]) -> _Position | None:
    """Each comes with its match. Practice shows no rival, so it sets none that depends on one."""
    for match_id, mistake in mistakes:
        key = key_of(match_id, mistake.decision)
        if not (mistake.depends_on_rivals or queries.is_answered(ctx.sql, ctx.member.id, key)):
            return _Position(key, _game_at(ctx, mistake), "own")
    return None


def _recent_reviews(ctx: Context) -> dict[int, Review]:
    """By match. Only cards that are over, whose dice the member can never play again."""
    cards = finished_cards(ctx, ctx.member.id, _RECENT_CARDS)
    return {card.id: card.review(ctx, card.game.require_seat(ctx.member.id)) for card in cards}


def _to_practise(
    reviews: Mapping[int, Review], habit: HabitCost | None
) -> list[tuple[int, Judged]]:
    """The mistakes of the costliest habit, and then each card's worst."""

    def is_habitual(mistake: Judged) -> bool:
        return habit is not None and mistake.habit is habit.habit

    found = [
        (match_id, mistake)
        for match_id, review in reviews.items()
        for mistake in review.mistakes
        if is_habitual(mistake) or mistake in review.costliest
    ]
    return sorted(found, key=lambda each: (not is_habitual(each[1]), -each[1].cost))


def _game_at(ctx: Context, mistake: Judged) -> Game:
    turn = Turn(mistake.decision.dice, mistake.decision.roll)
    seat = Seat(Player(ctx.member.id), mistake.card, turn)
    return Game(rules=mistake.card.rules, seats=(seat,), current=0)


def _pose(ctx: Context, position: _Position, review_id: int) -> Screen:
    """Make this the member's position, and draw it."""
    last = _load(ctx)
    key, game, source = position.key, position.game, position.source
    seat = replace(game.seat, turn=replace(game.turn, held=frozenset()))
    game = replace(game, seats=(seat,), step=_next_step(last))
    if not last:
        first = Practice(referee.new_id(ctx), ctx.place, game, key, source, review_id)
        return referee.begin(ctx, first).draw(ctx)
    if last.key == key and not last.game.events:
        # They have asked again before answering. A new step would outdate the board that they have.
        game = last.game
    posed = replace(last, game=game, key=key, source=source, review_id=review_id)
    return referee.advance(ctx, last, posed).draw(ctx)


def _load(ctx: Context) -> Practice | None:
    return referee.find_one(ctx, ctx.member.id, Practice.kind, Practice)


def _next_step(match: Practice | None) -> int:
    return match.game.step + 1 if match else 1


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Practising())
