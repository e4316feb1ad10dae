"""The real process under load, beside a baseline. It needs Linux and a C compiler."""

import argparse
import asyncio
import gc
import os
import subprocess
import sys
import tempfile
from collections import defaultdict
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter
from typing import NamedTuple

from tests.process.running import controls, running, until
from tests.process.stand_in import StandIn

from . import databases
from .crowd import Crowd, Pairs

RATE = 200


class Size(NamedTuple):
    shards: int
    players: int
    rounds: int
    clicks: int
    """For each bot, in each round."""


FULL = Size(shards=3, players=5000, rounds=20, clicks=5000)
SHORT = Size(shards=1, players=1000, rounds=10, clicks=1200)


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
async def crowd_at(size, database, open_games, *command, kind=Crowd, **settings):
    started = perf_counter()
    async with (
        StandIn.open(size.shards) as discord,
        running(discord, database, *command, **settings) as process,
    ):
        await until(lambda: command or "Ready as" in process.log)
        print(f"{database.stem} is ready in {perf_counter() - started:.0f} s")
        crowd = kind(discord, process)
        for user_id in crowd.chance.sample(range(1, open_games + 1), size.players):
            await crowd.sit_down(user_id)
        await crowd.flat_out(size.clicks)
        yield crowd
        assert not process.log.count("ERROR"), process.log


async def compare(size, crowds):
    """Take turns, so that a slow spell of the machine falls on all alike."""
    rounds, times = {name: [] for name in crowds}, {name: [] for name in crowds}
    for _ in range(size.rounds):
        for name, crowd in crowds.items():
            rounds[name].append(await crowd.flat_out(size.clicks))
            times[name] += await steadily(crowd.click, RATE, seconds=size.rounds // 10)
    rates = {}
    for name in crowds:
        rates[name], processor = map(median, zip(*rounds[name], strict=True))
        print(f"{name}: {rates[name]:.0f} clicks a second, {processor:.2f} ms of processor each")
        report(f"at {RATE} a second", times[name])
    for name, other in (("small", "baseline"), ("slow", "small"), ("pairs", "small")):
        print(f"{name} makes {rates[name] / rates[other]:.2f} as many clicks a second as {other}")
    return {name: median(times[name]) for name in crowds}


async def commands(crowd):
    asked = [
        ("stats", {"member": 1}),
        ("leaderboard", {}),
        ("leaderboard", {"period": "month"}),
        ("leaderboard", {"board": "skill"}),
        ("leaderboard", {"board": "daily"}),
        ("leaderboard", {"board": "season"}),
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


async def looking_back(crowd):
    """For the member who has 10,000 games."""
    keen, times = databases.KEEN, defaultdict(list)

    async def timed(what, answer):
        times[what].append((call := await answer).seconds * 1000)
        return call.message

    clicking = asyncio.create_task(steadily(crowd.click, RATE, seconds=10))
    for _ in range(30):
        await timed("practice", crowd.slash(keen, "practice"))
        await timed("stats", crowd.slash(keen, "stats"))
        listed = await timed("games", crowd.slash(keen, "games"))
        await timed("the last page of history", crowd.press(keen, listed, "yz:history:0:0:999"))
        review = await timed("a review", crowd.press(keen, listed, "yz:review:0:0:100"))
        await timed("a step of it", crowd.press(keen, review, controls(review, "Step")[0]))
    for what, measured in (*times.items(), ("clicks meanwhile", await clicking)):
        report(what, measured)


async def coaching(crowd):
    mixed = steadily(crowd.click, RATE), steadily(crowd.hint, 10), steadily(crowd.review, 2)
    for what, times in zip(
        ("clicks", "hints", "reviews"), await asyncio.gather(*mixed), strict=True
    ):
        report(what, times)


def slow_disk(folder):
    library, source = folder / "slow_sync.so", Path(__file__).with_name("slow_sync.c")
    subprocess.run(["cc", "-shared", "-fPIC", "-o", library, source], check=True)
    return {"LD_PRELOAD": str(library)}


async def main(folder, size):
    command = (sys.executable, "-m", "benchmarks.baseline")
    bots = {
        "baseline": crowd_at(size, folder / "baseline.db", size.players, *command),
        "small": crowd_at(size, folder / "small.db", size.players),
        "slow": crowd_at(size, folder / "slow.db", size.players, **slow_disk(folder)),
        "pairs": crowd_at(size, folder / "pairs.db", size.players, kind=Pairs),
    }
    for name in ("small.db", "slow.db"):
        databases.create(folder / name, size.players)
    databases.create(folder / "pairs.db", 0)
    if size is FULL:
        databases.create(folder / "large.db", 10 * size.players, finished=1_000_000)
        print(f"large is {(folder / 'large.db').stat().st_size / 1e9:.1f} GB")
        bots["large"] = crowd_at(size, folder / "large.db", 10 * size.players)
    os.sync()
    async with AsyncExitStack() as stack:
        crowds = {name: await stack.enter_async_context(bot) for name, bot in bots.items()}
        small = crowds["small"]
        before = small.megabytes()
        medians = await compare(size, crowds)
        print(f"small: {before:.0f} MB before those clicks, {small.megabytes():.0f} MB after")
        pairs = crowds["pairs"]
        deletes = pairs.posts + pairs.invitations - len(pairs.discord.messages)
        print(f"pairs: {pairs.posts:,} boards were posted, and {deletes:,} deleted")
        if size is FULL:
            print(f"a click on large takes {medians['large'] / medians['small']:.2f} times as long")
            print("small, with 10 hints and 2 reviews a second")
            await coaching(small)
            print("large, with commands")
            await commands(crowds["large"])
            report("the daily's post", databases.time_the_post(folder / "large.db"))
            print("large, for a member with 10,000 games")
            await looking_back(crowds["large"])
        print(f"at most {max(crowd.megabytes('VmHWM') for crowd in crowds.values()):.0f} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--short", action="store_true", help="two minutes, with no large database")
    gc.disable()  # The stand-in's own pauses would be charged to the bot.
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder), SHORT if parser.parse_args().short else FULL))
