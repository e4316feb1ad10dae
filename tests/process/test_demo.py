import asyncio
import os
import re
import signal
import sys

from playwright.async_api import async_playwright, expect

from tools.browser import chromium
from tools.demo import demo
from tools.driver import Driver, text
from tools.preview import keep_time

from .running import ROOT


async def test_a_turn_in_the_demo_with_a_real_browser():
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "tools.demo"),
        cwd=ROOT,
        env=os.environ | {"BROWSER": "true"},
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        address = (await asyncio.wait_for(process.stdout.readline(), 60)).decode().split()[-1]
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=chromium())
            page = await browser.new_page(viewport={"width": 1366, "height": 700})
            await page.goto(address)
            await play_a_turn(page)
    finally:
        process.send_signal(signal.SIGINT)
        status = await asyncio.wait_for(process.wait(), 20)
    assert status == 0


async def play_a_turn(page):
    channel = page.locator("#channel-timeline")

    async def shows(pattern):
        await expect(channel).to_contain_text(re.compile(pattern), timeout=20_000)

    await expect(page.locator("#viewer-picker option")).to_have_count(2, timeout=20_000)
    await shows("Ada's turn · round 1 of 13")
    await expect(page.get_by_text("You are Ada. To play as Bo")).to_be_in_viewport()
    await channel.get_by_role("button", name=re.compile(r"die_\d")).first.click()
    await channel.get_by_role("button", name="Roll 4").click()
    await shows(r"1 roll left · holding \d")
    await channel.get_by_role("button", name=re.compile(r"^Roll \d")).click()
    await shows("no rolls left")
    await channel.get_by_role("button", name=re.compile(r"^(?!Roll|Keep).+ \d+$")).first.click()
    await shows("Ada scored .* in ")
    await shows("round 2 of 13")
    await expect(channel.locator(".emoji-unavailable")).to_have_count(0)
    await page.locator("#channel-composer-input").press_sequentially("/yahtzee daily")
    await page.get_by_role("option", name="yahtzee daily").click()
    await page.get_by_role("button", name="Send", exact=True).click()
    await shows("One try, and no hints")


async def test_an_untouched_tournament_closes_on_the_open_page(tmp_path):
    now = 0
    async with Driver.open(tmp_path / "demo.db") as world:
        await world.slash(world.ada, "tournament", minutes=5)
        async with (
            world.preview([world.ada], layout="channel") as preview,
            async_playwright() as playwright,
        ):
            ticking = asyncio.create_task(keep_time(world.env, preview, lambda: now, seconds=0.5))
            page = await (await playwright.chromium.launch(executable_path=chromium())).new_page()
            await page.goto(preview.url)
            channel = page.locator("#channel-timeline")
            await expect(channel).to_contain_text("in 5 minutes", timeout=20_000)
            now = 301
            await expect(channel).to_contain_text("Nobody played", timeout=20_000)
            ticking.cancel()


async def test_a_tap_counts_on_a_page_that_is_behind_and_a_menu_forgets_its_picks():
    async with demo() as (world, preview), async_playwright() as playwright:
        world.dice.queue(*["12456"] * 9)
        await world.slash(world.bo, "duel", opponent=world.ada, games=3)
        await world.press(world.ada, "Accept")
        sheet = world.latest(world.ada)
        page = await (await playwright.chromium.launch(executable_path=chromium())).new_page()

        async def refresh_first(route):
            await preview.refresh()
            await route.continue_()

        await page.goto(preview.url)
        shown = page.locator(f'article[data-message-id="{sheet.id}"]')
        for game in (3, 1):
            await shown.get_by_text("Try again").click()
            await page.get_by_role("option", name=f"Game {game}").click()
            await page.route("**/api/action", refresh_first, times=1)
            await page.get_by_role("button", name="Apply").click()
            await expect(shown).to_contain_text(re.compile(rf"{game} 12456 Nothing +−2\*"))
        assert re.findall(r"Nothing +(\S+)", text(world.latest(world.ada))) == ["−2*", "0", "−2*"]
