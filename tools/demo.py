"""`make demo`: play with the real bot in a browser, with no token and a throw-away database."""

import asyncio
import tempfile
import time
import webbrowser
from contextlib import suppress
from pathlib import Path

from simcord import SetupError

from .world import World

HOW_TO = (
    "Type `/yahtzee start` below, pick it from the list, and click the send arrow. "
    "At a phone's width the arrow is off the screen: press Enter, Escape, Enter. "
    '"Viewing as", at the top, switches between the two of us. A countdown moves when you reload.'
)


REFRESH_SECONDS = 5


async def serve():
    with tempfile.TemporaryDirectory() as folder:
        async with World.open(Path(folder, "demo.db")) as world:
            await world.bo.send(world.channel, HOW_TO)
            async with world.preview([world.ada, world.bo], layout="channel") as preview:
                print(f"Open the demo, and end it here with Ctrl-C: {preview.url}", flush=True)
                ticking = asyncio.create_task(keep_time(world.env, preview))
                await asyncio.to_thread(webbrowser.open, preview.url)
                await preview.wait_closed()
                ticking.cancel()


async def keep_time(env, preview, clock=time.time, seconds=REFRESH_SECONDS):
    """simcord's clock stands still, so it catches up at each tap, and every few seconds."""
    started, begin = clock() - env._virtual_time, env._begin_operation

    def catch_up(label):
        begin(label)
        env._move_clock(clock() - started)

    env._begin_operation = catch_up
    while True:
        await asyncio.sleep(seconds)
        with suppress(SetupError):  # A tap is being answered, and that refreshes the page too.
            await env.advance_time(0.001)
            await preview.refresh()


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        asyncio.run(serve())
