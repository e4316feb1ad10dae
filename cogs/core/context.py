"""What a handler is given, and what it returns."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from yahtzee.players import Player
from yahtzee.rules import Rules

from ..matches import referee
from ..matches.referee import M
from ..matches.transaction import Transaction
from ..models.errors import Outdated
from ..models.place import Member
from ..storage import names
from ..views.screen import Control, Screen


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


def post(*screens: Screen) -> Reply:
    return Reply(posts=screens)


@dataclass(frozen=True)
class Context(Transaction):
    """One command or click by one member, inside its transaction."""

    member: Member
    is_manager: bool
    default_rules: Rules

    def load(self, control: Control, kind: type[M]) -> M:
        """The control's match, provided that its dice are still those that were shown."""
        match = referee.load_as(self, control.match_id, kind)
        if match is None or (control.stamp and control.stamp != match.stamp(self.member.id)):
            raise Outdated
        return match

    def enrol(self, member: Member) -> Player:
        """Store the name of someone who takes part here. An onlooker's is never stored."""
        names.save(self.sql, self.place.id, member)
        return Player(member.id)

    def announce(self, before: M, after: M) -> Screen:
        """The match's message, with a ping for the others whom the move concerns."""
        others = [user_id for user_id in after.to_ping(before) if user_id != self.member.id]
        screen = after.draw(self)
        return replace(screen, ping=others) if others else screen

    def play(self, before: M, after: M) -> Reply:
        """Save a move and redraw. Only a new message can ping, so a ping posts the match again."""
        screen = self.announce(before, referee.advance(self, before, after))
        return Reply(screen, (screen,) if screen.ping else ())

    def _members(self, user_ids: Collection[int]) -> Mapping[int, Member]:
        others = [user_id for user_id in user_ids if user_id != self.member.id]
        return {**super()._members(others), self.member.id: self.member}


Handler = Callable[[Context], Reply]
