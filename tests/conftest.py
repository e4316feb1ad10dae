import fcntl
import gc

import pytest
from hypothesis import settings

from cogs.core.storage import database
from cogs.hosting import tables

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=40)
settings.load_profile("seeded")
gc.set_threshold(50_000)  # At Python's 700, collecting takes a tenth of the run.


@pytest.fixture(scope="session", autouse=True)
def _own_cache_folder(tmp_path_factory, worker_id):
    """The solver's tables are saved once for the run, and the developer's own are left alone."""
    own = tmp_path_factory.getbasetemp()
    folder = own if worker_id == "master" else own.parent
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(folder))
        yield folder


@pytest.fixture(scope="session")
def solved_tables(_own_cache_folder):
    """The first worker to need the tables solves them, and the others wait for its files."""
    with (_own_cache_folder / "solving.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        tables.prepare()


@pytest.fixture(autouse=True)
def _patient_database(monkeypatch):
    """The queue's limit runs on real time, so a busy machine would have moves refused."""
    monkeypatch.setattr(database, "_QUEUE_SECONDS", 60)
