"""Keep the solver's tables in the user's cache folder, so that only a first start is slow.

Nothing depends on the files. Tables that cannot be read are solved again.
"""

import hashlib
import logging
import tempfile
from functools import cache
from pathlib import Path

import numpy as np
import platformdirs

import yahtzee
from yahtzee.rules import Rules
from yahtzee.rulesets import RULES
from yahtzee.solver.advisor import Tables, advisor, use_tables

log = logging.getLogger(__name__)


def prepare() -> None:
    """Call this before the bot connects, so that no click waits for a table."""
    for rules in RULES.values():
        _prepare(rules)


@cache
def _prepare(rules: Rules) -> None:
    file = platformdirs.user_cache_path("yahtzee-bot", False) / f"{rules.name}.npz"
    if saved := _read(file):
        use_tables(rules, saved)
        return
    log.info("Working out perfect play under the %s rules. Later starts skip this", rules.name)
    tables = advisor(rules).tables
    try:
        _write(file, tables)
    except OSError as error:
        log.info("Cannot write %s (%s), so the next start is slow too", file, error.strerror)


def _read(file: Path) -> Tables | None:
    """The file is a zip, whose checksums show any damage to a table."""
    try:
        with file.open("rb") as opened, np.load(opened) as saved:
            if saved["engine"].item() != _engine_hash():
                return None
            return Tables(*(saved[name] for name in Tables._fields))
    except Exception:  # What a damaged file raises depends on where the damage is.
        return None


def _write(file: Path, tables: Tables) -> None:
    """In one step, since another process may be reading the file."""
    file.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        np.savez(draft := Path(folder, file.name), engine=_engine_hash(), **tables._asdict())
        draft.replace(file)


@cache
def _engine_hash() -> str:
    """Tables from any other version of the engine's source are not used."""
    sources = sorted(Path(yahtzee.__file__).parent.rglob("[!.]*.py"))
    return hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()
