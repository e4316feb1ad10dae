"""The bot's token: as it was set or, at a terminal, asked for until one works."""

import asyncio
import getpass
import os
import re
import sys

import discord
import dotenv

from ..core.errors import StartupError
from .failures import talking_to_discord
from .settings import Settings

_PORTAL = "https://discord.com/developers/applications"


def find(settings: Settings) -> str:
    token = settings.token.removeprefix("Bot ")
    if not sys.stdin.isatty() or os.environ.get("DISCORD_TOKEN", "").strip():
        where = f"in the environment or in {settings.env_file}"
        if not token:
            raise StartupError(f"Set DISCORD_TOKEN, {where}, to the bot's token from {_PORTAL}.")
        if not _is_shaped_like_one(token):
            raise StartupError(f"DISCORD_TOKEN is not shaped like a token. Copy it from {_PORTAL}.")
        return token
    if token and _works(token):
        return token
    print(f"The bot needs a token that works. Open {_PORTAL},")
    print("choose New Application, then Bot, then Reset Token.")
    token = _ask()
    while not _works(token):
        print("That is not the bot's token. It is under Bot, and is not the application's ID.")
        token = _ask()
    try:
        settings.env_file.parent.mkdir(parents=True, exist_ok=True)
        settings.env_file.touch()
        settings.env_file.chmod(0o600)
        dotenv.set_key(settings.env_file, "DISCORD_TOKEN", token, quote_mode="never")
    except OSError as error:
        raise StartupError(f"Cannot save the token in {settings.env_file}: {error}.") from error
    print(f"Saved in {settings.env_file}")
    return token


def _ask() -> str:
    try:
        return getpass.getpass("Paste the token (it stays hidden): ").strip().removeprefix("Bot ")
    except EOFError:
        raise StartupError("No token was given.") from None


def _is_shaped_like_one(token: str) -> bool:
    return bool(re.fullmatch(r"[\w-]+(\.[\w-]+)+", token, re.ASCII))


def _works(token: str) -> bool:
    async def log_in() -> bool:
        async with discord.Client(intents=discord.Intents.none()) as client:
            try:
                await client.login(token)
            except discord.LoginFailure:
                return False
        return True

    with talking_to_discord():
        return _is_shaped_like_one(token) and asyncio.run(log_in())
