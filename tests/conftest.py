import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _own_cache_folder(tmp_path_factory, worker_id):
    """The solver's tables are saved once for the run, and the developer's own are left alone."""
    own = tmp_path_factory.getbasetemp()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(own if worker_id == "master" else own.parent))
        yield
