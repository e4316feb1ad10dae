"""Who is in a game: join, skip, decline, withdraw a seat, end it, or leave."""

from dataclasses import replace

from ..core.context import Context, Reply, post
from ..core.errors import Refusal
from ..core.feature import Feature, control
from ..core.matches import referee
from ..core.matches.match import PlayedMatch
from ..core.ui.screen import Control, whisper
from ..views import seats as view
from .match import GameMatch


class Seats(Feature):
    @control("join")
    def join(self, ctx: Context, control: Control) -> Reply:
        match = ctx.load(control, GameMatch)
        return ctx.save(match, match.join(ctx, ctx.enrol(ctx.member)))

    @control("more", read_only=True)
    def more(self, ctx: Context, control: Control) -> Reply:
        match = ctx.load(control, GameMatch)
        names = ctx.names(match.game.players)
        return post(view.more(match.id, match.game, names, ctx.member.id, match.end_at))

    @control("skip")
    def skip(self, ctx: Context, control: Control) -> Reply:
        match = ctx.load(control, GameMatch)
        game = match.game.skip(ctx.member.id, ctx.roll)
        if ctx.now.timestamp() < (allowed_at := match.skip_at(ctx)):
            name = ctx.names(game.players).of(match.game.seat.player)
            raise Refusal(view.too_early_to_skip(name, allowed_at))
        return ctx.save(match, replace(match, game=game), view.SKIPPED)

    @control("decline_seat")
    def decline(self, ctx: Context, control: Control) -> Reply:
        match = ctx.load(control, GameMatch)
        game = match.game.decline(ctx.member.id)
        return ctx.save(match, replace(match, game=game), view.DECLINED)

    @control("withdraw_seats")
    def withdraw(self, ctx: Context, control: Control) -> Reply:
        match = ctx.load(control, GameMatch)
        game = match.game.withdraw_seats(ctx.member.id)
        return ctx.save(match, replace(match, game=game), view.ENDED)

    @control("end")
    def end(self, ctx: Context, control: Control) -> Reply:
        match = ctx.load(control, GameMatch)
        game = match.game.end(ctx.member.id)
        if ctx.now.timestamp() < match.end_at:
            raise Refusal(view.too_early_to_end(match.end_at))
        return ctx.save(match, replace(match, game=game), view.ENDED)

    @control("leave", read_only=True)
    def ask_to_leave(self, ctx: Context, control: Control) -> Reply:
        match = _load_listed(ctx, control.with_picked_match())
        return post(view.confirm_leaving(match.id, match.leaving(ctx.member.id)))

    @control("quit")
    def leave(self, ctx: Context, control: Control) -> Reply:
        match = _load_listed(ctx, control)
        leaving = match.leaving(ctx.member.id)
        if control.value != leaving.key:
            return Reply(view.confirm_leaving(match.id, leaving, again=True))
        after = referee.advance(ctx, match, match.leave(ctx, ctx.member.id))
        referee.unlist(ctx, after, ctx.member.id)
        return Reply(whisper(leaving.done))


def _load_listed(ctx: Context, control: Control) -> PlayedMatch:
    match = referee.load_as(ctx, control.match_id, PlayedMatch)
    if not match or not match.slots().get(ctx.member.id):
        raise Refusal(view.NOTHING_TO_LEAVE)
    return match
