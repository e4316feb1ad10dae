"""Members who play against the real process. Linux only: it reads /proc."""

import asyncio
import os
import re
from collections import deque
from pathlib import Path
from random import Random
from time import perf_counter

from tests.process.running import FREE_DIE, controls
from tools.driver import BOX

from . import databases

AT_ONCE = 32


class Crowd:
    """Members who each click on their own board in turn, and begin again when a game ends."""

    def __init__(self, discord, process):
        self.discord, self.process, self.chance = discord, process, Random(1)
        self.boards, self.results = deque(), deque(maxlen=100)

    async def slash(self, user_id, name, **options):
        guild = databases.guild_of(user_id)
        return await self._answered(
            await self.discord.slash(user_id, user_id, name, guild, **options)
        )

    async def press(self, user_id, message, custom_id):
        guild = databases.guild_of(user_id)
        return await self._answered(await self.discord.click(user_id, message, custom_id, guild))

    async def sit_down(self, user_id):
        self.boards.append((user_id, (await self.slash(user_id, "start")).message))

    async def click(self):
        """A fifth are holds, half are rolls and the rest are scores, as far as the board allows."""
        user_id, board = self.boards.popleft()
        (kind,) = self.chance.choices([(FREE_DIE,), ("Roll", "Keep "), (BOX,)], [2, 5, 3])
        can_roll = controls(board, "Keep ")
        options = (can_roll and controls(board, *kind)) or controls(board, BOX)
        call = await self.press(user_id, board, self.chance.choice(options))
        assert not call.message["flags"], call.message["content"]
        if controls(call.message, BOX):
            self.boards.append((user_id, call.message))
        else:
            self.results.append((user_id, call.message))
            await self.sit_down(user_id)
        return call.seconds

    async def hint(self):
        user_id, board = self.boards.popleft()
        call = await self.press(user_id, board, controls(board, "Hint")[0])
        if confirm := controls(call.message, "Show hint"):
            call = await self.press(user_id, call.message, confirm[0])
        self.boards.append((user_id, board))
        return call.seconds

    async def review(self):
        user_id, result = self.chance.choice(self.results)
        return (await self.press(user_id, result, controls(result, "Review")[0])).seconds

    async def flat_out(self, clicks):
        """Clicks a second, and the bot's milliseconds of processor time a click."""
        remaining, started, used = iter(range(clicks)), perf_counter(), self._processor_seconds()

        async def player():
            for _ in remaining:
                await self.click()

        await asyncio.gather(*(player() for _ in range(AT_ONCE)))
        used = self._processor_seconds() - used
        return clicks / (perf_counter() - started), used / clicks * 1000

    def megabytes(self, kind="VmRSS"):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(rf"{kind}:\s+(\d+)", status)[1]) / 1024

    def _processor_seconds(self):
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    async def _answered(self, call):
        await call
        self.discord.calls.pop(call.token)
        return call
