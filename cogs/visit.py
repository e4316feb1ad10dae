"""What a handler is given."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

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


class Redraw(NamedTuple):
    """An edit that no interaction covers, so it works only where the bot can view the channel."""

    channel_id: int
    message_id: int
    screen: Screen


@dataclass(frozen=True, slots=True)
class Reply:
    """What to say once the transaction is committed."""

    update: Screen | None = None
    """Takes the place of the clicked message."""
    posts: tuple[Screen, ...] = ()
    elsewhere: tuple[Redraw, ...] = ()
    then: "Handler | None" = None
    """More to do, in a transaction of its own, so that a long job lets other clicks through."""


Handler = Callable[[Visit], Reply]
ClickHandler = Callable[[Visit, Control], Reply]


def post(*screens: Screen) -> Reply:
    return Reply(posts=screens)
