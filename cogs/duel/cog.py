"""Challenge, answer, and play the hands."""

from dataclasses import replace

import discord
from discord import app_commands
from discord.ext import commands

from yahtzee.dice import DICE, SIDES
from yahtzee.duel.hands import DICE_ALLOWED, GAMES, LEVELS, SIDES_ALLOWED, STRATEGY, Terms
from yahtzee.duel.series import Duel
from yahtzee.duel.strategies import Strategy
from yahtzee.players import Player

from ..core.context import Context, Reply, post
from ..core.errors import Outdated, Refusal
from ..core.feature import Feature, choices, command, control
from ..core.matches import referee
from ..core.storage import limits
from ..core.ui import refusals, text
from ..core.ui.language import description
from ..core.ui.screen import Control, Screen, whisper
from . import hands
from . import views as view
from .match import DuelMatch, duel_slot
from .tables import GAMES_A_PAGE, games_on

_MOST_GAMES = 100


class Duels(Feature):
    @command(description("Challenge a member to a series of quick, poker-like games"))
    @app_commands.describe(
        opponent=description("Who to challenge"),
        level=description(
            "simple: dice alike only. full: every hand. strategy (default): and three tries"
        ),
        games=description("How many games (default 20)"),
        sides=description("Sides on each die (default 6)"),
        dice=description("How many dice (default 5)"),
    )
    @app_commands.choices(level=choices(LEVELS))
    def duel(
        self,
        ctx: Context,
        opponent: discord.User,
        level: str = STRATEGY.name,
        games: app_commands.Range[int, 1, _MOST_GAMES] = GAMES,
        sides: app_commands.Range[int, SIDES_ALLOWED[0], SIDES_ALLOWED[-1]] = SIDES,
        dice: app_commands.Range[int, DICE_ALLOWED[0], DICE_ALLOWED[-1]] = DICE,
    ) -> Reply:
        if opponent.id == ctx.member.id:
            raise Refusal(view.NOT_YOURSELF)
        return _challenge(ctx, Terms(LEVELS[level], games, sides, dice), ctx.enrol_guest(opponent))

    @control("rematch")
    def rematch(self, ctx: Context, control: Control) -> Reply:
        match, seat = _load(ctx, control)
        opponent = match.duel.players[1 - seat]
        if not match.duel.played:
            raise Outdated
        if not opponent.known:
            raise Refusal(view.OPPONENT_GONE)
        ctx.require_others()
        slot = duel_slot(ctx.place, *match.slots())
        if unfinished := referee.find_one(ctx, ctx.member.id, slot, DuelMatch):
            ctx.allow_repost(unfinished.id)
        else:
            ctx.allow_new_post(match.id)
        return _challenge(ctx, match.duel.terms, opponent)

    @control("accept")
    def accept(self, ctx: Context, control: Control) -> Reply:
        match, _ = _load(ctx, control)
        public, *sheet = _accept(ctx, match)
        return Reply(public, tuple(sheet))

    @control("decline", "withdraw")
    def call_off(self, ctx: Context, control: Control) -> Reply:
        match, _ = _load(ctx, control)
        call_off = match.duel.decline if control.action == "decline" else match.duel.withdraw
        return ctx.save(match, replace(match, duel=call_off(ctx.member.id)))

    @control("hands", read_only=True)
    def show_hands(self, ctx: Context, control: Control) -> Reply:
        match, _ = _load(ctx, control)
        sheet = match.draw_private(ctx, ctx.member.id, page=int(control.value or 0))
        if match.duel.over or not sheet:
            raise Outdated
        return ctx.show(sheet)

    @control("retry_hands")
    def try_again(self, ctx: Context, control: Control) -> Reply:
        match, picked = _load_hand(ctx, control), list(map(int, control.value.split(",")))
        duel = match.duel.try_again(ctx.member.id, picked, ctx.roll)
        return _play_hands(ctx, match, duel, page=picked[0] // GAMES_A_PAGE)

    @control("done_with_hands")
    def finish(self, ctx: Context, control: Control) -> Reply:
        match, page = _load_hand(ctx, control), int(control.value)
        if games_on(page + 1, match.duel.terms):
            return Reply(hands.confirm_done(match.id, match.duel.terms.games, page))
        return self.hand_over(ctx, control._replace(value=Strategy.STAND))

    @control("strategy_picked", read_only=True)
    def ask_to_hand_over(self, ctx: Context, control: Control) -> Reply:
        match, (strategy, _, page) = _load_hand(ctx, control), control.value.partition(".")
        return Reply(hands.confirm_strategy(match.id, Strategy(strategy), int(page)))

    @control("duel_page", read_only=True)
    def turn_page(self, ctx: Context, control: Control) -> Reply:
        match = ctx.load(control, DuelMatch)
        if not match.duel.played:
            raise Outdated
        names = ctx.names(match.duel.players)
        return ctx.show(view.result_page(match.id, match.duel, names, int(control.value)))

    @control("delegate")
    def hand_over(self, ctx: Context, control: Control) -> Reply:
        match = _load_hand(ctx, control)
        duel = match.duel.hand_over(ctx.member.id, Strategy(control.value), ctx.roll)
        return _play_hands(ctx, match, duel)

    @control("take_over")
    def take_over(self, ctx: Context, control: Control) -> Reply:
        match, seat = _load(ctx, control)
        duel, other = match.duel, 1 - seat
        finished = duel.take_over(ctx.member.id, ctx.roll)
        if (allowed_at := match.take_over_at(ctx, other)) is None:
            raise Refusal(refusals.NOT_SEEN_SINCE_MOVED)
        if ctx.now.timestamp() < allowed_at:
            name = ctx.names(duel.players).of(duel.players[other])
            raise Refusal(view.HAS_A_DAY.format(name=name, time=text.when(allowed_at)))
        return ctx.save(match, replace(match, duel=finished), view.IS_OVER)


def _load(ctx: Context, control: Control) -> tuple[DuelMatch, int]:
    match = ctx.load(control, DuelMatch)
    if ctx.member.id not in match.slots():
        raise Refusal(view.NOT_YOUR_DUEL)
    return match, match.duel.require_seat(ctx.member.id)


def _load_hand(ctx: Context, control: Control) -> DuelMatch:
    match, seat = _load(ctx, control)
    if seat not in match.duel.awaited:
        raise Outdated
    return match


def _challenge(ctx: Context, terms: Terms, opponent: Player) -> Reply:
    slot = duel_slot(ctx.place, ctx.member.id, opponent.id)
    if unfinished := referee.find_one(ctx, ctx.member.id, slot, DuelMatch):
        if terms != unfinished.duel.terms:
            return post(unfinished.draw(ctx), whisper(view.FINISH_FIRST))
        if ctx.member.id in unfinished.guests():  # Each has challenged the other.
            return post(*_accept(ctx, unfinished))
        return ctx.post_again(unfinished)
    duel = Duel.challenge(terms, ctx.enrol(ctx.member), opponent)
    now, language = ctx.now.timestamp(), ctx.public_language
    return ctx.invite(DuelMatch(referee.new_id(ctx), ctx.place, duel, now, language=language))


def _accept(ctx: Context, match: DuelMatch) -> list[Screen]:
    """The public message and, if there is anything to decide, the member's hands."""
    duel = match.duel.accept(ctx.member.id, ctx.roll)
    after = referee.advance(ctx, match, replace(match, duel=duel))
    limits.lift_limit(ctx.sql, ctx.member.id, match.id)
    sheet = None if duel.played else after.draw_private(ctx, ctx.member.id)
    return [after.draw(ctx), sheet] if sheet else [after.draw(ctx)]


def _play_hands(ctx: Context, match: DuelMatch, duel: Duel, page: int = 0) -> Reply:
    after = referee.advance(ctx, match, replace(match, duel=duel))
    return Reply(after.draw_private(ctx, ctx.member.id, page))


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Duels())
