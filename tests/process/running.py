"""Start the real `python bot.py` against the stand-in, and read what it shows and stores."""

import asyncio
import os
import re
import shutil
import sqlite3
import sys
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path

from cogs.core.storage import matches, snapshots
from tools.driver import BOX, label

from .stand_in import TOKEN

ROOT = Path(__file__).parents[2]
REDIRECT = Path(__file__).parent / "redirect"
FREE_DIE, HELD_DIE = r"(die_)?\d$", r"die_\d_held|\[\d"


def environment(discord, **settings):
    """The only way in which tests start the bot, so that it can never reach the real Discord."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("YAHTZEE", "DISCORD"))}
    redirect = {"PYTHONPATH": f"{REDIRECT}{os.pathsep}{ROOT}"}
    return inherited | redirect | {"STAND_IN_PORT": str(discord.port)} | settings


def checkout(folder):
    """A copy of bot.py, which keeps the developer's own .env and data out of the way."""
    return shutil.copy(ROOT / "bot.py", folder)


async def until(condition, seconds=60):
    async with asyncio.timeout(seconds):
        while not condition():
            await asyncio.sleep(0.02)


@asynccontextmanager
async def running(discord, database, *command, **settings):
    """Yields the process once it is connected. Its output so far is in `process.log`."""
    connected = discord.identified + discord.shards
    process = await asyncio.create_subprocess_exec(
        *(command or (sys.executable, checkout(database.parent))),
        env=environment(
            discord, **{"DISCORD_TOKEN": TOKEN, "YAHTZEE_DB": str(database)} | settings
        ),
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    process.log = ""

    async def read():
        async for line in process.stdout:
            process.log += line.decode()

    reading = asyncio.create_task(read())
    try:
        await until(lambda: discord.identified >= connected or reading.done(), 300)
        assert not reading.done(), process.log
        yield process
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()
        await reading


def controls(message, *says):
    """The custom_ids of the enabled buttons whose label starts with one of these patterns.

    Where no box has a button, `BOX` gives the one that the menu's first box would have.
    """
    buttons = (c for row in message["components"] for c in row["components"] if c["type"] == 2)
    pattern = re.compile("|".join(says))
    found = [b["custom_id"] for b in buttons if pattern.match(label(b)) and not b.get("disabled")]
    if BOX in says and ":score:" not in str(found):
        found += [m["custom_id"] + m["options"][0]["value"] for m in menus(message, "Score in")]
    return found


def menus(message, says):
    rows = message["components"]
    return [
        c for row in rows for c in row["components"] if c["type"] == 3 and re.match(says, label(c))
    ]


def step(message):
    """The match and the step that a board, or a duellist's hand, was drawn for."""
    _, _, match_id, drawn_for, _ = controls(message, BOX, "Done")[0].split(":")
    return int(match_id), int(drawn_for) // 10**6


def stored(database, match_id):
    """The game or the duel, as the database has it."""
    with closing(sqlite3.connect(database)) as sql:
        data = matches.load(sql, match_id).data
    return (
        snapshots.load_game(data["game"]) if "game" in data else snapshots.load_duel(data["duel"])
    )
