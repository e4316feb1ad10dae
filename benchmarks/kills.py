"""SIGKILL the real process 100 times under play, checking the database after each."""

import asyncio
import signal
import tempfile
from pathlib import Path
from random import Random

from tests.process.crashes import Witness, interrupted
from tests.process.stand_in import StandIn

KILLS = 100


async def main(database):
    witness, chance = Witness(), Random(1)
    async with StandIn.open() as discord:
        discord.on_show = witness.see
        for _ in range(KILLS):
            await interrupted(discord, database, chance, signal.SIGKILL)
            rolls = witness.check(database)
    print(f"{KILLS} kills, {rolls:,} rolls shown: none lost, and none rolled again")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder, "kills.db")))
