"""The worth of every move in one position, for someone who wants the highest average."""

from functools import cache, cached_property, lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from ..dice import DICE, ROLLS, Dice
from ..events import Choice
from ..rules import Box, Rules
from ..scorecard import Scorecard
from .endings import Endings
from .lattice import INDEX, Floats, Indices, last_rolls, stages
from .table import solve

NUDGE = 0.05


class Option(NamedTuple):
    choice: Choice
    expected: float
    """The final score, on average, after this move and perfect play from then on."""


class End(NamedTuple):
    dice: Dice
    box: Box
    card: Scorecard
    """With the dice scored in the box."""
    chance: float
    expected: float
    """The final score to expect from that card."""


class Turns(NamedTuple):
    """One turn, valued in several positions. Each array has a column for each."""

    endings: Floats
    """With the rows of `Endings.successors`."""
    picked: Indices
    """The ending that each roll is scored in."""
    holds: list[Floats]
    """With one roll left, with two, and so on."""


class Tables(NamedTuple):
    """All that is slow to work out. Each has an entry for every position."""

    points_to_come: Floats
    bonus_chances: Floats


class Advisor:
    """Solves all that can follow from one card, and advises on any card that does."""

    def __init__(self, start: Scorecard, solved: Tables | None = None) -> None:
        self.endings = Endings(start)
        if solved:
            self._table, self.bonus_chances = solved
        else:
            self._table = solve(self.endings)
        self.average = self.expected(start)
        # The decisions of one turn all ask about the same card.
        self._turn = lru_cache(maxsize=64)(self._value_turn)

    @cached_property
    def bonus_chances(self) -> Floats:
        """For each position. The first use solves the game again.

        With a slightly larger bonus, a position gains that much times its chance of the bonus.
        """
        richer = solve(self.endings.with_bonus(self.endings.rules.bonus + NUDGE))
        return np.clip((richer - self._table) / NUDGE, 0, 1)

    @property
    def tables(self) -> Tables:
        return Tables(self._table, self.bonus_chances)

    def expected(self, card: Scorecard) -> float:
        """The final score to expect from this card, between turns."""
        return card.total + self._table.item(self.endings.position(card))

    def bonus_chance(self, card: Scorecard) -> float:
        """Between turns."""
        if card.bonus or not card.bonus_possible:
            return float(card.bonus > 0)
        return self.bonus_chances.item(self.endings.position(card))

    def options(
        self, card: Scorecard, dice: Dice, rolls_left: int, *, foresight: bool = True
    ) -> list[Option]:
        """Every legal move, best first. Without `foresight`, only this turn counts."""
        values = move_values(self.endings, self._turn(card, foresight), card, dice, rolls_left)
        total = card.total
        options = [Option(choice, total + value) for choice, value in values.items()]
        # Rounding lets equal moves keep their order, which puts scoring before a pointless roll.
        return sorted(options, key=lambda option: -round(option.expected, 4))

    def turn_ends(self, card: Scorecard, dice: Dice, rolls_left: int, choice: Choice) -> list[End]:
        """All the ways in which the turn can end, if perfect play follows this move."""
        if isinstance(choice, Box):
            after = card.scored(choice, dice)
            return [End(dice, choice, after, 1.0, self.expected(after))]
        turn, listed = self._turn(card, True), list(self.endings.index)
        chances = last_rolls(choice, turn.holds[: rolls_left - 1], positions=1)
        ends, by_row = [], dict[int, tuple[Scorecard, float]]()
        for roll, row, chance in zip(
            ROLLS, turn.picked[:, 0].tolist(), chances[:, 0].tolist(), strict=True
        ):
            if chance:
                box, _ = listed[row % len(listed)]
                if row not in by_row:
                    after = card.scored(box, roll)
                    by_row[row] = after, self.expected(after)
                after, expected = by_row[row]
                ends.append(End(roll, box, after, chance, expected))
        return ends

    def turns(self, positions: Indices, *, foresight: bool = True) -> Turns:
        """Its values are the points still to come."""
        after, values = self.endings.successors(positions)
        if foresight:
            values += self._table.take(after)
        picked = self.endings.pick(values.round(4))
        rolls = np.take_along_axis(values, picked, axis=0)
        return Turns(values, picked, stages(rolls, self.endings.rules.rolls - 1))

    def _value_turn(self, card: Scorecard, foresight: bool) -> Turns:
        return self.turns(np.array([self.endings.position(card)]), foresight=foresight)


_advisors: dict[Rules, Advisor] = {}


def advisor(rules: Rules) -> Advisor:
    """For any card. The first call for a rule set builds its table, which takes a second or two."""
    if rules not in _advisors:
        _advisors[rules] = Advisor(Scorecard.blank(rules))
    return _advisors[rules]


def use_tables(rules: Rules, solved: Tables) -> None:
    """Have `advisor` use tables that were solved earlier."""
    _advisors[rules] = Advisor(Scorecard.blank(rules), solved)


def move_values(
    endings: Endings, turn: Turns, card: Scorecard, dice: Dice, rolls_left: int
) -> dict[Choice, float]:
    """Read each legal move off a turn of one position: the boxes, then the largest holds first."""
    as_joker = len(endings.index) if card.joker(dice) else 0
    values: dict[Choice, float] = {
        box: turn.endings.item(endings.index[box, points] + as_joker)
        for box, points in card.offers(dice).items()
    }
    if rolls_left:
        holds = turn.holds[rolls_left - 1]
        values.update((hold, holds.item(row)) for hold, row in _holds_in(*sorted(dice)))
    return values


@cache
def _holds_in(*faces: int) -> list[tuple[Dice, int]]:
    holds = (hold for size in reversed(range(DICE)) for hold in combinations(faces, size))
    return [(hold, INDEX[hold]) for hold in dict.fromkeys(holds)]
