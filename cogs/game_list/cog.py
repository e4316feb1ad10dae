"""`/yahtzee games`, and leaving a match of any kind."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from ..core.bot import Interaction, YahtzeeBot
from ..core.context import Context, Reply, post
from ..core.errors import Refusal
from ..core.feature import Feature, control
from ..core.matches import referee
from ..core.matches.board import BoardMatch, finished_cards
from ..core.matches.contest import ContestCard
from ..core.matches.match import PlayedMatch
from ..core.matches.seated import SeatedMatch
from ..core.outbox.failures import FAILURES
from ..core.place import Access
from ..core.storage import matches
from ..core.ui.language import description
from ..core.ui.screen import Control, Screen, whisper
from . import views as view

_ASKING_SECONDS = 1


class GameList(Feature):
    @app_commands.command(
        description=description(
            "Your games everywhere: those that wait for you, and those that are finished"
        )
    )
    async def games(self, interaction: Interaction) -> None:
        bot, user_id = interaction.client, interaction.user.id
        gone = await _lost_channels(
            bot, await bot.database.read(partial(matches.places, user_id=user_id))
        )

        def handle(ctx: Context) -> Reply:
            for match in referee.find(ctx, user_id, None, SeatedMatch) if gone else ():
                if match.place.channel_id in gone:
                    nowhere = match.place._replace(channel_id=0, access=Access.NONE)
                    referee.advance(ctx, match, replace(match, place=nowhere))
            return post(_page(ctx, 0))

        await bot.respond(interaction, handle, read_only=not gone)

    @control("games", read_only=True)
    def turn_page(self, ctx: Context, control: Control) -> Reply:
        return Reply(_page(ctx, int(control.value)))

    @control("history", read_only=True)
    def look_back(self, ctx: Context, control: Control) -> Reply:
        number, size = int(control.value), view.A_PAGE
        found = finished_cards(ctx, ctx.member.id, size + 1, skip=number * size)
        shown = [match.played_by(ctx, ctx.member.id) for match in found[:size]]
        return Reply(view.history(shown, number, has_more=len(found) > size))

    @control("finished_card", read_only=True)
    def open_card(self, ctx: Context, control: Control) -> Reply:
        match_id, page = map(int, control.value.split("."))
        match = referee.load(ctx, match_id, BoardMatch)
        if not match or ctx.member.id not in match.slots():
            raise Refusal(view.GONE)
        return Reply(view.finished_card(match.played_by(ctx, ctx.member.id), match.verdicts, page))

    @control("show_again")
    def show_again(self, ctx: Context, control: Control) -> Reply:
        match = referee.load(ctx, int(control.value), PlayedMatch)
        if not match or not match.slots().get(ctx.member.id) or not _can_show(ctx, match):
            raise Refusal(view.GONE)
        notes: list[Screen] = []
        if isinstance(match, SeatedMatch):
            if ctx.is_in_channel_of(match.place):
                ctx.allow_repost(match.id)
            else:
                match, notes = ctx.move_here(match)
        return Reply(_page(ctx, 0), (match.draw(ctx), *notes))

    @control("leave", read_only=True)
    def ask_to_leave(self, ctx: Context, control: Control) -> Reply:
        match = _load_listed(ctx, control.with_picked_match())
        leaving = match.leaving(ctx.member.id)
        if isinstance(match, ContestCard) and not ctx.on_menu:
            return Reply(view.confirm_leaving_on_board(match.id, leaving))
        question = view.confirm_leaving(match.id, leaving)
        return Reply(_page(ctx, 0) if ctx.on_menu else None, (question,))

    @control("stay", read_only=True)
    def stay(self, ctx: Context, control: Control) -> Reply:
        return Reply(ctx.load(control, ContestCard).draw(ctx))

    @control("quit")
    def leave(self, ctx: Context, control: Control) -> Reply:
        match = _load_listed(ctx, control)
        leaving = match.leaving(ctx.member.id)
        if control.value != leaving.key:
            return Reply(view.confirm_leaving(match.id, leaving, again=True))
        left = referee.advance(ctx, match, match.leave(ctx, ctx.member.id))
        return Reply(left.draw(ctx) if isinstance(left, ContestCard) else whisper(leaving.done))


async def _lost_channels(bot: YahtzeeBot, places: Iterable[tuple[int, int]]) -> set[int]:
    """Those that are deleted or locked. One that is only hidden from a player is not lost."""
    gone = set()
    with suppress(TimeoutError):
        async with asyncio.timeout(_ASKING_SECONDS):
            for server_id, channel_id in places:
                server = bot.get_guild(server_id)
                if server and await _is_lost(server, channel_id):
                    gone.add(channel_id)
    return gone


async def _is_lost(server: discord.Guild, channel_id: int) -> bool:
    """The cache has no archived threads, so Discord is asked about a channel that it lacks."""
    try:
        channel = server.get_channel_or_thread(channel_id) or await server.fetch_channel(channel_id)
    except FAILURES as error:
        return isinstance(error, discord.NotFound)
    return isinstance(channel, discord.Thread) and channel.locked


def _can_show(ctx: Context, match: PlayedMatch) -> bool:
    """A private card plays anywhere. A public match moves only if it may be out of reach."""
    if not isinstance(match, SeatedMatch) or ctx.is_in_channel_of(match.place):
        return True
    is_same_server = match.place.id == ctx.place.id and ctx.place.has_others
    return is_same_server and _may_be_out_of_reach(ctx, match)


def _may_be_out_of_reach(ctx: Context, match: PlayedMatch) -> bool:
    return isinstance(match, SeatedMatch) and (
        match.place.is_gone or ctx.member.id in match.left_behind
    )


def _load_listed(ctx: Context, control: Control) -> PlayedMatch:
    match = referee.load(ctx, control.match_id, PlayedMatch)
    if not match or not match.slots().get(ctx.member.id):
        raise Refusal(view.NOTHING_TO_LEAVE)
    return match


def _page(ctx: Context, number: int) -> Screen:
    entries = [
        view.Entry(
            match.id,
            match.summary(ctx, ctx.member.id),
            match.place,
            matches.message_id(ctx.sql, match.id),
            _can_show(ctx, match),
            _may_be_out_of_reach(ctx, match),
        )
        for match in referee.find(ctx, ctx.member.id, None, PlayedMatch)
    ]
    entries.sort(key=lambda entry: (not entry.summary.waits_for_you, entry.summary.idle_since))
    return view.page(entries, number)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(GameList())
