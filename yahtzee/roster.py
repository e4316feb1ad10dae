"""Who is in a game, who may still join, and how they stand. `Game` adds the turn and the moves."""

from dataclasses import dataclass

from . import errors
from .players import Player, PlayerId
from .seat import Presence, Seat

MAX_PLAYERS = 6


@dataclass(frozen=True, slots=True, kw_only=True)
class Roster:
    seats: tuple[Seat, ...]
    invited: tuple[Player, ...] = ()
    """People with a seat kept for them, who have not joined yet."""
    by_invitation: bool = False
    """Nobody joins unasked. Without it, anyone can join early on, beside those invited."""
    declined: tuple[Player, ...] = ()
    """They can still change their minds, and join."""
    uninvited: tuple[Player, ...] = ()
    """Those whose invitations were dropped unanswered."""
    also_named: tuple[Player, ...] = ()
    """Named in an earlier game of the evening, and not invited to this one. They can still join."""
    is_rematch: bool = False
    """Its invitations go to all who played before, so some may never be answered."""
    closes_after: int = 1
    """A game that names nobody is open to all until someone has filled this many boxes.

    This is the only field of a game that is not stored. The bot sets it from the time on each load.
    """

    @property
    def players(self) -> list[Player]:
        return [seat.player for seat in self.seats]

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.player.skill]

    @property
    def company(self) -> set[Player]:
        """Everyone who is seated or invited, and has not left."""
        return {*self.invited, *(s.player for s in self.seats if s.presence is not Presence.LEFT)}

    @property
    def everyone_asked(self) -> list[Player]:
        """All who were ever seated, invited or named."""
        return [*self.players, *self.invited, *self.declined, *self.uninvited, *self.also_named]

    @property
    def over(self) -> bool:
        return not self.invited and not any(seat.unfinished for seat in self.seats)

    @property
    def expected(self) -> list[Player]:
        """Those whose seats wait: they are invited, or were skipped before their first score."""
        skipped = (seat.player for seat in self.seats if seat.unfinished and seat.never_came)
        return [*skipped, *self.invited]

    @property
    def waits_for_expected(self) -> bool:
        """A rematch goes ahead without them once two people have scored. Any other game waits."""
        have_scored = sum(seat.card.filled > 0 for seat in self.people)
        return bool(self.expected) and not (self.is_rematch and have_scored > 1)

    @property
    def is_anyone_playing(self) -> bool:
        return any(seat.is_playing for seat in self.people)

    @property
    def on_sheet(self) -> list[Seat]:
        """A seat that was closed unused is no more shown than an invitation that was dropped."""
        return [seat for seat in self.seats if seat.unfinished or not seat.never_came]

    @property
    def finishers(self) -> list[Player]:
        """The people with full cards who can end the game. Someone who was forgotten cannot."""
        return [seat.player for seat in self.seats if seat.player.known and seat.card.full]

    @property
    def has_room(self) -> bool:
        """Seats that are kept count too."""
        return len(self.seats) + len(self.invited) < MAX_PLAYERS

    @property
    def open_to_all(self) -> bool:
        is_early = all(seat.card.filled < self.closes_after for seat in self.seats)
        return not self.by_invitation and is_early and self.has_room and not self.over

    @property
    def still_welcome(self) -> tuple[Player, ...]:
        """Those who can join for as long as the game goes on, though no seat is kept for them."""
        return (*self.declined, *self.also_named) if self.has_room and not self.over else ()

    @property
    def is_solitary(self) -> bool:
        """Whether only one person was ever seated or invited."""
        return len(self.people) == 1 and not (self.invited or self.declined or self.uninvited)

    @property
    def admits_nobody(self) -> bool:
        """Whether its starter has named only themselves."""
        return self.by_invitation and self.is_solitary and not self.also_named

    @property
    def all_declined(self) -> bool:
        return bool(self.declined) and not self.invited and len(self.people) == 1

    @property
    def leaders(self) -> list[Seat]:
        """The highest of the full cards: once the game is over, the winners."""
        full = [seat for seat in self.seats if seat.card.full]
        best = max((seat.card.total for seat in full), default=0)
        return [seat for seat in full if seat.card.total == best]

    @property
    def contestants(self) -> list[Seat]:
        """The people who win or lose against each other."""
        return [seat for seat in self.people if seat.card.filled and not seat.excused]

    @property
    def is_contested(self) -> bool:
        """Whether there is someone to beat. A computer can beat even a person who is excused."""
        have_scored = [seat for seat in self.seats if seat.card.filled]
        has_computer = any(seat.player.skill for seat in have_scored)
        return len(have_scored if has_computer else self.contestants) > 1

    def seat_of(self, player: PlayerId) -> Seat | None:
        return next((seat for seat in self.seats if seat.player.id == player), None)

    def require_seat(self, player: PlayerId) -> int:
        for index, seat in enumerate(self.seats):
            if seat.player.id == player:
                return index
        raise errors.NotJoinedYet if self.admits(player) else errors.NotPlaying

    def admits(self, player: PlayerId) -> bool:
        """Whether the player could take a new seat."""
        is_welcome = self.open_to_all or Player(player) in (*self.invited, *self.still_welcome)
        return is_welcome and not self.seat_of(player)

    def invites(self, player: PlayerId) -> bool:
        return any(friend.id == player for friend in self.invited)

    def has_rival(self, index: int) -> bool:
        """Whether another person has scored, and has not left."""
        others = (seat for seat in self.people if seat is not self.seats[index])
        return any(seat.card.filled and seat.presence is not Presence.LEFT for seat in others)

    def would_end_without(self, index: int) -> bool:
        """Whether every other person has left or never came. Nobody plays in an empty room."""
        others = (seat for seat in self.people if seat is not self.seats[index])
        return all(seat.presence is Presence.LEFT or seat.never_came for seat in others)

    def require_unfinished(self, player: PlayerId) -> int:
        """The player's seat, provided that their card is unfinished."""
        if self.over:
            raise errors.GameOver
        index = self.require_seat(player)
        self._require_not_gone(index)
        if self.seats[index].card.full:
            raise errors.CardFull
        return index

    def require_finished(self, player: PlayerId) -> int:
        """The player's seat, provided that their card is full and the game goes on."""
        if self.over:
            raise errors.GameOver
        index = self.require_seat(player)
        if not self.seats[index].card.full:
            raise errors.CardUnfinished
        return index

    def _require_not_gone(self, index: int) -> None:
        if (seat := self.seats[index]).presence is Presence.LEFT:
            raise errors.WasDropped if seat.dropped else errors.HasLeft
