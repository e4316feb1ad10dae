"""SIGKILL the real process under play, checking the database after each time."""

import argparse
import asyncio
import tempfile
from pathlib import Path

from tests.process.crashes import kill_again_and_again
from tests.process.stand_in import StandIn


async def main(folder, kills):
    async with StandIn.open() as discord:
        seen = await kill_again_and_again(discord, folder / "kills.db", kills)
    print(f"{kills:,} kills, {seen.roll_count:,} rolls shown: none lost, and none rolled again")
    print(f"{len(seen.closed):,} tournaments were closed, each wholly")
    print(
        f"{len(seen.told):,} pings, of which {len(seen.pending):,} were pending at a kill: all sent"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kills", type=int, nargs="?", default=1000)
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder), parser.parse_args().kills))
