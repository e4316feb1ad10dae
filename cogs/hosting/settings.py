"""The host's settings, from the environment and from `.env`."""

import difflib
import io
import logging.handlers
import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

import dotenv

from yahtzee.rulesets import OFFICIAL, RULES

from ..core.errors import StartupError
from ..core.place import Host
from ..core.storage.backups import is_ours
from . import disks

_NAMES = ("DISCORD_TOKEN", "YAHTZEE_DB", "YAHTZEE_RULES", "YAHTZEE_PRIVACY_URL", "YAHTZEE_CONTACT")
_MEANT_FOR_DB = ("YAHTZEE_DB", "YAHTZEE_DATA")
_LONGEST = 300


@dataclass(frozen=True, slots=True)
class Settings:
    env_file: Path
    database: Path
    host: Host
    token: str = field(repr=False)

    @classmethod
    def load(cls, home: Path, *, may_be_missing: bool = False) -> Self:
        """The environment wins over `.env`. An empty value is no value."""
        env_file = home / ".env"
        saved = _read(env_file)
        token, database, rules, privacy, contact = (
            os.environ.get(name, "").strip() or saved.get(name, "") for name in _NAMES
        )
        _refuse_misspelt(os.environ, "The environment", () if database else _MEANT_FOR_DB)
        if rules and rules.lower() not in RULES:
            raise StartupError(f"YAHTZEE_RULES must be one of {', '.join(RULES)}, not {rules!r}.")
        if privacy and not re.fullmatch(r"(?i)https?://[^\s<>]+", privacy):
            raise StartupError("YAHTZEE_PRIVACY_URL must be a web address that begins https://.")
        if max(len(privacy), len(contact)) > _LONGEST:
            raise StartupError(
                f"YAHTZEE_PRIVACY_URL and YAHTZEE_CONTACT take {_LONGEST} characters."
            )
        path = (disks.volume() or home / "data") / "yahtzee.db"
        if database:
            path = _database(home, database)
        if (database or disks.volume()) and not may_be_missing:
            _refuse_new_beside_old(path)
        disks.require_lasting(path)
        disks.require_log_beside(path)
        host = Host(RULES.get(rules.lower(), OFFICIAL), privacy, contact)
        return cls(env_file, path, host, token)


def _read(env_file: Path) -> dict[str, str]:
    if env_file.is_dir() or not os.path.lexists(env_file):
        return {}
    try:
        text = env_file.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise StartupError(f"{env_file} is not UTF-8 text. Save it again as UTF-8.") from None
    except OSError as error:
        raise StartupError(f"Cannot read {env_file}: {error.strerror}.") from error
    # The example's empty line must not undo a value that was added above it.
    text = re.sub(r"(?m)^[ \t]*\w+[ \t]*=[ \t]*$", "#", text)
    # python-dotenv only logs a line that it cannot read, and the bot would start without it.
    logger, skipped = logging.getLogger("dotenv"), logging.handlers.BufferingHandler(10**6)
    logger.addHandler(skipped)
    values = dotenv.dotenv_values(stream=io.StringIO(text), interpolate=False)
    logger.removeHandler(skipped)
    for record in skipped.buffer:
        raise StartupError(f"{env_file}: {record.getMessage()}. Write it as NAME=value.")
    if None in values.values():  # Its text is not shown, since it may be the token.
        raise StartupError(f"{env_file} has a line with no = in it. Write it as NAME=value.")
    saved = {name.upper(): (value or "").strip() for name, value in values.items()}
    _refuse_misspelt(saved, str(env_file), ("YAHTZEE",))
    return saved


def _refuse_misspelt(names: Iterable[str], where: str, prefixes: tuple[str, ...]) -> None:
    """Other programs' variables can share the environment, so there only a near miss is refused."""
    for name in set(names) - set(_NAMES):
        near = difflib.get_close_matches(name.upper(), _NAMES[1:], cutoff=0.85)
        if near or name.startswith(prefixes):
            raise StartupError(f"{where}: {name} is no setting. They are {', '.join(_NAMES)}.")


def _database(home: Path, setting: str) -> Path:
    """Where a slip could lead to a new, empty database, the start is refused."""
    as_written = home / setting
    if os.path.isfile(as_written):  # noqa: PTH113
        return as_written
    expanded = os.path.expanduser(os.path.expandvars(setting))  # noqa: PTH111
    if not expanded.isprintable() or (os.sep == "/" and "\\" in expanded):
        raise StartupError("YAHTZEE_DB has a backslash or a control character. Write it with /.")
    unset = [m[0] for m in re.finditer(r"\$\{?(\w+)\}?", setting) if not os.environ.get(m[1])]
    if unknown := unset + re.findall(r"%\w+%|^~\w*", expanded):
        raise StartupError(f"YAHTZEE_DB has {unknown[0]}, which stands for nothing here.")
    path = home / expanded
    if path.is_dir() or expanded.endswith(("/", os.sep)):
        raise StartupError(f"YAHTZEE_DB is a folder. Name a file, such as {path / 'yahtzee.db'}.")
    if not path.parent.is_dir():
        raise StartupError(
            f"The folder of YAHTZEE_DB, {path.parent}, does not exist. Create it first."
        )
    return path


def _refuse_new_beside_old(path: Path) -> None:
    beside = () if path.exists() else path.parent.glob("[!.]*")
    if ours := [file.name for file in beside if file.is_file() and is_ours(file)]:
        other = min(ours, key=len)  # A backup's name is longer.
        raise StartupError(
            f"There is no {path}, but {other} beside it is this bot's. Correct YAHTZEE_DB, "
            f"use the restore command or, to start afresh, create {path.name} as an empty file."
        )
