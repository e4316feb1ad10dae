"""The dice in front of one player."""

from dataclasses import dataclass, replace
from typing import Self

from .dice import DICE, Dice, Roller, Throw
from .errors import NoSuchDice, NothingToRoll


@dataclass(frozen=True, slots=True)
class Turn:
    dice: Dice
    """Each die keeps its index from roll to roll."""
    roll: int = 1
    held: frozenset[int] = frozenset()
    """Indices into the dice, not faces."""

    @property
    def kept(self) -> Dice:
        return tuple(sorted(self.dice[index] for index in self.held))

    def holding(self, index: int, held: bool) -> Self:
        if index not in range(DICE):
            raise NoSuchDice
        return replace(self, held=self.held | {index} if held else self.held - {index})

    def keeping(self, faces: Dice) -> Self:
        """Hold these faces and release the rest."""
        held: set[int] = set()
        for face in faces:
            free = [index for index, die in enumerate(self.dice) if die == face]
            free = [index for index in free if index not in held]
            if not free:
                raise NoSuchDice
            held.add(free[0])
        return replace(self, held=frozenset(held))

    def rerolled(self, round: int, roll: Roller) -> Self:
        if len(self.held) == DICE:
            raise NothingToRoll
        fresh = iter(roll(Throw(DICE - len(self.held), round, self.roll + 1)))
        dice = (die if index in self.held else next(fresh) for index, die in enumerate(self.dice))
        return replace(self, dice=tuple(dice), roll=self.roll + 1)
