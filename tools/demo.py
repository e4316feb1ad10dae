"""`make demo`: play with the real bot in a browser, with no token and a throw-away database."""

import asyncio
import tempfile
import time
import webbrowser
from contextlib import suppress
from pathlib import Path

from .world import World

HOW_TO = (
    "Type `/yahtzee start` below, pick it from the list, and click the send arrow. "
    "At a phone's width the arrow is off the screen: press Enter, Escape, Enter. "
    '"Viewing as", at the top, switches between the two of us.'
)


async def serve():
    with tempfile.TemporaryDirectory() as folder:
        async with World.open(Path(folder, "demo.db")) as world:
            await world.bo.send(world.channel, HOW_TO)
            keep_time(world.env)
            await show(world)


def keep_time(env):
    """simcord's clock stands still, so it catches up whenever someone acts."""
    started, begin = time.time(), env._begin_operation

    def catch_up(label):
        begin(label)
        env._move_clock(time.time() - started)

    env._begin_operation = catch_up


async def show(world):
    async with world.preview([world.ada, world.bo], layout="channel") as preview:
        print(f"Open the demo, and end it here with Ctrl-C: {preview.url}", flush=True)
        await asyncio.to_thread(webbrowser.open, preview.url)
        await preview.wait_closed()


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        asyncio.run(serve())
