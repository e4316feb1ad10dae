"""Tap the demo in Chromium with its clock running, and count lost taps and broken dice."""

import argparse
import asyncio
from random import Random

from playwright.async_api import async_playwright

from tools.browser import chromium
from tools.demo import demo

SHOWS_DICE = """() => !document.querySelector(".emoji-unavailable")
    && [...document.querySelectorAll("article img.custom-emoji")].every(die => die.naturalWidth)"""


async def tap(page, chance):
    """A die, a roll, a box or Play again, as the last message offers them."""
    board = page.locator("article[data-message-id]").last
    if await (again := board.get_by_role("button", name="Play again")).count():
        await again.click()
    elif "no rolls left" in await board.inner_text() or chance.random() < 0.03:
        await board.locator(".select-trigger").click()
        await page.get_by_role("option", name="point").first.click()
    elif await (roll := board.get_by_role("button", name="Roll 4")).count():
        await roll.click()
    else:
        await board.locator("button:has(img)").nth(chance.randrange(5)).click()


async def main(taps):
    """A tournament runs above the game, so that timers change the page between the taps."""
    chance, lost, broken = Random(1), 0, 0
    async with demo() as (world, preview), async_playwright() as playwright:
        await world.slash(world.bo, "tournament", minutes=5)
        await world.press(world.bo, "Play")
        await world.slash(world.ada, "start")
        page = await (await playwright.chromium.launch(executable_path=chromium())).new_page()
        await page.goto(preview.url)
        for _ in range(taps):
            await asyncio.sleep(chance.uniform(0.6, 1.4))
            broken += not await page.evaluate(SHOWS_DICE)
            answered = len(world.env.backend.interactions)
            await tap(page, chance)
            await asyncio.sleep(0.4)
            lost += len(world.env.backend.interactions) == answered
        closed = "Tournament result" in await page.locator("#channel-timeline").inner_text()
    print(f"{taps} taps: {lost} lost, and {broken} boards with a broken die")
    print(f"The tournament {'closed by itself' if closed else 'is still open'}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("taps", type=int, nargs="?", default=300)
    asyncio.run(main(parser.parse_args().taps))
