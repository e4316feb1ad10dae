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
FRIEND = 1_000_000
"""Added to a member's ID, it gives their friend's."""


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
        guild = databases.guild_of(user_id % FRIEND)
        return await self._answered(await self.discord.click(user_id, message, custom_id, guild))

    async def sit_down(self, user_id):
        self.boards.append((user_id, (await self.slash(user_id, "start")).message))

    def move_on(self, board):
        """A fifth are holds, half are rolls and the rest are scores, as far as the board allows."""
        (kind,) = self.chance.choices([(FREE_DIE,), ("Roll", "Keep "), (BOX,)], [2, 5, 3])
        can_roll = controls(board, "Roll")
        return self.chance.choice((can_roll and controls(board, *kind)) or controls(board, BOX))

    async def click(self):
        user_id, board = self.boards.popleft()
        call = await self.press(user_id, board, self.move_on(board))
        assert not call.message["flags"], call.message["content"]
        if controls(call.message, BOX):
            self.boards.append((user_id, call.message))
        else:
            self.results.append((user_id, call.message))
            await self.sit_down(user_id)
        return call.seconds

    async def hint(self):
        user_id, board = self.boards.popleft()
        seconds = await self.hint_on(user_id, board)
        self.boards.append((user_id, board))
        return seconds

    async def hint_on(self, user_id, board):
        call = await self.press(user_id, board, controls(board, "Hint")[0])
        if confirm := controls(call.message, "Show hint"):
            call = await self.press(user_id, call.message, confirm[0])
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


class Pairs(Crowd):
    """Games of two, each in a channel of its own. A score posts a new board and deletes the old."""

    def __init__(self, discord, process):
        super().__init__(discord, process)
        self.invitations, self.posts, self._awaited = 0, 0, {}
        discord.on_show = self._see

    async def sit_down(self, user_id):
        board = (await self.slash(user_id, "start", friend=user_id + FRIEND)).message
        self.invitations += 1
        await self._pass_on(user_id, user_id + FRIEND, board, controls(board, "Join")[0])

    async def click(self):
        channel, board = self.boards.popleft()
        in_turn, move = int(re.match(r"<@(\d+)>", board["content"])[1]), self.move_on(board)
        if ":score:" in move:
            return await self._pass_on(channel, in_turn, board, move)
        call = await self.press(in_turn, board, move)
        self.boards.append((channel, call.message))
        return call.seconds

    async def _pass_on(self, channel, user_id, board, custom_id):
        self._awaited[str(channel)] = int(board["id"]), (posted := asyncio.Future())
        call = await self.press(user_id, board, custom_id)
        if controls(await asyncio.wait_for(posted, 10), BOX):
            self.boards.append((channel, posted.result()))
        else:
            await self.sit_down(channel)
        return call.seconds

    async def _answered(self, call):
        await call  # Its token stays valid, for the delete.
        return call

    def _see(self, message):
        old_id, posted = self._awaited.get(message["channel_id"], (0, None))
        if posted and int(message["id"]) > old_id:
            del self._awaited[message["channel_id"]]
            self.posts += 1
            posted.set_result(message)
