"""`make demo`: play with the real bot in a browser, with no token and a throw-away database."""

import asyncio
import logging
import tempfile
import webbrowser
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from .driver import Driver
from .preview import clear_picks_on_edit, keep_time

WELCOME = (
    "You are Ada, and your game is below: tap dice to hold them. To play as me, use "
    '"Viewing as" at the top, and press **Join**.\n'
    "For a duel and the rest, type `/yahtzee`, pick from the list and click the send arrow. "
    "In a narrow window the arrow is off the screen: press Enter, Escape, Enter."
)
TOPIC = 'You are Ada. To play as Bo, use "Viewing as" above, and Join. For the rest, type /yahtzee.'
"""A low window has no room for both the welcome and the board, and always shows this."""


@asynccontextmanager
async def demo():
    """Gives the simulated server, with Ada's game begun, and its page."""
    with tempfile.TemporaryDirectory() as folder:
        async with Driver.open(Path(folder, "demo.db")) as world:
            clear_picks_on_edit(world.env.backend)
            world.env.backend.get_channel(world.channel.id).topic = TOPIC
            await world.bo.send(world.channel, WELCOME)
            await world.slash(world.ada, "start")
            async with world.preview([world.ada, world.bo], layout="channel") as preview:
                ticking = asyncio.create_task(keep_time(world.env, preview))
                try:
                    yield world, preview
                finally:
                    ticking.cancel()


async def serve():
    async with demo() as (_, preview):
        print(f"Open the demo, and end it here with Ctrl-C: {preview.url}", flush=True)
        await asyncio.to_thread(webbrowser.open, preview.url)
        await preview.wait_closed()


if __name__ == "__main__":
    logging.basicConfig(level=logging.ERROR, format="%(message)s")
    logging.getLogger("cogs.hosting.tables").setLevel(logging.INFO)
    with suppress(KeyboardInterrupt):
        asyncio.run(serve())
