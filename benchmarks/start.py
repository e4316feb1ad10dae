"""How long the real process takes to identify with one shard, beside the baseline."""

import asyncio
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

from tests.process.running import running
from tests.process.stand_in import StandIn

RESTARTS = 15


async def seconds_to_identify(folder, *command):
    async with StandIn.open() as discord:
        started = perf_counter()
        async with running(discord, folder / "start.db", *command, XDG_CACHE_HOME=str(folder)):
            return perf_counter() - started


async def main(folder):
    print(f"A first start: {await seconds_to_identify(folder):.1f} s")
    ours, baseline = [], []
    for _ in range(RESTARTS):
        ours.append(await seconds_to_identify(folder))
        baseline.append(
            await seconds_to_identify(folder, sys.executable, "-m", "benchmarks.baseline")
        )
    restart, theirs = median(ours), median(baseline)
    print(
        f"A restart: {restart:.2f} s, or {restart / theirs:.2f} times the baseline's {theirs:.2f}"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
