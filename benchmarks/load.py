"""The real process under load, on three shards, beside a baseline. Linux only: it reads /proc."""

import asyncio
import gc
import os
import re
import sys
import tempfile
from collections import deque
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter

from tests.process.running import FREE_DIE, controls, running, until
from tests.process.stand_in import StandIn
from tools.driver import BOX

from . import databases

PLAYERS = 5000
SHARDS = 3
AT_ONCE = 32
RATE = 200
ROUNDS = 20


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


async def steadily(action, rate, seconds=20):
    """Start the action at random moments, even if earlier ones lag. Gives its milliseconds."""
    chance, due, tasks = Random(rate), perf_counter(), []
    for _ in range(rate * seconds):
        due += chance.expovariate(rate)
        await asyncio.sleep(due - perf_counter())
        tasks.append(asyncio.create_task(action()))
    return [seconds * 1000 for seconds in await asyncio.gather(*tasks)]


def report(what, times):
    slowest = quantiles(times, n=100, method="inclusive")[98]
    print(f"  {what}: median {median(times):.1f} ms, 99th percentile {slowest:.1f} ms", flush=True)


@asynccontextmanager
async def crowd_at(database, open_games, *command):
    started = perf_counter()
    async with StandIn.open(SHARDS) as discord, running(discord, database, *command) as process:
        await until(lambda: command or "Ready as" in process.log)
        print(f"{database.stem} is ready in {perf_counter() - started:.0f} s")
        crowd = Crowd(discord, process)
        for user_id in crowd.chance.sample(range(1, open_games + 1), PLAYERS):
            await crowd.sit_down(user_id)
        await crowd.flat_out(5000)
        yield crowd
        assert not process.log.count("ERROR"), process.log


async def compare(crowds):
    """Take turns, so that a slow spell of the machine falls on all alike."""
    rounds, times = {name: [] for name in crowds}, {name: [] for name in crowds}
    for _ in range(ROUNDS):
        for name, crowd in crowds.items():
            rounds[name].append(await crowd.flat_out(100_000 // ROUNDS))
            times[name] += await steadily(crowd.click, RATE, seconds=2)
    rates = {}
    for name in crowds:
        rates[name], processor = map(median, zip(*rounds[name], strict=True))
        print(f"{name}: {rates[name]:.0f} clicks a second, {processor:.2f} ms of processor each")
        report(f"at {RATE} a second", times[name])
    print(f"small makes {rates['small'] / rates['baseline']:.2f} of the baseline's clicks a second")
    longer = median(times["large"]) / median(times["small"])
    print(f"a click on large takes {longer:.2f} times as long")


async def commands(crowd):
    asked = [
        ("stats", {"member": 1}),
        ("leaderboard", {}),
        ("leaderboard", {"period": "month"}),
        ("leaderboard", {"board": "skill"}),
        ("leaderboard", {"board": "daily"}),
        ("daily", {}),
    ]
    regulars = iter(range(2, databases.REGULARS))

    async def ask(name, options):
        return (await crowd.slash(next(regulars), name, **options)).seconds * 1000

    async def forget():
        seated = {user_id for user_id, _ in crowd.boards}
        user_id = next(user_id for user_id in regulars if user_id not in seated)
        question = (await crowd.slash(user_id, "forget")).message
        call = await crowd.discord.click(user_id, question, controls(question, "Forget me")[0])
        await until(lambda: crowd.discord.messages[question["id"]]["content"].startswith("Done"))
        return call.seconds * 1000

    clicking = asyncio.create_task(steadily(crowd.click, RATE))
    for name, options in asked:
        report(f"{name} {options or ''}", [await ask(name, options) for _ in range(50)])
    report("forget", [await forget() for _ in range(20)])
    report("clicks meanwhile", await clicking)


async def coaching(crowd):
    mixed = steadily(crowd.click, RATE), steadily(crowd.hint, 10), steadily(crowd.review, 2)
    for what, times in zip(
        ("clicks", "hints", "reviews"), await asyncio.gather(*mixed), strict=True
    ):
        report(what, times)


async def main(folder):
    databases.create(folder / "small.db", PLAYERS)
    databases.create(folder / "large.db", 10 * PLAYERS, finished=1_000_000)
    os.sync()
    print(f"large is {(folder / 'large.db').stat().st_size / 1e9:.1f} GB")
    command = (sys.executable, "-m", "benchmarks.baseline")
    async with (
        crowd_at(folder / "baseline.db", PLAYERS, *command) as baseline,
        crowd_at(folder / "small.db", PLAYERS) as small,
        crowd_at(folder / "large.db", 10 * PLAYERS) as large,
    ):
        before = small.megabytes()
        await compare({"baseline": baseline, "small": small, "large": large})
        print(f"small: {before:.0f} MB before those clicks, {small.megabytes():.0f} MB after")
        print("small, with 10 hints and 2 reviews a second")
        await coaching(small)
        print("large, with commands")
        await commands(large)
        print(f"at most {max(small.megabytes('VmHWM'), large.megabytes('VmHWM')):.0f} MB")


if __name__ == "__main__":
    gc.disable()  # The stand-in's own pauses would be charged to the bot.
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
