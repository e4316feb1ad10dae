"""Freeze a release's storage format for the tests: `python -m tools.dump COMMIT`.

That commit's own code upgrades the newest dump in tests/bot/formats/, which has every kind of match
in every phase, and saves each match again. The result is written beside it.
"""

import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

ROOT = Path(__file__).parents[1]
FORMATS = ROOT / "tests" / "bot" / "formats"

UPGRADE = """
import importlib, pathlib, sqlite3
from cogs.core.matches.match import KINDS
from cogs.core.storage import matches, schema

for file in pathlib.Path("cogs").glob("[a-z]*/cog.py"):
    importlib.import_module(f"cogs.{file.parent.name}.cog")
schema.prepare(pathlib.Path("dump.db"))
with sqlite3.connect("dump.db") as sql:
    for (match_id,) in sql.execute("SELECT id FROM matches").fetchall():
        row = matches.load(sql, match_id)
        match = KINDS[row.kind].load(row.id, row.place, row.data)
        matches.update(sql, row._replace(data=match.dump()))
"""


def dump(commit, folder):
    newest = max(FORMATS.glob("*-phases.sql"))
    archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    with closing(sqlite3.connect(folder / "dump.db")) as sql:
        sql.executescript(newest.read_text(encoding="utf-8"))
    subprocess.run([sys.executable, "-c", UPGRADE], cwd=folder, check=True)
    with closing(sqlite3.connect(folder / "dump.db")) as sql:
        (owner,) = sql.execute("PRAGMA application_id").fetchone()
        (number,) = sql.execute("PRAGMA user_version").fetchone()
        lines = [
            f"-- A database of format {number}. Never edit it: later versions play on from it.",
            f"-- It is {newest.name}, as the code of {commit} upgrades and saves it.",
            f"PRAGMA application_id = {owner};",
            f"PRAGMA user_version = {number};",
            *sql.iterdump(),
        ]
    path = FORMATS / f"{number:03}-phases.sql"
    if path.exists():
        sys.exit(f"Format {number} has a dump already, and that is never changed.")
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    print(f"Wrote {path.relative_to(ROOT)}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        dump(sys.argv[1], Path(folder))
