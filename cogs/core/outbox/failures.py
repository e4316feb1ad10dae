"""The ways in which a request to Discord fails, and the line that each leaves in the log."""

import logging
import re
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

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

occasion = ContextVar("occasion", default="a timer")
"""What the current task is doing, such as `/yahtzee start`. It never names a member."""

_CHANNEL_GONE = 10003
_THREAD_LOCKED = 160005
_LIKELY_CAUSES = {
    TOO_LATE: "the answer came too late",
    ANSWERED_ALREADY: "is a second copy of the bot running?",
}
_LONGEST_REASON = 400


def code(error: Exception) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def is_refusal(error: Exception) -> bool:
    """Whether the channel is closed to the bot. Retries would only count against the host."""
    return isinstance(error, discord.Forbidden) or code(error) in (_CHANNEL_GONE, _THREAD_LOCKED)


def is_from_discord(error: discord.HTTPException) -> bool:
    """discord.py gives code 0 to a proxy's page too. Discord's own general error is JSON."""
    return bool(error.code) or error.response.headers.get("Content-Type") == "application/json"


def reason(error: Exception) -> str:
    """Discord's own words on one line, without any ID that they quote."""
    if not isinstance(error, discord.HTTPException):
        return type(error).__name__  # Its text may quote the address, which holds a token.
    if not is_from_discord(error):
        return f"HTTP {error.status}"  # Its text may be a proxy's whole page.
    words = textwrap.shorten(re.sub(r"\d{15,}", "ID", error.text), _LONGEST_REASON)
    cause = f" ({_LIKELY_CAUSES[error.code]})" if error.code in _LIKELY_CAUSES else ""
    return f"HTTP {error.status}, code {error.code}, {words}{cause}"


def log_failure(request: str, error: Exception) -> None:
    """`request` says which kind it was, such as "response" or "channel post"."""
    if isinstance(error, FAILURES):
        log.warning(
            "The %s for %s did not reach Discord: %s", request, occasion.get(), reason(error)
        )
    else:
        log.error("Unexpected error in the %s for %s", request, occasion.get(), exc_info=error)


@contextmanager
def logged(request: str) -> Iterator[None]:
    """For a request whose failure must not stop the next."""
    try:
        yield
    except Exception as error:
        log_failure(request, error)
