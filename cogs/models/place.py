"""Where people play, and what they are called there."""

from enum import IntEnum, StrEnum
from typing import NamedTuple


class Venue(StrEnum):
    SERVER = "server"
    BOT_DM = "bot_dm"


class Access(IntEnum):
    """What the bot may do in a channel, beyond answering an interaction."""

    NONE = 0
    VIEW = 1
    POST = 2


class Place(NamedTuple):
    id: int
    """Names and records are kept under this: a server's ID or, in a DM, the member's."""
    venue: Venue
    channel_id: int
    access: Access

    @property
    def is_server(self) -> bool:
        """Only a server has leaderboards, records to beat and managers."""
        return self.venue is Venue.SERVER

    @property
    def has_others(self) -> bool:
        """Whether anyone else could see a game here, and join it."""
        return self.venue is not Venue.BOT_DM


class Member(NamedTuple):
    """Someone as they are known in one place."""

    id: int
    name: str
    username: str
    """Unique on Discord, so it tells apart two members of the same name. It may be unknown."""
