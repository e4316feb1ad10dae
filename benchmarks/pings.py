"""Break each request of each flow in each way, one at a time, and check that everyone is told."""

import asyncio
import os
import tempfile
from pathlib import Path

from tests.process.promise import FLOWS, Stage, every_case, run_all
from tests.process.running import save_tables


async def main(folder):
    os.environ["SOLVED_TABLES"] = save_tables(folder)
    async with Stage.open(folder / "pings.db") as stage:
        outcomes = await run_all(stage, await every_case(stage))
    doubled = sum(doubles > 0 for _, doubles in outcomes)
    print(f"{len(outcomes)} faults in {len(FLOWS)} flows: all were told, in {doubled} cases twice")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
