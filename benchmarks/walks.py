"""Long random walks through the bot in simcord. Name seeds, or take the first ten."""

import asyncio
import logging
import sys
import tempfile
from collections import Counter
from logging.handlers import BufferingHandler
from pathlib import Path

from tests.bot.conftest import Table
from tests.bot.walk import Walk

STEPS = 500


async def main(folder, seeds):
    total, logged = Counter(), BufferingHandler(10**6)
    logging.getLogger("cogs").addHandler(logged)
    for seed in seeds:
        async with Table.open(folder / f"{seed}.db", seed=seed) as table:
            await (walk := Walk(table, seed)).run(STEPS)
        assert not logged.buffer, logging.Formatter().format(logged.buffer[0])
        total += walk.count
        print(f"seed {seed} passed", flush=True)
    print(dict(total.most_common()))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder), list(map(int, sys.argv[1:])) or range(10)))
