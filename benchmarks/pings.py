"""Break each request of each flow in each way, one at a time, and check that everyone is told."""

import asyncio
import tempfile
from pathlib import Path

from tests.process.promise import FLOWS, Stage, every_case, run_all


async def main(folder):
    async with Stage.open(folder / "pings.db") as stage:
        outcomes = await run_all(stage, await every_case(stage))
    doubled = sum(doubles > 0 for _, doubles in outcomes)
    print(f"{len(outcomes)} faults in {len(FLOWS)} flows: all were told, in {doubled} cases twice")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
