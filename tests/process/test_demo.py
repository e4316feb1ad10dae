import asyncio
import os
import re
import signal
import sys

from playwright.async_api import async_playwright, expect

from tools.browser import chromium
from tools.demo import keep_time
from tools.driver import Driver

from .running import ROOT


async def test_a_turn_in_the_demo_with_a_real_browser():
    demo = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "tools.demo"),
        cwd=ROOT,
        env=os.environ | {"BROWSER": "true"},
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        address = (await asyncio.wait_for(demo.stdout.readline(), 60)).decode().split()[-1]
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=chromium())
            page = await browser.new_page()
            await page.goto(address)
            await play_a_turn(page)
    finally:
        demo.send_signal(signal.SIGINT)
        status = await asyncio.wait_for(demo.wait(), 20)
    assert status == 0


async def play_a_turn(page):
    channel = page.locator("#channel-timeline")

    async def shows(pattern):
        await expect(channel).to_contain_text(re.compile(pattern), timeout=20_000)

    await expect(page.locator("#viewer-picker option")).to_have_count(2, timeout=20_000)
    await page.locator("#channel-composer-input").press_sequentially("/yahtzee start")
    await page.get_by_role("option", name="yahtzee start").click()
    await page.get_by_role("button", name="Send", exact=True).click()
    await shows("Ada's turn · round 1 of 13")
    await channel.get_by_role("button", name=re.compile(r"die_\d")).first.click()
    await channel.get_by_role("button", name="Roll 4").click()
    await shows(r"1 roll left · holding \d")
    await channel.get_by_role("button", name=re.compile(r"^Roll \d")).click()
    await shows("no rolls left")
    await channel.get_by_role("button", name=re.compile(r"^(?!Roll|Keep).+ \d+$")).first.click()
    await shows("Ada scored .* in ")
    await shows("round 2 of 13")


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
