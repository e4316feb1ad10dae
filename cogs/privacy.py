"""Forget a member everywhere, or clear their records in one server."""

from functools import partial

import discord
from discord import app_commands

from .core.bot import YahtzeeBot
from .core.context import Context, Reply, post
from .core.feature import Feature, command, control
from .core.interactions import member_of
from .core.matches import referee
from .core.matches.match import Match
from .core.matches.seated import SeatedMatch
from .core.storage import limits, matches, outbox, places, preferences, results
from .core.storage.database import erase_traces
from .core.ui import text
from .core.ui.language import description, later, tr
from .core.ui.names import name_of
from .core.ui.screen import Control, confirmation, whisper
from .daily import match as dailies
from .tournament import match as tournaments

_MATCHES_A_TRANSACTION = 10
FORGET_YOU = later(
    "Delete your games, scores, streak and preferences, in every server? You leave any "
    "unfinished game. Messages that are already posted stay. This cannot be undone."
)
CLEAR_THEM = later(
    "Clear {name} from this server's statistics and leaderboards, and remove them from its "
    "unfinished games, duels and tournaments? This cannot be undone."
)
DELETING = later("Deleting… If this does not turn into Done, use the same command again.")
FORGOTTEN = later("Done. I have forgotten you.")
CLEARED = later("Done. Their records here are cleared, and they are in no unfinished game here.")
STILL_OPEN = later(
    "A tournament that they opened is still open in {channels}. "
    "To end it, press **Standings** there, and then **Cancel the tournament**."
)
MANAGERS_ONLY = later(
    "Clearing a member's records takes the Manage Server permission. "
    "To delete your own data, use `/yahtzee forget` without a member."
)


class Privacy(Feature):
    @command(description("Delete everything that the bot knows about you"), read_only=True)
    @app_commands.describe(
        member=description("With Manage Server: clear this member's records here instead")
    )
    def forget(self, ctx: Context, member: discord.User | None = None) -> Reply:
        if member is None:
            return post(confirmation(FORGET_YOU, tr("Forget me"), Control("forget")))
        ctx.require_manager(MANAGERS_ONLY)
        question = CLEAR_THEM.format(name=name_of(member_of(member)))
        return post(confirmation(question, tr("Clear"), Control("clear", value=str(member.id))))

    @control("forget")
    def begin_forgetting(self, ctx: Context, control: Control) -> Reply:
        return Reply(whisper(DELETING), then=_forget_some)

    @control("clear")
    def clear(self, ctx: Context, control: Control) -> Reply:
        ctx.require_manager(MANAGERS_ONLY)
        return Reply(whisper(DELETING), then=partial(_clear_some, user_id=int(control.value)))


def _clear_some(ctx: Context, user_id: int) -> Reply:
    kinds = SeatedMatch.kinds()
    if batch := matches.unfinished_in(
        ctx.sql, ctx.place.id, user_id, kinds, _MATCHES_A_TRANSACTION
    ):
        _forget_in(ctx, batch, user_id)
        # A board that a moderator has deleted must not be posted again just to show this change.
        for match_id in batch:
            outbox.forbid_repost(ctx.sql, match_id)
        return Reply(then=partial(_clear_some, user_id=user_id))
    results.clear(ctx.sql, ctx.place.id, user_id)
    dailies.clear_member(ctx, user_id)
    tournaments.clear_member(ctx, user_id)
    channels = [f"<#{each.place.channel_id}>" for each in tournaments.opened_by(ctx, user_id)]
    still_open = channels and STILL_OPEN.format(channels=text.listed(channels))
    return Reply(whisper(text.lines(CLEARED, still_open)))


def _forget_some(ctx: Context) -> Reply:
    user_id = ctx.member.id
    if batch := matches.of_member(ctx.sql, user_id, _MATCHES_A_TRANSACTION):
        _forget_in(ctx, batch, user_id)
        return Reply(then=_forget_some)
    for erase in (results.erase, limits.erase, places.erase_names, preferences.erase):
        erase(ctx.sql, user_id)
    dailies.erase_seasons(ctx, user_id)
    erase_traces(ctx.sql)
    return Reply(whisper(FORGOTTEN))


def _forget_in(ctx: Context, match_ids: list[int], user_id: int) -> None:
    for match_id in match_ids:
        if match := referee.load(ctx, match_id, Match):
            referee.forget(ctx, match, user_id)


async def setup(bot: YahtzeeBot) -> None:
    # The limits hold IDs of members and channels, which a quiet bot would otherwise keep.
    await bot.database.write(partial(limits.expire, now=discord.utils.utcnow().timestamp()))
    await bot.add_cog(Privacy())
