"""The ways in which a request to Discord fails."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

log = logging.getLogger(__name__)

NETWORK = (aiohttp.ClientError, OSError)
FAILURES = (discord.HTTPException, *NETWORK)

UNKNOWN_MESSAGE = 10008
TOO_LATE = 10062
ANSWERED_ALREADY = 40060
MISSING_PERMISSION = 50013
THREAD_ARCHIVED = 50083

_CHANNEL_GONE, _THREAD_LOCKED = 10003, 160005
_REASONS = {
    TOO_LATE: "the answer came too late",
    ANSWERED_ALREADY: "it was answered already: is a second copy of the bot running?",
}


def code(error: Exception) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def closes_channel(error: Exception) -> bool:
    """Whether trying again is of no use. Forbidden requests also count against the host."""
    return isinstance(error, discord.Forbidden) or code(error) in (_CHANNEL_GONE, _THREAD_LOCKED)


def log_failure(error: Exception) -> None:
    if not isinstance(error, FAILURES):
        log.error("Unexpected error", exc_info=error)
        return
    # A network error may quote its address, which holds the interaction's token.
    reason = error if isinstance(error, discord.HTTPException) else type(error).__name__
    log.warning("A message did not reach Discord: %s", _REASONS.get(code(error), reason))


@contextmanager
def logged() -> Iterator[None]:
    """For a request whose failure must not stop the next."""
    try:
        yield
    except Exception as error:
        log_failure(error)
