import pytest

from cogs.core.outbox.emojis import DIES, name_of

from .running import running, until
from .stand_in import TOKEN, StandIn


@pytest.fixture(scope="session", autouse=True)
def _with_tables(solved_tables):
    """So that the bots that a test starts together do not each solve the game."""


@pytest.fixture
async def discord():
    async with StandIn.open() as stand_in:
        yield stand_in


@pytest.fixture
def database(tmp_path):
    return tmp_path / "test.db"


@pytest.fixture
async def bot(discord, database):
    """One that has been started before, and so has its emojis."""
    discord.emojis += [{"id": str(n), "name": name_of(die)} for n, die in enumerate(DIES, start=1)]
    async with running(discord, database) as process:
        await until(lambda: "Ready as" in process.log)  # So that no request of its start follows.
        yield process
    for never in ("Traceback", TOKEN, "secret"):
        assert never not in process.log, process.log
