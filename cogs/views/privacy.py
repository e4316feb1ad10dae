"""Forgetting a member, and clearing their records in a server."""

from yahtzee.players import Player

from ..core.place import Member
from ..core.ui.names import Names
from ..core.ui.screen import Control, Screen, confirmation

FORGET = "Delete everything that the bot knows about you"
FORGET_OPTIONS = {"member": "With Manage Server: clear this member's records here instead"}
DELETING = "Deleting… If this does not turn into Done, use `/yahtzee forget` again."
FORGOTTEN = "Done. I have forgotten you."
CLEARED = "Their records in this server are cleared."
MANAGERS_ONLY = (
    "Clearing a member's records takes the Manage Server permission. "
    "To delete your own data, use `/yahtzee forget` without a member."
)


def confirm_forgetting() -> Screen:
    question = (
        "Delete your games, scores and streak, in every server? You leave any unfinished game. "
        "Messages that are already posted stay. This cannot be undone."
    )
    return confirmation(question, "Forget me", Control("forget"))


def confirm_clearing(member: Member) -> Screen:
    name = Names.of_members(member).of(Player(member.id))
    question = (
        f"Clear {name} from this server's statistics and leaderboards? This cannot be undone."
    )
    return confirmation(question, "Clear", Control("clear", value=str(member.id)))
