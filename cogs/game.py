"""Who plays in a game: start, join, skip, and play again."""

from collections.abc import Sequence
from dataclasses import replace

import discord
from discord import app_commands
from discord.ext import commands

from yahtzee.game import Game, Presence
from yahtzee.players import Player, Skill
from yahtzee.rules import Rules
from yahtzee.rulesets import RULES

from .core.bot import Interaction
from .core.context import Context, Reply, post
from .core.feature import Feature, choices, control
from .core.interactions import require_playable
from .matches import referee
from .matches.game import GameMatch, game_slot
from .models.errors import Outdated, Refusal
from .storage import invitations
from .views import game as view
from .views.screen import Control, Screen, whisper


class Games(Feature):
    @app_commands.command(description=view.START)
    @app_commands.describe(**view.START_OPTIONS)
    @app_commands.choices(rules=choices(RULES), computer=choices(Skill))
    async def start(
        self,
        interaction: Interaction,
        rules: str | None = None,
        computer: str | None = None,
        friend: discord.User | None = None,
        friend2: discord.User | None = None,
        friend3: discord.User | None = None,
        friend4: discord.User | None = None,
        friend5: discord.User | None = None,
    ) -> None:
        named = [user for user in (friend, friend2, friend3, friend4, friend5) if user]

        def handle(ctx: Context) -> Reply:
            if unfinished := _find_unfinished(ctx):
                screen = _bring_back(ctx, unfinished)
                asked_for_new = rules or computer or named
                return post(screen, whisper(view.FINISH_FIRST)) if asked_for_new else post(screen)
            others = [ctx.enrol(require_playable(user)) for user in named]
            if computer:
                others.append(Player.computer(Skill(computer)))
            match = _begin(ctx, RULES[rules] if rules else ctx.default_rules, others)
            return post(match.draw(ctx))

        await interaction.client.respond(interaction, handle)

    @control("again")
    def play_again(self, ctx: Context, control: Control) -> Reply:
        match = ctx.load(control, GameMatch)
        if match.game.current is not None:
            raise Outdated
        match.game.require_seat(ctx.member.id)
        if unfinished := _find_unfinished(ctx):
            screen = _bring_back(ctx, unfinished)
            is_sequel = unfinished.id == match.sequel
            return post(screen) if is_sequel else post(screen, whisper(view.FINISH_FIRST))
        sequel = referee.load_as(ctx, match.sequel, GameMatch)
        if sequel and not sequel.game.over and sequel.game.invites(ctx.member.id):
            return post(referee.advance(ctx, sequel, _join(ctx, sequel)).draw(ctx))
        sequel = _begin(ctx, match.game.rules, match.game.players)
        referee.advance(ctx, match, replace(match, sequel=sequel.id))
        return post(sequel.draw(ctx))

    @control("join")
    def join(self, ctx: Context, control: Control) -> Reply:
        match = ctx.load(control, GameMatch)
        joined = _join(ctx, match)
        if (unfinished := _find_unfinished(ctx)) and unfinished.id != match.id:
            raise Refusal(view.CANNOT_JOIN_ANOTHER)
        return ctx.play(match, joined)

    @control("rejoin")
    def rejoin(self, ctx: Context, control: Control) -> Reply:
        match = ctx.load(control, GameMatch)
        match.game.require_seat(ctx.member.id)
        return ctx.play(match, _join(ctx, match))

    @control("skip")
    def skip(self, ctx: Context, control: Control) -> Reply:
        match = ctx.load(control, GameMatch)
        game = match.game.skip(ctx.member.id, ctx.roll)
        if ctx.now.timestamp() < (allowed_at := match.skip_at(ctx)):
            name = ctx.names(game.players).of(match.game.seat.player)
            raise Refusal(view.too_early_to_skip(name, allowed_at))
        return ctx.play(match, replace(match, game=game))


def _find_unfinished(ctx: Context) -> GameMatch | None:
    return referee.find(ctx, ctx.member.id, game_slot(ctx.place), GameMatch)


def _join(ctx: Context, match: GameMatch) -> GameMatch:
    invitations.take_up(ctx.sql, ctx.member.id, match.id)
    return replace(match, game=match.game.join(ctx.enrol(ctx.member), ctx.roll))


def _bring_back(ctx: Context, match: GameMatch) -> Screen:
    seat = match.game.seats[match.game.require_seat(ctx.member.id)]
    if seat.presence is Presence.SKIPPED:
        match = referee.advance(ctx, match, _join(ctx, match))
    return match.draw(ctx)


def _begin(ctx: Context, rules: Rules, others: Sequence[Player]) -> GameMatch:
    """Seat the member and any computer. People are only invited: they take their own seats."""
    friends = [
        other for other in dict.fromkeys(others) if other.known and other.id != ctx.member.id
    ]
    seated = [ctx.enrol(ctx.member), *(other for other in others if other.skill)]
    game = Game.start(rules, seated, ctx.roll, friends)
    return referee.begin(ctx, GameMatch.start(ctx, referee.new_id(ctx), game))


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Games())
