import re
from pathlib import Path

from tools.driver import control

from .conftest import Table
from .helpers import private

VIEWS = Path(__file__).parents[2] / "cogs" / "views"
SPEAK_FOR_THEMSELVES = {"Next", "Back", "Cancel", "No", "Yes, end it", "No rolls left"}
SPEAK_FOR_THEMSELVES |= {"Games", "Unfinished", "The boxes, and more help"}


async def every_page(table):
    pages = [private(await table.slash(table.ada, "help"))]
    for option in control(table.latest(table.ada), "The boxes")["options"]:
        pages.append(private(await table.pick(table.ada, "The boxes", option["value"])))
        assert pages[-1].startswith(option["label"])
    assert private(await table.pick(table.ada, "The boxes", "start")) == pages[0]
    return pages


async def test_every_command_is_on_the_first_page_and_explained_on_another(table):
    first, *others = await every_page(table)
    commands = set(table.ada.available_commands(table.channel)) - {"yahtzee help"}
    assert len(commands) == 10
    assert [c for c in commands if f"/{c}" not in first or f"/{c}" not in str(others)] == []


async def test_every_button_and_menu_is_explained(table):
    source = "".join(path.read_text(encoding="utf-8") for path in VIEWS.glob("*.py"))
    drawn = {
        label.strip() for label in re.findall(r'(?:Button|Menu)\(\s*f?"([A-Z][^"{(…]*)', source)
    }
    assert len(drawn) > 30
    bold = re.findall(r"\*\*(.+?)(?:…| \d+)?\*\*", "".join(await every_page(table)))
    assert drawn - SPEAK_FOR_THEMSELVES - set(bold) == set()


async def test_it_gives_the_essentials_of_privacy(table):
    assert "I store your ID" in (await every_page(table))[-1]


async def test_it_has_the_hosts_own_links(tmp_path):
    host = {"privacy_url": "https://example.org/privacy", "contact": "host@example.org"}
    async with Table.open(tmp_path / "test.db", **host) as table:
        said = (await every_page(table))[-1]
    assert all(given in said for given in host.values())
