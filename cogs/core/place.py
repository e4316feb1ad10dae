"""Where people play, and what they are called there."""

from enum import IntEnum, StrEnum
from typing import NamedTuple

from yahtzee.rules import Rules


class Venue(StrEnum):
    SERVER = "server"
    PRIVATE_SERVER = "private_server"
    """A server that does not have the bot, and keeps this member's replies from an app private."""
    CONVERSATION = "conversation"
    """A DM or a group DM between people."""
    BOT_DM = "bot_dm"


class Access(IntEnum):
    """What the bot may do in a channel, beyond answering an interaction."""

    NONE = 0
    VIEW = 1
    POST = 2


class Place(NamedTuple):
    id: int
    """Names and records are kept under it: a server's, a conversation's, or a lone member's."""
    venue: Venue
    channel_id: int
    access: Access

    @property
    def has_channel(self) -> bool:
        """Up to version 3.2.0, a match whose channel was deleted or locked was stored with none."""
        return bool(self.channel_id)

    @property
    def is_server(self) -> bool:
        """Only a server has managers, tournaments and a record to beat."""
        return self.venue in (Venue.SERVER, Venue.PRIVATE_SERVER)

    @property
    def has_leaderboards(self) -> bool:
        return self.venue is not Venue.BOT_DM

    @property
    def listing_id(self) -> int:
        """The key under which this place's dailies and seasons are stored.

        Up to format 9, a conversation's dailies were private but stored under its ID. So it now
        has another key, and those are never read.
        """
        return self.id if self.is_server else -self.id

    @property
    def has_others(self) -> bool:
        """Whether anyone else could see a game here, and join it."""
        return self.venue in (Venue.SERVER, Venue.CONVERSATION)

    @property
    def forces_private(self) -> bool:
        return self.venue is Venue.PRIVATE_SERVER


class Member(NamedTuple):
    """Someone as they are known in one place."""

    id: int
    name: str
    username: str
    """Unique on Discord, so it tells apart two members of the same name. It may be unknown."""


class Host(NamedTuple):
    """What the person who runs the bot has set. The two texts are for the help."""

    rules: Rules
    privacy_url: str = ""
    contact: str = ""
