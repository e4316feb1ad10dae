"""The daily: one private game a day, on the same dice for everyone."""

from discord import app_commands

from yahtzee.game import Game
from yahtzee.rules import OFFICIAL

from .. import referee
from ..errors import Refusal
from ..match import DAILY_SLOT, Match
from ..storage import dailies, matches
from ..ui.daily import shared
from ..ui.screen import Control, whisper
from ..visit import Reply, Visit, post
from .options import Interaction
from .table import screen


@app_commands.command(description="Today's solo game, with the same dice for everyone")
async def daily(interaction: Interaction) -> None:
    await interaction.client.answer(interaction, _open)


def share(visit: Visit, control: Control) -> Reply:
    match = referee.load(visit, control.match, Game)
    match.state.index_of(visit.player.id)
    assert match.day is not None
    return post(shared(match, match.day, dailies.streak(visit.sql, visit.player.id, match.day)))


def _open(visit: Visit) -> Reply:
    today = visit.now.date()
    dailies.expire_spent(visit.sql, today)
    match = matches.in_slot(visit.sql, visit.player.id, DAILY_SLOT) or _todays(visit)
    assert match.day is not None
    dailies.list_in(visit.sql, visit.guild_id, visit.player, match.day)
    if match.day == today:
        return post(screen(visit, match))
    note = whisper("That daily is from an earlier day. Finish or leave it, then ask for today's.")
    return post(screen(visit, match), note)


def _todays(visit: Visit) -> Match[Game]:
    today = visit.now.date()
    if played := dailies.match_id(visit.sql, visit.player.id, today):
        return referee.load(visit, played, Game)
    if dailies.is_spent(visit.sql, visit.player.id, today):
        raise Refusal("You have had your try at today's daily. New dice come at midnight, UTC.")
    game = Game.start(OFFICIAL, [visit.player], referee.dice(visit, today))
    return referee.begin(visit, game, today)


CONTROLS = {"share": share}
