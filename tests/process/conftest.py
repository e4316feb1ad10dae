import pytest

from .running import running, save_tables
from .stand_in import TOKEN, StandIn


@pytest.fixture(scope="session", autouse=True)
def _solved_tables(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SOLVED_TABLES", save_tables(tmp_path_factory.mktemp("tables")))
        yield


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
