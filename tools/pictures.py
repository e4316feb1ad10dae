"""`make pictures`: draw every screen into screens/, and the README's into docs/pictures/.

For another language, name its locale: `python -m tools.pictures de`.
"""

import asyncio
import sys
import tempfile
from functools import partialmethod
from pathlib import Path
from unittest.mock import patch

from PIL import Image
from playwright.async_api import BrowserType

from .browser import chromium
from .driver import Driver
from .tour import tour

SCREENS = Path("screens")
WIDTHS = {"phone": 360, "desktop": 960}
README = {
    "game": ("board-computer", "result", "duel-hand", "duel-result"),
    "more": ("review", "review-step", "daily", "games"),
}


async def draw_screens(folder, locale="en-US"):
    async with Driver.open(folder / "pictures.db", seed=24) as world:
        world.locales.default_factory = lambda: locale
        async for name, viewer, shown in tour(world):
            async with world.preview([viewer]) as preview:
                for device, width in WIDTHS.items():
                    await preview.screenshot(
                        SCREENS / f"{name}-{device}.png",
                        target=shown,
                        viewport=(width, 2400),
                        allow_incomplete=True,
                    )


def side_by_side(names, path):
    parts = [Image.open(SCREENS / f"{name}-phone.png").convert("RGB") for name in names]
    size = (sum(part.width for part in parts), max(part.height for part in parts))
    sheet = Image.new("RGB", size, parts[0].getpixel((0, 0)))
    for index, part in enumerate(parts):
        sheet.paste(part, (index * part.width, 0))
    sheet.save(path, optimize=True)


if __name__ == "__main__":
    SCREENS.mkdir(exist_ok=True)
    launch = partialmethod(BrowserType.launch, executable_path=chromium())
    with tempfile.TemporaryDirectory() as folder, patch.object(BrowserType, "launch", launch):
        asyncio.run(draw_screens(Path(folder), *sys.argv[1:]))
    for name, screens in () if sys.argv[1:] else README.items():
        side_by_side(screens, f"docs/pictures/{name}.png")
