"""Keep the solver's tables in the user's cache folder, so that only a first start is slow.

Nothing depends on the files. Each is a checksum and then a numpy archive, and tables whose checksum
is wrong are solved again. So a file that is damaged, half written or misnamed only costs time.
"""

import hashlib
import io
import logging
from contextlib import suppress
from functools import cache
from pathlib import Path

import numpy as np
import platformdirs

import yahtzee
from yahtzee.rules import Rules
from yahtzee.rulesets import RULES
from yahtzee.solver.advisor import Tables, advisor, use_tables

log = logging.getLogger(__name__)

_CHECKSUM_BYTES = hashlib.sha256().digest_size
_NO_CACHE = (OSError, RuntimeError)
"""platformdirs raises the second for a user who has no home folder."""


def prepare() -> None:
    """Call this before the bot connects, so that no click waits for a table."""
    _prepare(*RULES.values())


@cache
def _prepare(*rule_sets: Rules) -> None:
    solved: dict[Rules, Tables] = {}
    for rules in rule_sets:
        if saved := _read(rules):
            use_tables(rules, saved)
        else:
            log.info("Working out perfect play under the %s rules", rules.name)
            solved[rules] = advisor(rules).tables
    try:
        for rules, tables in solved.items():
            _write(rules, tables)
    except _NO_CACHE as error:
        log.info("Cannot write to the cache (%s), so the next start is slow too", error)
        # The disk may be full, and then the games need the room that the whole files take too.
        for rules in rule_sets:
            with suppress(*_NO_CACHE):
                _file(rules).unlink()


def _read(rules: Rules) -> Tables | None:
    try:
        with _file(rules).open("rb") as file:
            checksum = file.read(_CHECKSUM_BYTES)
            archive = file.read()
    except _NO_CACHE:
        return None
    if checksum != _checksum(rules, archive):
        return None
    with np.load(io.BytesIO(archive)) as saved:
        return Tables(*(saved[name] for name in Tables._fields))


def _write(rules: Rules, tables: Tables) -> None:
    buffer = io.BytesIO()
    np.savez(buffer, **tables._asdict())
    archive, file = buffer.getvalue(), _file(rules)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(_checksum(rules, archive) + archive)


def _file(rules: Rules) -> Path:
    return platformdirs.user_cache_path("yahtzee-bot", False) / f"{rules.name}.npz"


def _checksum(rules: Rules, archive: bytes) -> bytes:
    """It covers the rule set's name and the engine's source too."""
    checksum = hashlib.sha256(_engine_hash() + rules.name.encode())
    checksum.update(archive)
    return checksum.digest()


@cache
def _engine_hash() -> bytes:
    sources = sorted(Path(yahtzee.__file__).parent.rglob("[!.]*.py"))
    return hashlib.sha256(b"".join(source.read_bytes() for source in sources)).digest()
