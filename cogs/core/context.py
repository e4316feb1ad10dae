"""What a handler is given, and what it returns."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace

import discord

from yahtzee.players import Player
from yahtzee.rules import Rules
from yahtzee.rulesets import RULES

from .errors import Outdated, Refusal
from .interactions import can_see, member_of, permission_to_send
from .matches import referee
from .matches.match import Match
from .matches.referee import M
from .matches.seated import SeatedMatch
from .matches.transaction import Transaction
from .place import Host, Member, Place, Venue
from .storage import limits, places, preferences
from .ui import refusals, text
from .ui.language import Phrase, Reader, language_of, reading
from .ui.names import name_of
from .ui.screen import Control, Screen, whisper


@dataclass(frozen=True, slots=True)
class Reply:
    """What to say once the transaction is committed. Pings go with it by themselves."""

    update: Screen | None = None
    """Takes the place of the clicked message."""
    posts: tuple[Screen, ...] = ()
    then: "Handler | None" = None
    """More to do, in a transaction of its own, so that a long job holds up no click."""

    @property
    def screens(self) -> list[Screen]:
        return [self.update, *self.posts] if self.update else [*self.posts]


def post(*screens: Screen) -> Reply:
    return Reply(posts=screens)


@dataclass(frozen=True, kw_only=True)
class Context(Transaction):
    """One command or click by one member, inside its transaction."""

    interaction: discord.Interaction
    member: Member
    reader: Reader
    host: Host
    lost_channels: Collection[int] = ()
    """Those of the member's matches. Only a handler marked `checks_channels` is given them."""

    @property
    def is_manager(self) -> bool:
        return self.place.is_server and self.interaction.permissions.manage_guild

    @property
    def may_write(self) -> bool:
        needed = permission_to_send(self.interaction.channel)
        return self.place.venue is not Venue.SERVER or getattr(self.interaction.permissions, needed)

    @property
    def on_private(self) -> bool:
        """Whether the message that was clicked is a private one."""
        return bool(self.interaction.message and self.interaction.message.flags.ephemeral)

    @property
    def on_menu(self) -> bool:
        """A menu keeps its pick, and takes no second, unless the answer redraws its message."""
        return bool(self.interaction.data and self.interaction.data.get("values"))

    @property
    def public_language(self) -> str:
        """For a new message that the whole channel sees."""
        if chosen := preferences.server_language(self.sql, self.place.id):
            return chosen
        # Only a Community has a language. For other servers Discord always reports English.
        server, locale = self.interaction.guild, self.interaction.guild_locale
        is_community = server and "COMMUNITY" in server.features
        return language_of(locale.value) if is_community and locale else self.reader.language

    @property
    def default_rules(self) -> Rules:
        chosen = places.load_rules(self.sql, self.place.id)
        return RULES[chosen] if chosen else self.host.rules

    def load(self, control: Control, kind: type[M]) -> M:
        """The control's match, provided that its dice are still those that were shown."""
        match = referee.load(self, control.match_id, kind)
        if match is None or (control.stamp and control.stamp != match.stamp(self.member.id)):
            raise Outdated
        if self.is_on_former_board_of(match):
            raise Outdated
        return match

    def is_lost(self, place: Place) -> bool:
        """Whether its channel is deleted, or is a thread that is locked."""
        return not place.has_channel or place.channel_id in self.lost_channels

    def is_on_former_board_of(self, match: Match) -> bool:
        """Whether the click is on a public message in a channel that the match is no longer in."""
        is_elsewhere = isinstance(match, SeatedMatch) and not self.is_in_channel_of(match.place)
        return is_elsewhere and not self.on_private

    def require_manager(self, refusal: Phrase) -> None:
        if not self.is_manager:
            raise Refusal(refusal)

    def require_others(self) -> None:
        """Refuse a match for several people where nobody else could see it."""
        if self.place.forces_private:
            raise Refusal(refusals.REPLIES_ARE_PRIVATE)
        if not self.place.has_others:
            raise Refusal(refusals.ALONE_HERE)

    def require_may_write(self) -> None:
        """A button must not post in public for a member who may not send messages here."""
        if not self.may_write:
            raise Refusal(refusals.MAY_NOT_WRITE)

    def allow_new_post(self, clicked_match_id: int) -> None:
        """A button that adds a message must neither get round a mute nor flood the channel."""
        self.require_may_write()
        if self.place.forces_private:
            return
        now = self.now.timestamp()
        if not limits.may_post(self.sql, clicked_match_id, self.place.channel_id, now):
            raise Refusal(refusals.JUST_POSTED)

    def allow_repost(self, match_id: int) -> None:
        """In its own channel, that adds a message only where the bot cannot delete the old one."""
        self.require_may_write()
        if self.place.access or self.place.forces_private:
            return
        if not limits.may_repost(self.sql, match_id, self.place.channel_id, self.now.timestamp()):
            raise Refusal(refusals.JUST_POSTED)

    def move_here(self, match: SeatedMatch) -> list[Screen]:
        """Move a match to this channel. Gives its message, and the note of any guests not pinged.

        Each move pings, so one out of a channel that is still there is limited.
        """
        self.require_may_write()
        now = self.now.timestamp()
        if not (self.is_lost(match.place) or limits.may_move(self.sql, match.id, now)):
            raise Refusal(refusals.JUST_MOVED)
        not_pinged, notes = self._limit_pings(match.id, match.guests())
        return [referee.move(self, match, self.member.id, not_pinged).draw(self), *notes]

    def enrol(self, member: Member) -> Player:
        """Store the name of someone who takes part here. An onlooker's is never stored."""
        places.save_name(self.sql, self.place.id, member)
        return Player(member.id)

    def enrol_guest(self, user: discord.abc.User) -> Player:
        """Someone whom the member invites or challenges, provided that they could play here."""
        self.require_others()
        if user.bot:
            raise Refusal(refusals.BOTS_DO_NOT_PLAY)
        if not can_see(self.interaction, user):
            raise Refusal(refusals.CANNOT_SEE.format(name=name_of(member_of(user))))
        return self.enrol(member_of(user))

    def invite(self, match: SeatedMatch) -> Reply:
        """Begin a match and post it."""
        not_pinged, notes = self._limit_pings(match.id, match.guests())
        return post(referee.begin(self, replace(match, not_pinged=not_pinged)).draw(self), *notes)

    def post_again(self, match: SeatedMatch) -> Reply:
        """Guests whom the limit has kept from a ping get it now, or the member hears why not."""
        if self.member.id in match.guests():  # They only look at it, and invite nobody.
            return post(match.draw(self))
        not_pinged, notes = self._limit_pings(match.id, match.not_pinged)
        shown = referee.advance(self, match, replace(match, not_pinged=not_pinged))
        return post(shown.draw(self), *notes)

    def _limit_pings(
        self, match_id: int, guests: Sequence[int]
    ) -> tuple[tuple[int, ...], list[Screen]]:
        """Count these guests towards the member's limit on pings.

        Returns those who are over the limit and, if there are any, a private note that names them.
        """
        own_id, now = self.member.id, self.now.timestamp()
        others = [guest for guest in guests if guest != own_id]
        repeated, too_many = limits.note_invitation(self.sql, others, own_id, match_id, now)
        lines = []
        for line, user_ids in ((refusals.PINGED_BEFORE, repeated), (refusals.PINGED_TEN, too_many)):
            if players := list(map(Player, user_ids)):
                lines.append(line.format(names=self.names(players).listed(players)))
        notes = [whisper(text.lines(*lines))] if lines else []
        return (*repeated, *too_many), notes

    def save(self, before: M, after: M, note: str | Phrase = "") -> Reply:
        """Save a move, and redraw the message that was clicked.

        If that is a private one beside a public match, it gives way to the note.
        """
        screen = referee.advance(self, before, after).draw(self)
        return Reply(whisper(note) if self.on_private and note else screen)

    def announce(self, draw: Callable[[], Screen]) -> Reply:
        """A report for the whole channel, and for a screen reader a private one as well."""
        with reading(Reader(self.public_language)):
            public = draw()
        if not self.reader.plain:
            return post(public)
        return post(public, replace(draw(), private=True, key=None))

    def show(self, screen: Screen) -> Reply:
        """A private screen: in place of the private one that was clicked, or else as a new one."""
        return Reply(screen) if self.on_private else post(screen)

    def _members(self, user_ids: Collection[int]) -> Mapping[int, Member]:
        others = [user_id for user_id in user_ids if user_id != self.member.id]
        return {**super()._members(others), self.member.id: self.member}


Handler = Callable[[Context], Reply]
