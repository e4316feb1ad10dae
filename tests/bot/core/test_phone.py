"""The board in a real browser, at a small phone's width."""

from random import Random

import pytest
from playwright.async_api import async_playwright

from tools.browser import chromium
from tools.driver import controls, labels, menu, text

ROUNDS = 6
MEASURE = """id => [...document.querySelectorAll(`article[data-message-id="${id}"]`)]
.filter(shown => [...shown.querySelectorAll("button img")].filter(i => i.naturalWidth).length > 4)
// Lines wrap differently until their fonts have loaded, which the first layout sets off.
.filter(shown => shown.offsetHeight && document.fonts.status === "loaded")
.map(message => ({
    width: message.getBoundingClientRect().width,
    rows: [...message.querySelectorAll(".component-row")].map(row => [
        Math.round(row.getBoundingClientRect().top - message.getBoundingClientRect().top),
        row.getBoundingClientRect().height,
    ]),
    cut: [...message.querySelectorAll("pre, code, button")]
        .filter(part => part.clientWidth && part.scrollWidth > part.clientWidth)
        .map(part => part.textContent),
}))[0]"""


async def turns(table, chance, players):
    """Play at random. Gives the boards of some of the first player's turns, shown again by command.

    The bot cannot delete them, so they stay to be measured.
    """
    first = players[0]

    async def copy():
        return (await table.slash(first, "start")).response

    for _ in range(ROUNDS):
        board = await copy()
        seen = [await copy()]
        if chance.random() < 0.3:
            await table.press(first, "yz:hold", board)
            seen.append(await copy())
        while (keeps := controls(board, "yz:keep")) and chance.random() < 0.8:
            if chance.random() < 0.6:
                kept = keeps[0]["custom_id"].split(":")[-1]
                table.dice.queue(kept[0] * (5 - len(kept)))  # Five alike, with luck.
            await table.press(first, "yz:keep", board)
            seen.append(await copy())
        yield seen
        for player in players:
            boxes = list(menu(board))
            await table.score(player, "yahtzee" if "yahtzee" in boxes else boxes[0], board)
            board = board if len(players) == 1 else table.board


@pytest.mark.parametrize(
    ("locale", "rules", "people", "computer"),
    [
        ("en-US", "yatzy", 5, "medium"),
        ("de", "yatzy", 2, "easy"),
        ("fr", "official", 4, None),
        ("es-ES", "official", 1, "perfect"),
        ("pt-BR", "yatzy", 3, None),
        ("sv-SE", "quick", 2, "easy"),
    ],
)
async def test_the_board_fits_and_keeps_still(table, locale, rules, people, computer):
    table.close_channel()
    table.locales.default_factory = lambda: locale
    names = (
        "Wolfeschlegelsteinhausen",
        "MAXIMILIAN WWW",
        "山田太郎と山田花子",
        "Cy",
        "Bo Bergström",
    )
    players = [table.member(name) for name in names[:people]]
    friends = dict(zip(("friend", "friend2", "friend3", "friend4"), players[1:], strict=False))
    options = friends | ({"computer": computer} if computer else {})
    await table.slash(players[0], "start", rules=rules, **options)
    for friend in players[1:]:
        await table.press(friend, "yz:join")
    played = [turn async for turn in turns(table, Random(1), players)]
    async with (
        table.preview([table.ada], layout="channel", display="fixed", width=360) as preview,
        async_playwright() as playwright,
    ):
        page = await (await playwright.chromium.launch(executable_path=chromium())).new_page()
        for turn in played:
            rows = set()
            for board in turn:
                shown = page.locator(f'article[data-message-id="{board.id}"]')
                if not await shown.count():
                    await preview.show(board)
                    await page.goto("about:blank")
                    await page.goto(preview.url)
                    await shown.get_by_role("button").last.wait_for(timeout=10_000)
                drawn = await page.wait_for_function(MEASURE, arg=str(board.id), timeout=10_000)
                seen = await drawn.json_value()
                assert seen["width"] == 360, text(board)
                assert seen["cut"] == [], text(board)
                assert len(seen["rows"]) == 5
                assert max(height for _, height in seen["rows"]) <= 44, labels(board)
                rows.add(str(seen["rows"]))
            assert len(rows) == 1, list(map(text, turn))
