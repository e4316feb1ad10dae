"""The host's settings, from the environment and from `.env`."""

import getpass
import io
import os
import re
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

import dotenv
import dotenv.parser

from yahtzee.rules import Rules
from yahtzee.rulesets import OFFICIAL, RULES

from ..models.errors import StartupError

_PORTAL = "https://discord.com/developers/applications"
_NAMES = ("DISCORD_TOKEN", "YAHTZEE_DB", "YAHTZEE_RULES")


@dataclass(frozen=True, slots=True)
class Settings:
    env_file: Path
    database: Path
    rules: Rules
    given_token: str = field(repr=False)

    @classmethod
    def load(cls, home: Path) -> Self:
        """The environment wins over `.env`. An empty value is no value."""
        env_file = home / ".env"
        saved = _read(env_file)
        token, database, rules = (
            os.environ.get(name, "").strip() or saved.get(name, "") for name in _NAMES
        )
        if rules and rules.lower() not in RULES:
            raise StartupError(f"YAHTZEE_RULES must be one of {', '.join(RULES)}, not {rules!r}.")
        path = home / os.path.expanduser(database or "data/yahtzee.db")  # noqa: PTH111
        return cls(env_file, path, RULES.get(rules.lower(), OFFICIAL), token)

    def token(self) -> str:
        """The token that was set or, at a terminal, one that is asked for and saved."""
        if self.given_token:
            return _checked(self.given_token)
        if not sys.stdin.isatty():
            raise StartupError(
                f"Set DISCORD_TOKEN, in the environment or in {self.env_file}, "
                f"to the bot's token from {_PORTAL}."
            )
        print(f"The bot needs its token. Open {_PORTAL},")
        print("choose New Application, then Bot, then Reset Token.")
        try:
            token = _checked(getpass.getpass("Paste the token (it stays hidden): ").strip())
            self.env_file.parent.mkdir(parents=True, exist_ok=True)
            self.env_file.touch()
            self.env_file.chmod(0o600)
            dotenv.set_key(self.env_file, "DISCORD_TOKEN", token, quote_mode="never")
        except EOFError:
            raise StartupError("No token was given.") from None
        except OSError as error:
            raise StartupError(f"Cannot save the token in {self.env_file}: {error}.") from error
        print(f"Saved in {self.env_file}")
        return token


def _read(env_file: Path) -> dict[str, str]:
    try:
        content = env_file.read_text(encoding="utf-8-sig") if env_file.exists() else ""
    except UnicodeDecodeError:
        raise StartupError(f"{env_file} is not UTF-8 text. Save it again as UTF-8.") from None
    except OSError as error:
        raise StartupError(f"Cannot read {env_file}: {error.strerror}.") from error
    values = {}
    # dotenv_values would skip a broken line, and the bot would start on the wrong database.
    for line in dotenv.parser.parse_stream(io.StringIO(content)):
        number = line.original.line + line.original.string.rstrip().count("\n")
        name = (line.key or "").upper()
        where = f"{env_file}, line {number}"
        if line.error or (name and line.value is None):
            raise StartupError(f"{where}: expected NAME=value.")
        if name.startswith("YAHTZEE") and name not in _NAMES:
            raise StartupError(f"{where}: {name} is no setting. They are {', '.join(_NAMES)}.")
        values[name] = (line.value or "").strip()
    return values


def _checked(token: str) -> str:
    token = token.removeprefix("Bot ")
    if not re.fullmatch(r"[\w.-]+", token, re.ASCII):
        raise StartupError(f"DISCORD_TOKEN is not shaped like a token. Copy it from {_PORTAL}.")
    return token
