"""What a handler is given."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from yahtzee.dice import Roller
from yahtzee.players import Player
from yahtzee.rules import Rules

from .storage.database import Sql
from .ui.screen import Control, Screen


@dataclass(frozen=True, slots=True)
class Visit:
    """One command or click, inside its transaction."""

    sql: Sql
    id: int
    player: Player
    guild_id: int
    channel_id: int
    now: datetime
    is_manager: bool
    default_rules: Rules
    roll: Roller


@dataclass(frozen=True, slots=True)
class Reply:
    """What to say once the transaction is committed."""

    update: Screen | None = None
    """Takes the place of the clicked message."""
    posts: tuple[Screen, ...] = ()
    then: "Handler | None" = None
    """More to do, in a transaction of its own, so that a long job lets other clicks through."""


Handler = Callable[[Visit], Reply]
ClickHandler = Callable[[Visit, Control], Reply]


def post(*screens: Screen) -> Reply:
    return Reply(posts=screens)
