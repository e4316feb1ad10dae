"""Against the real process: a tournament of 500, and two that close under load."""

import asyncio
import tempfile
from itertools import pairwise
from pathlib import Path
from random import Random
from time import perf_counter, time

from tests.process.running import controls, menus, running, until
from tests.process.stand_in import StandIn
from tests.sql import query
from tools.driver import BOX

from . import databases
from .crowd import Crowd
from .load import report, steadily

PLAYERS, SLOW = 500, 50
"""The slow ones are still playing when it closes."""
UNFINISHED = 5000
LAPSING = 10_000


async def play(discord, public, user_id, times):
    chance = Random(user_id)

    async def press(message, says):
        await asyncio.sleep(chance.expovariate(1 / (20 if user_id <= SLOW else 2.5)))
        call = await discord.click(user_id, message, controls(message, says)[0])
        board = await call.private_answer()
        times.append(call.seconds * 1000)
        return board

    board = await press(public, "Play")
    while controls(board, BOX):
        board = await press(
            board, "Keep" if controls(board, "Keep") and chance.random() < 0.8 else BOX
        )


async def five_minutes(database):
    async with StandIn.open() as discord, running(discord, database) as bot:
        await until(lambda: "Ready as" in bot.log)
        public = await (await discord.slash(1, 1, "tournament", minutes=5))
        edits, times = [], []
        discord.on_show = lambda shown: shown["id"] == public["id"] and edits.append(perf_counter())
        players = [
            asyncio.create_task(play(discord, public, user_id, times))
            for user_id in range(1, PLAYERS + 1)
        ]
        await until(lambda: discord.notified[1], 330)
        await asyncio.sleep(5)
        for player in players:
            player.result() if player.done() else player.cancel()
        report(f"{len(times):,} clicks", times)
        gap = min(later - first for first, later in pairwise(edits))
        print(f"  the slowest took {max(times):.0f} ms")
        print(f"{len(edits)} edits, at least {gap:.1f} s apart; {len(discord.notified[1])} pinged")
        print(discord.public(1)[-1]["embeds"][0]["footer"]["text"])


async def large_close(database):
    """Each entrant fills one box. Then the closing time is brought forward, beside other games."""
    async with StandIn.open() as discord, running(discord, database) as bot:
        await until(lambda: "Ready as" in bot.log)
        public = await (await discord.slash(1, 1, "tournament"))
        for user_id in range(1, UNFINISHED + 1):
            call = await discord.click(user_id, public, controls(public, "Play")[0])
            board = await call.private_answer()
            menu = menus(board, "Score in")[0]["custom_id"]
            await (await discord.click(user_id, board, menu, picked=["chance"]))
        crowd = Crowd(discord, bot)
        for user_id in range(2, 200):
            await crowd.sit_down(user_id)
        clicking = asyncio.create_task(steadily(crowd.click, rate=100, seconds=4))
        await asyncio.sleep(1)
        close = f"json_set(snapshot, '$.closes_at', {time()}) WHERE kind = 'tournament'"
        query(database, f"UPDATE matches SET snapshot = {close}")
        await (await discord.click(1, public, controls(public, "Standings")[0]))
        slowest = max(await clicking)
        print(discord.public(1)[-1]["embeds"][0]["footer"]["text"], "with unfinished cards")
        print(f"  the slowest click elsewhere took {slowest:.0f} ms")


async def close_at_midnight(database):
    """Abandoned dailies lapse all at once, and five seconds later a tournament is due to close."""
    databases.create(database, open_games=0)
    databases.add_abandoned_dailies(database, LAPSING)
    async with StandIn.open() as discord, running(discord, database) as bot:
        await until(lambda: "Ready as" in bot.log)
        await (await discord.slash(1, 1, "tournament"))
        crowd = Crowd(discord, bot)
        for user_id in range(2, 200):
            await crowd.sit_down(user_id)
        report("Clicks beforehand", await steadily(crowd.click, rate=100, seconds=10))

        midnight, shown_at = time() + 1, []
        closes_at = midnight + 5
        close = f"json_set(snapshot, '$.closes_at', {closes_at}) WHERE kind = 'tournament'"
        query(database, f"UPDATE matches SET snapshot = {close}")
        due_at = f"iif(is_quiet, {midnight}, {closes_at})"
        query(database, f"UPDATE timers SET due_at = {due_at}, alarm_at = {due_at}")
        discord.on_show = lambda shown: shown["channel_id"] == "1" and shown_at.append(time())
        await (await discord.slash(200, 200, "tournament"))  # This wakes the timers.
        clicks = await steadily(crowd.click, rate=100, seconds=10)
        report(f"Clicks while {LAPSING:,} dailies lapse", clicks)
        assert not controls(discord.public(1)[-1], "Play")
        print(f"  the tournament closed {shown_at[0] - closes_at:.2f} s after its time")
        while query(database, "SELECT 1 FROM members WHERE slot = 'daily' LIMIT 1"):
            await asyncio.sleep(1)
        print(f"  the last daily lapsed after {time() - midnight:.0f} s")


if __name__ == "__main__":
    for run in (close_at_midnight, large_close, five_minutes):
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(run(Path(folder, "tournament.db")))
