"""A duel, from the challenge to the result."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from .. import errors
from ..dice import Roller
from ..players import Player, PlayerId
from .hands import Terms
from .sheet import Sheet, Try
from .strategies import AnyStrategy, Strategy

CHALLENGER, OPPONENT = SEATS = (0, 1)


class Answer(StrEnum):
    AWAITED = "awaited"
    ACCEPTED = "accepted"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"


@dataclass(frozen=True, slots=True)
class Duel:
    terms: Terms
    sheets: tuple[Sheet, ...]
    answer: Answer = Answer.AWAITED

    @classmethod
    def challenge(cls, terms: Terms, challenger: Player, opponent: Player) -> Self:
        return cls(terms, (Sheet(challenger), Sheet(opponent)))

    @classmethod
    def between(cls, terms: Terms, strategies: Sequence[AnyStrategy], roll: Roller) -> Self:
        """A whole duel, with each player following a strategy."""
        sheets = (Sheet(Player(n + 1)).played_out(strategies[n], terms, roll) for n in SEATS)
        return cls(terms, tuple(sheets), Answer.ACCEPTED)

    @property
    def players(self) -> list[Player]:
        return [sheet.player for sheet in self.sheets]

    @property
    def awaited(self) -> list[int]:
        """The seats that have hands to play."""
        return [seat for seat in SEATS if self.sheets[seat].deciding]

    @property
    def played(self) -> bool:
        return self.answer is Answer.ACCEPTED and not self.awaited

    @property
    def over(self) -> bool:
        return self.answer is not Answer.AWAITED and not self.awaited

    @property
    def games(self) -> list[tuple[Try, Try]]:
        return list(zip(self.sheets[CHALLENGER].hands, self.sheets[OPPONENT].hands, strict=True))

    @property
    def wins(self) -> tuple[int, int]:
        margins = [first.points - second.points for first, second in self.games]
        return sum(margin > 0 for margin in margins), sum(margin < 0 for margin in margins)

    @property
    def ties(self) -> int:
        return self.terms.games - sum(self.wins)

    @property
    def winner(self) -> int | None:
        """The seat with more games won, then with more points. None for a draw."""
        first, second = zip(self.wins, (sheet.total for sheet in self.sheets), strict=True)
        return None if first == second else CHALLENGER if first > second else OPPONENT

    def require_seat(self, player: PlayerId) -> int:
        for seat in SEATS:
            if self.sheets[seat].player.id == player:
                return seat
        raise errors.NotPlaying

    def accept(self, player: PlayerId, roll: Roller) -> Self:
        duel = self._answered(player, OPPONENT, Answer.ACCEPTED)
        return replace(duel, sheets=tuple(sheet.dealt(self.terms, roll) for sheet in self.sheets))

    def decline(self, player: PlayerId) -> Self:
        return self._answered(player, OPPONENT, Answer.DECLINED)

    def withdraw(self, player: PlayerId) -> Self:
        return self._answered(player, CHALLENGER, Answer.WITHDRAWN)

    def try_again(self, player: PlayerId, picked: Collection[int], roll: Roller) -> Self:
        seat = self.require_seat(player)
        return self._with(seat, self.sheets[seat].retried(picked, self.terms, roll))

    def hand_over(self, player: PlayerId, strategy: Strategy, roll: Roller) -> Self:
        seat = self.require_seat(player)
        if seat not in self.awaited:
            raise errors.WrongStage
        return self._with(seat, self.sheets[seat].played_out(strategy, self.terms, roll))

    def take_over(self, player: PlayerId, roll: Roller) -> Self:
        """Have `best` play the other's remaining hands, for a player who has finished theirs."""
        seat = self.require_seat(player)
        if seat in self.awaited:
            raise errors.HandsUnfinished
        if not self.awaited:
            raise errors.WrongStage
        return self._taken_over(1 - seat, roll, has_left=False)

    def leave(self, player: PlayerId, roll: Roller) -> Self:
        """A challenge lapses, and `best` plays the player's hands."""
        seat = self.require_seat(player)
        if self.answer is Answer.AWAITED:
            return self.withdraw(player) if seat == CHALLENGER else self.decline(player)
        return self._taken_over(seat, roll, has_left=True) if seat in self.awaited else self

    def forget(self, player: PlayerId, roll: Roller) -> Self:
        """Leave, and become anonymous."""
        seat, duel = self.require_seat(player), self.leave(player, roll)
        return duel._with(seat, replace(duel.sheets[seat], player=Player.forgotten(seat)))

    def _answered(self, player: PlayerId, allowed: int, answer: Answer) -> Self:
        if self.answer is not Answer.AWAITED:
            raise errors.WrongStage
        if self.require_seat(player) != allowed:
            raise errors.NotChallenged if allowed == OPPONENT else errors.NotChallenger
        return replace(self, answer=answer)

    def _taken_over(self, seat: int, roll: Roller, *, has_left: bool) -> Self:
        sheet = replace(self.sheets[seat], taken_over=self.terms.games, has_left=has_left)
        return self._with(seat, sheet.played_out(Strategy.BEST, self.terms, roll))

    def _with(self, seat: int, sheet: Sheet) -> Self:
        return replace(self, sheets=(*self.sheets[:seat], sheet, *self.sheets[seat + 1 :]))
