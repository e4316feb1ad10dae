"""The dice in front of one player."""

from dataclasses import dataclass, replace
from typing import Self

from .dice import DICE, Dice, Roller, Throw
from .errors import NoSuchDice, NothingToRoll


@dataclass(frozen=True, slots=True)
class Turn:
    dice: Dice
    """Each die keeps its place from roll to roll."""
    roll: int = 1
    held: frozenset[int] = frozenset()
    """Places, not faces."""

    @property
    def kept(self) -> Dice:
        return tuple(sorted(self.dice[place] for place in self.held))

    def holding(self, place: int, held: bool) -> Self:
        if place not in range(DICE):
            raise NoSuchDice
        return replace(self, held=self.held | {place} if held else self.held - {place})

    def keeping(self, faces: Dice) -> Self:
        """Hold these faces and release the rest."""
        held: set[int] = set()
        for face in faces:
            free = [place for place, die in enumerate(self.dice) if die == face]
            free = [place for place in free if place not in held]
            if not free:
                raise NoSuchDice
            held.add(free[0])
        return replace(self, held=frozenset(held))

    def rerolled(self, round: int, roll: Roller) -> Self:
        if len(self.held) == DICE:
            raise NothingToRoll
        fresh = iter(roll(Throw(DICE - len(self.held), round, self.roll + 1)))
        dice = (die if place in self.held else next(fresh) for place, die in enumerate(self.dice))
        return replace(self, dice=tuple(dice), roll=self.roll + 1)
