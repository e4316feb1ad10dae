"""The dice as application emojis: drawn here, uploaded once, and digits until then."""

import asyncio
import io
import logging

import discord
from PIL import Image, ImageDraw

from yahtzee.dice import FACES

from ..ui.screen import Die
from .failures import FAILURES, reason

log = logging.getLogger(__name__)

Emojis = dict[Die, discord.PartialEmoji]

DIES = [Die(face, held) for held in (False, True) for face in FACES]
# Cells of a three-by-three grid, numbered row by row.
_PIPS = {
    1: [4],
    2: [2, 6],
    3: [2, 4, 6],
    4: [0, 2, 6, 8],
    5: [0, 2, 4, 6, 8],
    6: [0, 2, 3, 5, 6, 8],
}


def name_of(die: Die) -> str:
    """Screen readers speak an emoji's name, so it carries the number."""
    return f"die_{die.face}_held" if die.held else f"die_{die.face}"


def picture(die: Die) -> bytes:
    """A held die is the negative of a free one, which shows without telling colours apart."""
    light, dark = "#ffffff", "#1e1f22"
    body, ink = (dark, light) if die.held else (light, dark)
    image = Image.new("RGBA", (512, 512))
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle(
        (0, 0, 511, 511), 96, fill=body, outline=ink, width=32 if die.held else 12
    )
    for cell in _PIPS[die.face]:
        row, column = divmod(cell, 3)
        draw.circle((132 + 124 * column, 132 + 124 * row), 50, fill=ink)
    png = io.BytesIO()
    image.reduce(4).save(png, "PNG")
    return png.getvalue()


async def install(client: discord.Client) -> Emojis:
    """Upload those that the application lacks. Returns all of them, or none."""
    try:
        owned = {emoji.name: emoji for emoji in await client.fetch_application_emojis()}
        for die in DIES:
            if (name := name_of(die)) not in owned:
                image = await asyncio.to_thread(picture, die)
                owned[name] = await client.create_application_emoji(name=name, image=image)
    except FAILURES as error:
        log.warning(
            "Dice are shown as digits, as the emojis could not be set up: %s", reason(error)
        )
        return {}
    return {die: discord.PartialEmoji(name=name_of(die), id=owned[name_of(die)].id) for die in DIES}
