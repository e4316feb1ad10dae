"""The replies for when nothing has changed: a handler raised, or there was none to run."""

import logging
import sqlite3

from discord import app_commands

from yahtzee.errors import IllegalMove, WrongStage

from .context import Context, Reply, post
from .errors import Outdated, Refusal
from .matches import referee
from .matches.match import Match
from .matches.seated import SeatedMatch
from .outbox.failures import occasion
from .ui import refusals
from .ui.language import Reader, current_reader, reading
from .ui.screen import Control, Screen, whisper

log = logging.getLogger(__name__)

TURNED_DOWN = (Outdated, Refusal, IllegalMove)


def cancel(ctx: Context, control: Control) -> Reply:
    return Reply(whisper(refusals.CANCELLED))


def unknown_action(ctx: Context, control: Control) -> Reply:
    """Such as that of a button from another version of the bot."""
    raise Outdated


def explain(error: Exception, board_language: str = "") -> Reply:
    if isinstance(error, Refusal):
        return post(whisper(str(error)))
    if isinstance(error, IllegalMove):
        return post(whisper(refusals.explain(error, board_language or current_reader().language)))
    if isinstance(error, app_commands.TransformerError) and error.type.name == "channel":
        return post(whisper(refusals.UNKNOWN_CHANNEL))
    if isinstance(error, sqlite3.OperationalError):
        log.error("The database failed in %s, and nothing was changed: %s", occasion.get(), error)
        return post(whisper(refusals.NOT_SAVED))
    log.error("Unexpected error in %s", occasion.get(), exc_info=error)
    return post(whisper(refusals.APOLOGY))


def catch_up(ctx: Context, control: Control, error: Exception) -> Reply:
    """Answer a click that was turned down. If its message is out of date, show the present one."""
    outdated = isinstance(error, Outdated | WrongStage)
    on_private = ctx.on_private
    match = referee.load(ctx, control.match_id, Match)
    language = match.language_shown(ctx) if isinstance(match, SeatedMatch) else ""
    reason = post(whisper(refusals.UNKNOWN_CONTROL)) if outdated else explain(error, language)
    if match is None:
        return reason
    if isinstance(match, SeatedMatch) and ctx.is_on_former_board_of(match):
        return _answer_on_former_board(match)
    screen = (match.draw_private(ctx, ctx.member.id) if on_private else None) or match.draw(ctx)
    here = ctx.is_in_channel_of(match.place)
    if not (ctx.member.id in match.slots() if screen.private else here):
        return reason
    if screen.private == on_private and (
        outdated or ctx.on_menu or not screen.offers(control.action)
    ):
        return Reply(screen, () if outdated else reason.posts)
    if not outdated:
        return reason
    # A message cannot change between public and private, so the match needs a new one.
    return Reply(whisper(refusals.OUT_OF_DATE) if on_private else None, (screen,))


def _answer_on_former_board(match: SeatedMatch) -> Reply:
    if not match.place.has_channel:
        return post(whisper(refusals.HAS_NO_CHANNEL))
    with reading(Reader(match.language)):
        return Reply(Screen(refusals.MOVED.format(channel_id=match.place.channel_id)))
