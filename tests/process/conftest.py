import pytest

from cogs.hosting import tables

from .running import running
from .stand_in import TOKEN, StandIn


@pytest.fixture(scope="session", autouse=True)
def _solved_tables(_own_cache_folder):
    """So that the bots that a test starts together do not each solve the game."""
    tables.prepare()


@pytest.fixture
async def discord():
    async with StandIn.open() as stand_in:
        yield stand_in


@pytest.fixture
def database(tmp_path):
    return tmp_path / "test.db"


@pytest.fixture
async def bot(discord, database):
    async with running(discord, database) as process:
        yield process
    for never in ("Traceback", TOKEN, "secret"):
        assert never not in process.log, process.log
