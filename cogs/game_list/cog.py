"""`/yahtzee games`, and leaving a match of any kind."""

from discord.ext import commands

from ..core.context import Context, Reply, post
from ..core.errors import Refusal
from ..core.feature import Feature, command, control
from ..core.matches import referee
from ..core.matches.board import BoardMatch, finished_cards
from ..core.matches.contest import ContestCard
from ..core.matches.match import PlayedMatch
from ..core.matches.seated import SeatedMatch
from ..core.storage import matches
from ..core.ui.language import description
from ..core.ui.screen import Control, Screen, whisper
from . import views as view


class GameList(Feature):
    @command(
        description("Your games everywhere: those that wait for you, and those that are finished"),
        read_only=True,
        checks_channels=True,
    )
    def games(self, ctx: Context) -> Reply:
        return post(_page(ctx, 0))

    @control("games", read_only=True, checks_channels=True)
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

    @control("show_again", checks_channels=True)
    def show_again(self, ctx: Context, control: Control) -> Reply:
        match = referee.load(ctx, int(control.value), PlayedMatch)
        if not match or not match.slots().get(ctx.member.id):
            raise Refusal(view.GONE)
        if not _can_show(ctx, match):
            raise Refusal(view.STAYS_THERE.format(channel_id=match.place.channel_id))
        if not isinstance(match, SeatedMatch):
            shown = [match.draw(ctx)]
        elif ctx.is_in_channel_of(match.place):
            ctx.allow_repost(match.id)
            shown = [match.draw(ctx)]
        else:
            shown = ctx.move_here(match)
        return Reply(_page(ctx, 0), tuple(shown))

    @control("leave", read_only=True, checks_channels=True)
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


def _can_show(ctx: Context, match: PlayedMatch) -> bool:
    """A private card plays anywhere. A public match moves only if it may be out of reach."""
    if not isinstance(match, SeatedMatch) or ctx.is_in_channel_of(match.place):
        return True
    is_same_server = match.place.id == ctx.place.id and ctx.place.has_others
    return is_same_server and (ctx.is_lost(match.place) or _is_left_behind(ctx, match))


def _is_left_behind(ctx: Context, match: PlayedMatch) -> bool:
    return isinstance(match, SeatedMatch) and ctx.member.id in match.left_behind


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
            isinstance(match, SeatedMatch) and ctx.is_lost(match.place),
            _is_left_behind(ctx, match),
        )
        for match in referee.find(ctx, ctx.member.id, None, PlayedMatch)
    ]
    entries.sort(key=lambda entry: (not entry.summary.waits_for_you, entry.summary.idle_since))
    return view.page(entries, number)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(GameList())
