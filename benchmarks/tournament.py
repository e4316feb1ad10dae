"""500 players in one tournament of five minutes, against the real process."""

import asyncio
import tempfile
from itertools import pairwise
from pathlib import Path
from random import Random
from time import perf_counter

from tests.process.running import controls, running, until
from tests.process.stand_in import StandIn
from tools.driver import BOX

from .load import report

PLAYERS, SLOW = 500, 50
"""The slow ones are still playing when it closes."""


async def play(discord, public, user_id, times):
    chance = Random(user_id)

    async def press(message, says):
        await asyncio.sleep(chance.expovariate(1 / (20 if user_id <= SLOW else 2.5)))
        call = await discord.click(user_id, message, controls(message, says)[0])
        answer = await call
        times.append(call.seconds * 1000)
        if not answer["flags"] & 64:  # The click redrew the standings, and the board follows.
            await until(lambda: call.follow_ups)
            return call.follow_ups[0]
        return answer

    board = await press(public, "Play")
    while controls(board, BOX):
        board = await press(
            board, "Keep" if controls(board, "Keep") and chance.random() < 0.8 else BOX
        )


async def main(database):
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


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder, "tournament.db")))
