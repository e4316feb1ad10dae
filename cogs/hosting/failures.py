"""Turn whatever stops a start into one short line: the cause, and what to do."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord
from discord.ext import commands

from ..core.errors import StartupError
from ..core.outbox.failures import is_from_discord, reason

_HAS_ACTIVITY = 50240
CHECK_THE_NETWORK = "Check the network and firewall. The bot connects directly, and uses no proxy."


@contextmanager
def talking_to_discord() -> Iterator[None]:
    """Keep local work outside, or its errors would be blamed on Discord."""
    try:
        yield
    except (StartupError, commands.ExtensionError):
        raise
    except Exception as error:
        raise StartupError(_explain(error)) from error


def _explain(error: Exception) -> str:
    match error:
        case discord.LoginFailure():
            return "Discord refused the token. Check DISCORD_TOKEN, in the environment or in .env."
        case discord.HTTPException(code=code) if code == _HAS_ACTIVITY:
            return "The application has an Activity, which blocks /yahtzee. Use one without."
        case discord.HTTPException(status=429):
            return "Discord is limiting this address (429). Wait an hour before you start again."
        case discord.DiscordServerError(status=status):
            return f"Discord, or a server on the way, is failing ({status}). Try again later."
        case discord.HTTPException(status=status) if not is_from_discord(error):
            return f"A request to Discord was refused ({status}). {CHECK_THE_NETWORK}"
        case discord.HTTPException():
            return f"Discord refused a request: {reason(error)}. Put this line in a bug report."
        case aiohttp.ClientConnectorCertificateError():
            return (
                "Python cannot verify Discord's certificate. On a Mac, run Install Certificates "
                "in Python's folder under Applications. Elsewhere, check the clock and firewall."
            )
        case discord.ConnectionClosed(code=code):
            return f"Discord closed the connection ({code}). Check the token, and start again."
        case sqlite3.Error():
            return f"Cannot use the database: {error}. Check its disk and its permissions."
        case aiohttp.ClientError() | OSError() | discord.GatewayNotFound():
            return f"Cannot reach Discord ({type(error).__name__}). {CHECK_THE_NETWORK}"
    return f"Discord's answer made no sense ({type(error).__name__}). {CHECK_THE_NETWORK}"
