import pytest
from hypothesis import settings

from cogs.core.storage import database

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _own_cache_folder(tmp_path_factory, worker_id):
    """The solver's tables are saved once for the run, and the developer's own are left alone."""
    own = tmp_path_factory.getbasetemp()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(own if worker_id == "master" else own.parent))
        yield


@pytest.fixture(autouse=True)
def _patient_database(monkeypatch):
    """The queue's limit runs on real time, so a busy machine would have moves refused."""
    monkeypatch.setattr(database, "_QUEUE_SECONDS", 60)
