"""A game for one to six. A move returns the next game, or raises an `IllegalMove`."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from . import errors
from .dice import DICE, Dice, Roller, Throw, stamp
from .events import Choice, Decision, Event, Notice
from .players import Player, PlayerId
from .roster import MAX_PLAYERS, Roster
from .rules import Box, Rules
from .scorecard import Scorecard
from .seat import Presence, Seat
from .turn import Turn


@dataclass(frozen=True, slots=True, kw_only=True)
class Game(Roster):
    rules: Rules
    current: int | None = None
    """The seat in turn: none once everyone present has finished."""
    step: int = 0
    """Grows whenever other dice come into play, so that a move meant for older dice shows."""
    events: tuple[Event, ...] = ()

    @classmethod
    def start(
        cls, rules: Rules, players: Sequence[Player], roll: Roller, invited: Sequence[Player] = ()
    ) -> Self:
        ids = [player.id for player in (*players, *invited)]
        if len(set(ids)) < len(ids):
            raise errors.AlreadySeated
        if len(ids) > MAX_PLAYERS:
            raise errors.GameFull
        seats = tuple(Seat(player, Scorecard.blank(rules)) for player in players)
        game = cls(rules=rules, seats=seats, invited=tuple(invited), by_invitation=bool(invited))
        return game._next_turn(roll)

    @property
    def seat(self) -> Seat:
        """The seat in turn."""
        if self.current is None:
            raise errors.GameOver
        return self.seats[self.current]

    @property
    def turn(self) -> Turn:
        turn = self.seat.turn
        assert turn is not None
        return turn

    @property
    def stamp(self) -> int:
        return stamp(self.step, () if self.current is None else self.turn.dice)

    @property
    def round(self) -> int:
        return self.seat.card.filled + 1

    @property
    def rolls_left(self) -> int:
        return self.rules.rolls - self.turn.roll

    @property
    def offers(self) -> Mapping[Box, int]:
        return self.seat.card.offers(self.turn.dice)

    @property
    def rivals(self) -> tuple[Scorecard, ...]:
        """The cards that the one in turn has to beat, in the end game and if no seat waits."""
        others = (seat for seat in self.seats if seat is not self.seat and not seat.never_came)
        cards = tuple(seat.card for seat in others if seat.presence is not Presence.LEFT)
        is_end_game = self.seat.card.is_in_end_game(cards) and not self.waits_for_expected
        return cards if is_end_game else ()

    @property
    def stayed(self) -> list[Player]:
        """The people who filled their cards, or were still in the game when it was ended."""
        return [
            seat.player
            for index, seat in enumerate(self.seats)
            if not seat.player.skill
            and (seat.card.full or Notice(index, "timed_out") in self.events)
        ]

    def require_turn(self, player: PlayerId) -> int:
        """The player's seat, provided that it is their turn."""
        index = self.require_unfinished(player)
        if self.seats[index].presence is Presence.SKIPPED:
            raise errors.Skipped
        if index != self.current:
            raise errors.NotYourTurn
        return index

    def hold(self, player: PlayerId, die_index: int, *, held: bool = True) -> Self:
        index = self._about_to_roll(player)
        return self._seated(index, replace(self.seat, turn=self.turn.holding(die_index, held)))

    def reroll(self, player: PlayerId, roll: Roller, keep: Dice | None = None) -> Self:
        """Roll the dice that are not held or, given `keep`, all but those faces."""
        index = self._about_to_roll(player)
        turn = self.turn if keep is None else self.turn.keeping(keep)
        seat = replace(self.seat, turn=turn.rerolled(self.round, roll))
        decision = self.decision(player, turn.kept)
        return replace(self._seated(index, seat, decision), step=self.step + 1)

    def score(self, player: PlayerId, box: Box, roll: Roller) -> Self:
        """Fill a box with the dice as they lie, and roll for the next turn."""
        index = self.require_turn(player)
        before = self.seat.card
        card = before.scored(box, self.turn.dice)
        events: list[Event] = [self.decision(player, box)]
        if card.yahtzee_bonus > before.yahtzee_bonus:
            events.append(Notice(index, "yahtzee_bonus"))
        if card.bonus > before.bonus:
            events.append(Notice(index, "bonus"))
        seat = replace(self.seat, card=card, turn=None)
        return self._seated(index, seat, *events)._next_turn(roll)

    def choose(self, player: PlayerId, choice: Choice, roll: Roller) -> Self:
        if isinstance(choice, Box):
            return self.score(player, choice, roll)
        return self.reroll(player, roll, keep=choice)

    def decision(self, player: PlayerId, choice: Choice) -> Decision:
        """The move as the log would have it, without making it."""
        index, turn = self.require_turn(player), self.turn
        return Decision(index, self.round, turn.roll, turn.dice, choice, self.rivals)

    def join(self, player: Player, roll: Roller, *, takes_turn: bool = False) -> Self:
        """Take a seat, or come back to one after being skipped.

        With `takes_turn` they play at once, and the dice of the one in turn wait.
        """
        if self.over:
            raise errors.GameOver
        game = self._returned(player.id) if self.seat_of(player.id) else self._admitted(player)
        if takes_turn or game.current is None:
            return game._turn_given_to(game.require_seat(player.id), roll)
        return game

    def skip(self, by: PlayerId, roll: Roller) -> Self:
        """Play on without the one in turn, who keeps their dice."""
        index, skipped = self.require_seat(by), self.current
        if skipped is None:
            raise errors.GameOver
        self._require_not_gone(index)
        if self.seats[index].presence is Presence.SKIPPED:
            raise errors.Skipped
        if index == skipped:
            raise errors.OwnTurn
        seat = replace(self.seat, presence=Presence.SKIPPED)
        return self._seated(skipped, seat, Notice(skipped, "skipped"))._next_turn(roll)

    def leave(self, player: PlayerId, roll: Roller) -> Self:
        index = self.require_unfinished(player)
        gone = replace(self.seats[index].left(), excused=not self.has_rival(index))
        game = self._seated(index, gone, Notice(index, "left"))
        if self.would_end_without(index):
            return game._closed()
        return game._next_turn(roll) if self.current in (None, index) else game

    def decline(self, player: PlayerId) -> Self:
        if self.over:
            raise errors.GameOver
        if self.seat_of(player):
            self._require_not_gone(self.require_seat(player))
            raise errors.AlreadySeated
        if Player(player) in self.declined:
            return self
        if not self.invites(player):
            raise errors.NotInvited
        waiting = _without(self.invited, player)
        return replace(self, invited=waiting, declined=(*self.declined, Player(player)))

    def drop(self, by: PlayerId, absent: Collection[int], roll: Roller) -> Self:
        """Play on without these seats. If nobody is left playing, the seats that wait go too."""
        index, game = self.require_finished(by), self
        for seat in absent:
            game = game._seated(seat, self.seats[seat].taken_away(), Notice(seat, "timed_out"))
        if not game.is_anyone_playing:
            game = replace(game._without_expected(), events=(*game.events, Notice(index, "ended")))
        elif not absent:
            raise errors.WrongStage
        return game._next_turn(roll) if self.current in (None, *absent) else game

    def accept_help(self, player: PlayerId) -> Self:
        return self._seated(self.require_turn(player), replace(self.seat, helped=True))

    def forget(self, player: PlayerId, roll: Roller) -> Self:
        """Make the player anonymous. They leave, and if nobody had joined them the game is off."""
        if not self.seat_of(player):
            return self._off_the_lists(player)
        index = self.require_seat(player)
        game = self.leave(player, roll) if self.seats[index].unfinished else self
        game = game._without_expected() if len(self.people) == 1 else game
        return game._seated(index, replace(game.seats[index], player=Player.forgotten(index)))

    def _closed(self) -> Self:
        game = self._without_expected()
        return replace(
            game, seats=tuple(map(Seat.left, game.seats)), current=None, step=self.step + 1
        )

    def _without_expected(self) -> Self:
        seats = tuple(seat.taken_away() if seat.never_came else seat for seat in self.seats)
        return replace(self, seats=seats, invited=(), uninvited=(*self.uninvited, *self.invited))

    def _off_the_lists(self, player: PlayerId) -> Self:
        return replace(
            self,
            invited=_without(self.invited, player),
            declined=_without(self.declined, player),
            uninvited=_without(self.uninvited, player),
            also_named=_without(self.also_named, player),
        )

    def _admitted(self, player: Player) -> Self:
        if not self.admits(player.id):
            if self.by_invitation and player not in self.everyone_asked:
                raise errors.NotInvited
            raise errors.TooLateToJoin if self.has_room else errors.GameFull
        events = (*self.events, Notice(len(self.seats), "joined"))
        seats = (*self.seats, Seat(player, Scorecard.blank(self.rules)))
        return replace(self._off_the_lists(player.id), seats=seats, events=events)

    def _returned(self, player: PlayerId) -> Self:
        index = self.require_unfinished(player)
        if self.seats[index].presence is Presence.HERE:
            raise errors.AlreadySeated
        seat = replace(self.seats[index], presence=Presence.HERE)
        return self._seated(index, seat, Notice(index, "returned"))

    def _about_to_roll(self, player: PlayerId) -> int:
        index = self.require_turn(player)
        if not self.rolls_left:
            raise errors.NoRollsLeft
        return index

    def _seated(self, index: int, seat: Seat, *events: Event) -> Self:
        seats = (*self.seats[:index], seat, *self.seats[index + 1 :])
        return replace(self, seats=seats, events=self.events + events)

    def _next_turn(self, roll: Roller) -> Self:
        """Whoever has filled the fewest boxes plays next, the earliest seat first."""
        ready = [
            (seat.card.filled, index)
            for index, seat in enumerate(self.seats)
            if seat.unfinished and seat.presence is Presence.HERE
        ]
        if not ready:
            goes_on = self.waits_for_expected or self.is_anyone_playing
            game = self if goes_on else self._without_expected()
            return replace(game, current=None, step=self.step + 1)
        _, index = min(ready)
        return self._turn_given_to(index, roll)

    def _turn_given_to(self, index: int, roll: Roller) -> Self:
        seat = self.seats[index]
        turn = seat.turn or Turn(roll(Throw(DICE, round=seat.card.filled + 1, roll=1)))
        game = self._seated(index, replace(seat, turn=turn))
        return replace(game, current=index, step=self.step + 1)


def _without(friends: Sequence[Player], player: PlayerId) -> tuple[Player, ...]:
    return tuple(friend for friend in friends if friend.id != player)
