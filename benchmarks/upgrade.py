"""Upgrade a large database that version 2.0.0 made. It needs Linux, and this clone's history."""

import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from time import perf_counter

from cogs.core.storage import schema
from tests.bot.dumps import TABLES
from tests.sql import query

RELEASE = "f562681"
CREATE = "import benchmarks.databases as d, pathlib; d.create(pathlib.Path('old.db'), 50000, 10**6)"
DAILIES = """WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n LIMIT 2000)
    INSERT INTO daily_listings SELECT (SELECT min(place_id) FROM daily_listings),
        date('now', -ago.id || ' days'), member.id, 100 + abs(random() % 300)
    FROM n member, n ago WHERE ago.id <= 365"""


def create(folder):
    """The release's own solo games, and a year of one server's dailies."""
    subprocess.run(f"git archive {RELEASE} | tar -x -C {folder}", shell=True, check=True)
    subprocess.run([sys.executable, "-c", CREATE], cwd=folder, check=True)
    query(folder / "old.db", DAILIES)
    return folder / "old.db"


def rows(path):
    return {table: query(path, f"SELECT count(*) FROM {table}")[0][0] for table in TABLES}


def main(folder):
    path = create(folder)
    before, size, free = rows(path), path.stat().st_size, [shutil.disk_usage(folder).free]
    print(f"{size / 1e9:.1f} GB: {before}", flush=True)
    started = perf_counter()
    with ThreadPoolExecutor() as pool:
        upgrade = pool.submit(schema.prepare, path)
        while wait([upgrade], timeout=0.2).not_done:
            free.append(shutil.disk_usage(folder).free)
    print(f"{upgrade.result()} in {perf_counter() - started:.0f} s")
    print(f"at most {(free[0] - min(free)) / size:.1f} times its size in further space")
    assert rows(path) == before


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
