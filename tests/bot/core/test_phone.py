"""The board in a real browser, at a small phone's width."""

from random import Random

import pytest
from playwright.async_api import async_playwright

from tools.browser import chromium
from tools.driver import labels, menu, text

MEASURE = """id => [...document.querySelectorAll(`article[data-message-id="${id}"]`)]
.filter(shown => [...shown.querySelectorAll("button img")].filter(i => i.naturalWidth).length > 4)
.map(message => ({
    width: message.getBoundingClientRect().width,
    height: message.getBoundingClientRect().height,
    rows: [...message.querySelectorAll(".component-row")].map(row => [
        Math.round(row.getBoundingClientRect().top - message.getBoundingClientRect().top),
        row.getBoundingClientRect().height,
    ]),
    cut: [...message.querySelectorAll("pre, code, button")]
        .filter(part => part.clientWidth && part.scrollWidth > part.clientWidth)
        .map(part => part.textContent),
}))[0]"""


async def turns(table, chance, players):
    """Play a game at random. Gives each turn's boards, as the command shows them again.

    The bot cannot delete them, so they stay to be measured.
    """
    board = table.board

    async def copy():
        return (await table.slash(players[0], "start")).response

    while labels(board, "Score in"):
        player = next((p for p in players if board.content.startswith(p.mention)), players[0])
        seen, board = [await copy()], await copy()
        if chance.random() < 0.15:
            await table.press(player, "die_", board)
            seen.append(await copy())
        while (keeps := labels(board, "Keep")) and chance.random() < 0.7:
            if chance.random() < 0.4:
                table.dice.queue(keeps[0][-1] * (10 - len(keeps[0])))  # Five alike, with luck.
            await table.press(player, f"{keeps[0]}$", board)
            seen.append(await copy())
        yield seen
        await table.score(player, chance.choice(list(menu(board))), board)
        if labels(table.board if len(players) > 1 else board, "Play again"):
            return
        board = await copy()


@pytest.mark.parametrize(
    ("rules", "people", "computer"),
    [("official", 1, "perfect"), ("yatzy", 5, "medium"), ("quick", 2, "easy")],
)
async def test_the_board_fits_and_keeps_still(table, rules, people, computer):
    table.close_channel()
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
        await table.press(friend, "Join")
    played = [turn async for turn in turns(table, Random(1), players)]
    assert len(played) >= 13 * people
    async with (
        table.preview([table.ada], layout="channel", display="fixed", width=360) as preview,
        async_playwright() as playwright,
    ):
        page = await (await playwright.chromium.launch(executable_path=chromium())).new_page()
        for turn in played[::people]:  # Those of the player with the longest name.
            rows = set()
            for board in turn:
                shown = page.locator(f'article[data-message-id="{board.id}"]')
                if not await shown.count():
                    await preview.show(board)
                    await page.goto("about:blank")
                    await page.goto(preview.url)
                    await shown.get_by_role("button", name="More").wait_for(timeout=10_000)
                drawn = await page.wait_for_function(MEASURE, arg=str(board.id), timeout=10_000)
                seen = await drawn.json_value()
                assert seen["width"] == 360, text(board)
                assert seen["cut"] == [], text(board)
                assert seen["height"] <= 650, text(board)
                assert len(seen["rows"]) == 5
                assert max(height for _, height in seen["rows"]) <= 44, labels(board)
                rows.add(str(seen["rows"]))
            assert len(rows) == 1, list(map(text, turn))
