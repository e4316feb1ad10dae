"""One module a feature, with its slash commands and the handlers of its controls."""

from discord import app_commands

from ..errors import Refusal
from ..ui.screen import Control, whisper
from ..visit import ClickHandler, Handler, Reply, Visit
from . import coach, daily, duel, play, privacy, seating, stats

YAHTZEE = app_commands.Group(
    name="yahtzee",
    description="Play Yahtzee",
    allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
    allowed_installs=app_commands.AppInstallationType(guild=True),
)
YAHTZEE.add_command(seating.start)
YAHTZEE.add_command(duel.duel)
YAHTZEE.add_command(daily.daily)
YAHTZEE.add_command(stats.stats)
YAHTZEE.add_command(stats.leaderboard)
YAHTZEE.add_command(privacy.forget)
YAHTZEE.add_command(coach.help)


def _cancel(visit: Visit, control: Control) -> Reply:
    return Reply(whisper("Cancelled. Nothing has changed."))


def _unknown(visit: Visit, control: Control) -> Reply:
    raise Refusal("I don't know that button. `/yahtzee start` brings up your game.")


_REPORTS: dict[str, ClickHandler] = {"review": coach.review_game, "cancel": _cancel}
_MOVES: dict[str, ClickHandler] = (
    play.CONTROLS
    | seating.CONTROLS
    | coach.CONTROLS
    | duel.CONTROLS
    | daily.CONTROLS
    | privacy.CONTROLS
)


def route(control: Control) -> tuple[Handler, bool]:
    """The handler of a click, and whether it only reads."""
    handle = _MOVES.get(control.action) or _REPORTS.get(control.action, _unknown)
    return lambda visit: handle(visit, control), control.action not in _MOVES
