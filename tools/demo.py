"""`make demo`: play with the real bot in a browser, with no token and a throw-away database."""

import asyncio
import tempfile
import webbrowser
from contextlib import suppress
from pathlib import Path

from .world import World


async def serve():
    with tempfile.TemporaryDirectory() as folder:
        async with (
            World.open(Path(folder, "demo.db")) as world,
            world.preview([world.ada, world.bo], layout="channel") as preview,
        ):
            print(f"The demo is at {preview.url}")
            print("Type /yahtzee start there, pick it from the list, and click the send arrow.")
            print('"Viewing as" switches between two players. Ctrl-C ends the demo.', flush=True)
            await asyncio.to_thread(webbrowser.open, preview.url)
            await preview.wait_closed()


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        asyncio.run(serve())
