"""The worth of every move in one position."""

from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from ..dice import DICE, FIVE_ALIKE, ROLLS, Dice
from ..events import Choice
from ..rules import Box, Rules
from ..scorecard import Scorecard
from .endings import Endings
from .lattice import INDEX, Floats, best_holds, chosen_holds, hold_values
from .table import solve


class Option(NamedTuple):
    choice: Choice
    expected: float
    """The final score, on average, after this move and perfect play from then on."""


class Advisor:
    """Solves all that can follow from one card, and advises on any card that does."""

    def __init__(self, start: Scorecard) -> None:
        self._endings = Endings(start)
        self._table = solve(self._endings)
        self._nothing_later = np.zeros(self._table.shape)
        self.average = self.expected(start)
        # The decisions of one turn all ask about the same card.
        self._turn = lru_cache(maxsize=64)(self._value_turn)

    def expected(self, card: Scorecard) -> float:
        """The final score to expect from this card, between turns."""
        return card.total + self._table.item(self._position(card))

    def options(
        self, card: Scorecard, dice: Dice, rolls_left: int, *, foresight: bool = True
    ) -> list[Option]:
        """Every legal move, best first. Without `foresight`, only this turn counts."""
        endings, *holds = self._turn(card, foresight)
        scored, index = card.joker_extra if card.joker(dice) else 0, self._endings.index
        options = [
            Option(box, scored + endings.item(index[box, points]))
            for box, points in card.offers(dice).items()
        ]
        if rolls_left:
            values = holds[rolls_left - 1]
            options += [Option(hold, values.item(row)) for hold, row in _holds_in(*sorted(dice))]
        # Rounding lets equal moves keep their order, which puts scoring before a pointless roll.
        return sorted(options, key=lambda option: -round(option.expected, 4))

    def chances(self, card: Scorecard, hold: Dice, rolls_left: int) -> dict[Box, float]:
        """In which box the turn ends, if this hold is followed by perfect play."""
        endings, *holds = self._turn(card, True)
        boxes = card.rules.boxes
        best = endings[self._endings.of_roll, 0].round(4).argmax(axis=1)
        for roll in filter(card.joker, FIVE_ALIKE):
            best[ROLLS.index(roll)] = boxes.index(self.options(card, roll, 0)[0].choice)
        by_hold = hold_values(np.eye(len(boxes))[best])
        for values in holds[: rolls_left - 1]:
            by_hold = hold_values(by_hold[chosen_holds(values)])
        return dict(zip(boxes, by_hold[INDEX[hold]].tolist(), strict=True))

    def _position(self, card: Scorecard) -> tuple[int, int]:
        return self._endings.upper.index(card), self._endings.lower.index(card)

    def _value_turn(self, card: Scorecard, foresight: bool) -> list[Floats]:
        """What each ending leads to, then each hold with one roll left, with two, and so on."""
        endings, table = self._endings, self._table if foresight else self._nothing_later
        uppers, lowers = np.array(self._position(card))[:, None]
        values = endings.moves(uppers, lowers, table)[endings.move_of] + endings.points + card.total
        rolls = values[endings.of_roll.T].max(axis=0)
        endings.place_jokers(lowers, values, rolls)
        stages = [values, hold_values(rolls[:, 0])]
        while len(stages) < card.rules.rolls:
            stages.append(hold_values(best_holds(stages[-1])))
        return stages


@cache
def advisor(rules: Rules) -> Advisor:
    """For any card. The first call for a rule set builds its table, which takes a second or two."""
    return Advisor(Scorecard.blank(rules))


@cache
def _holds_in(*faces: int) -> list[tuple[Dice, int]]:
    holds = (hold for size in reversed(range(DICE)) for hold in combinations(faces, size))
    return [(hold, INDEX[hold]) for hold in dict.fromkeys(holds)]
