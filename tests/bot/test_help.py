import re

from tools.driver import DIE, control, controls, label
from tools.tour import tour

from .conftest import Table
from .helpers import private

SPEAK_FOR_THEMSELVES = {
    "Next",
    "Back",
    "Cancel",
    "No, keep it open",
    "Yes, end it",
    "No rolls left",
}
SPEAK_FOR_THEMSELVES |= {"Roll on, or score below", "Quick rules", "Play today's", "January"}
SPEAK_FOR_THEMSELVES |= {"Games", "Unfinished", "Commands and more"}
SPEAK_FOR_THEMSELVES |= {"Show hint", "Play best", "7 days", "30 days"}


def stem(name):
    """A label without what varies: "Keep 44" is "Keep"."""
    return re.sub(r"(…| \(| \d|(?<=Skip) ).*", "", name)


def is_die_or_box(control):
    return re.match(DIE, label(control)) or re.match(r"yz:score:.*\w$", control["custom_id"])


async def every_page(table):
    pages = [private(await table.slash(table.ada, "help"))]
    for option in control(table.latest(table.ada), "Commands")["options"]:
        pages.append(private(await table.pick(table.ada, "Commands", option["value"])))
        assert pages[-1].startswith(option["label"])
    assert private(await table.pick(table.ada, "Commands", "start")) == pages[0]
    return pages


async def test_the_first_page_explains_the_last_row_of_a_newcomers_board(table):
    await table.slash(table.ada, "start")
    last_row = [button.label for button in table.board.components[-1].children]
    first = private(await table.slash(table.bo, "help"))
    assert re.findall(r"^\*\*(\w+)\*\*", first, re.MULTILINE) == last_row


async def test_every_command_is_on_the_second_page_and_explained_on_another(table):
    _, listed, *others = await every_page(table)
    commands = set(table.ada.available_commands(table.channel)) - {"yahtzee help"}
    assert {"yahtzee start", "yahtzee forget"} < commands
    assert [c for c in commands if f"/{c}" not in listed or f"/{c}" not in str(others)] == []


async def test_the_help_explains_every_button_and_menu_and_no_other(table):
    pages = [page for page in await every_page(table) if not re.match(r"\w+ rules\n", page)]
    explained = set(map(stem, re.findall(r"\*\*(.+?)\*\*", "".join(pages))))
    drawn = set()
    async for _, _, message in tour(table):
        drawn |= {stem(label(c)) for c in controls(message) if not is_die_or_box(c)}
    assert drawn - SPEAK_FOR_THEMSELVES == explained
    assert SPEAK_FOR_THEMSELVES - drawn == set()


async def test_it_gives_the_essentials_of_privacy(table):
    assert "I store your ID" in (await every_page(table))[-1]


async def test_it_has_the_hosts_own_links(tmp_path):
    host = {"privacy_url": "https://example.org/privacy", "contact": "host@example.org"}
    async with Table.open(tmp_path / "test.db", **host) as table:
        said = (await every_page(table))[-1]
    assert all(given in said for given in host.values())
