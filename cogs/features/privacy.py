"""Forget a member everywhere, or clear their records in one server."""

import discord
from discord import app_commands

from yahtzee.duel.series import Duel

from .. import referee
from ..errors import Refusal
from ..host import player_of
from ..match import NO_SERVER, Match, State
from ..storage import dailies, matches, results
from ..ui import text
from ..ui.duel import public
from ..ui.screen import Control, confirmation, whisper
from ..visit import Redraw, Reply, Visit, post
from .options import Interaction
from .table import screen

_MATCHES_A_TRANSACTION = 10


@app_commands.command(description="Delete everything that the bot knows about you")
@app_commands.describe(member="With Manage Server: clear this member's records here instead")
async def forget(interaction: Interaction, member: discord.User | None = None) -> None:
    def handle(visit: Visit) -> Reply:
        if member is None:
            question = (
                "Delete your games, scores and streak, in every server? "
                "You leave any unfinished game. This cannot be undone."
            )
            return post(confirmation(question, "Forget me", Control("forget")))
        _require_manager(visit)
        question = (
            f"Clear {text.name(player_of(member))} from this server's statistics and "
            "leaderboards? This cannot be undone."
        )
        return post(confirmation(question, "Clear", Control("clear", value=str(member.id))))

    await interaction.client.answer(interaction, handle, read_only=True)


def clear(visit: Visit, control: Control) -> Reply:
    _require_manager(visit)
    results.clear(visit.sql, visit.guild_id, int(control.value))
    return Reply(whisper("Their records in this server are cleared."))


def begin_forgetting(visit: Visit, control: Control) -> Reply:
    working = "Deleting… If this does not turn into Done, use `/yahtzee forget` again."
    return Reply(whisper(working), then=_forget_some)


def _forget_some(visit: Visit) -> Reply:
    today = visit.now.date()
    dailies.forget(visit.sql, visit.player.id, today)
    if batch := matches.naming(visit.sql, visit.player.id, _MATCHES_A_TRANSACTION):
        redraws = [_forget_in(visit, match) for match in batch]
        return Reply(elsewhere=tuple(filter(None, redraws)), then=_forget_some)
    dailies.expire_spent(visit.sql, today)
    visit.sql.scrub = True
    return Reply(whisper("Done. I have forgotten you."))


def _forget_in(visit: Visit, match: Match[State]) -> Redraw | None:
    """If others were still playing, their message needs to show how things now stand."""
    member = visit.player.id
    results.erase(visit.sql, match, visit.player)
    if not any(player.known and player.id != member for player in match.state.players):
        matches.delete(visit.sql, match)
        return None
    after = referee.advance(visit, match, match.state.forget(member, visit.roll))
    for seat, player in enumerate(match.state.players):
        if player.id == member:
            matches.erase_decisions(visit.sql, match.id, seat)
    if match.state.over or not (home := matches.home(visit.sql, match.id)):
        return None
    shown = public(after) if isinstance(after.state, Duel) else screen(visit, after)
    return Redraw(match.channel_id, home, shown)


def _require_manager(visit: Visit) -> None:
    if visit.guild_id == NO_SERVER or not visit.is_manager:
        raise Refusal(
            "Clearing a member's records takes the Manage Server permission. "
            "To delete your own data, use `/yahtzee forget` without a member."
        )


CONTROLS = {"forget": begin_forgetting, "clear": clear}
