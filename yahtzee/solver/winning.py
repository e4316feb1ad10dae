"""The exact chance to win, once everyone has only a few boxes left.

Rivals are taken to play on for the highest average. The player is taken to make each later move
for the highest chance against their final scores. A shared win counts as a half.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..chances import Figure, figure
from ..dice import Dice
from ..events import Choice
from ..scorecard import Rival, Scorecard
from .advisor import Advisor, Turns, advisor, move_values
from .endings import Endings
from .lattice import INDEX, Floats, Indices, last_rolls, stages

_TOTALS = 2048
"""More than any card can score. A column is a position and a total, as one number."""
_AT_ONCE = 64

Solve = Callable[[Scorecard], Advisor]


class RankedMove(NamedTuple):
    choice: Choice
    expected: float
    """The final score, on average, if play for the highest average follows."""
    win: float | None
    """None where there is no rival, or it is too early to tell."""

    @property
    def win_as_shown(self) -> Figure:
        return figure(self.win or 0)


def whole_table(card: Scorecard) -> Advisor:
    return advisor(card.rules)


def ranked(
    card: Scorecard,
    dice: Dice,
    rolls_left: int,
    rivals: Sequence[Rival],
    solve: Solve = whole_table,
) -> list[RankedMove]:
    """Every legal move, best first: by its chance to win as that is shown, and then by points."""
    options = solve(card).options(card, dice, rolls_left)
    if not card.is_in_end_game(rivals):
        return [RankedMove(*option, None) for option in options]
    turn = _turn(card, tuple(rivals), solve)
    chances = move_values(solve(card).endings, turn, card, dice, rolls_left)
    moves = (RankedMove(*option, min(1.0, chances[option.choice])) for option in options)
    # The sort is stable, so moves whose chances are shown alike stay in the order of their points.
    return sorted(moves, key=lambda move: move.win_as_shown, reverse=True)


@lru_cache(maxsize=64)
def final_scores(card: Rival, solve: Solve = whole_table) -> Floats:
    """The chance of each final score, if the card is played on for the highest average."""
    scores = np.zeros(_TOTALS)
    if isinstance(card, int) or card.full:
        scores[card if isinstance(card, int) else card.total] = 1
        return scores
    coach = solve(card)
    columns, chances = _column(coach.endings, card), np.ones(1)
    for _ in card.open_boxes:
        positions, of_column = np.unique(columns // _TOTALS, return_inverse=True)
        turns = coach.turns(positions)
        by_ending = np.zeros(turns.endings.shape)
        rolls = last_rolls((), turns.holds, len(positions))
        np.add.at(by_ending, (turns.picked, np.arange(len(positions))), rolls)
        possible, columns, leads_to = _next_columns(coach.endings, columns)
        reaching, chances = (by_ending[:, of_column] * chances)[possible], np.zeros(len(columns))
        np.add.at(chances, leads_to, reaching)
    np.add.at(scores, columns % _TOTALS, chances)
    return scores


def worth_of_scores(rivals: Sequence[Rival], solve: Solve = whole_table) -> Floats:
    """The chance to win with each final score."""
    none_above = np.prod([final_scores(rival, solve).cumsum() for rival in rivals], axis=0)
    all_below = np.concatenate([[0], none_above[:-1]])
    worth: Floats = (all_below + none_above) / 2
    return worth


@lru_cache(maxsize=128)
def _turn(card: Scorecard, rivals: tuple[Rival, ...], solve: Solve) -> Turns:
    endings, worth = solve(card).endings, worth_of_scores(rivals, solve)
    return _turns(endings, _column(endings, card), len(card.open_boxes), worth)


def _turns(endings: Endings, columns: Indices, open_boxes: int, worth: Floats) -> Turns:
    """Its values are chances to win. The last stage of holds is that before the first roll."""
    possible, after, leads_to = _next_columns(endings, columns)
    if open_boxes == 1:
        chances = worth[after % _TOTALS]
    else:
        # The last turn can have a thousand columns, so it is taken in parts, to save memory.
        parts = np.array_split(after, ceil(len(after) / _AT_ONCE) if open_boxes == 2 else 1)
        turns = (_turns(endings, part, open_boxes - 1, worth) for part in parts)
        chances = np.concatenate([turn.holds[-1][INDEX[()]].copy() for turn in turns])
    values = np.full(possible.shape, -np.inf)
    values[possible] = chances[leads_to]
    picked = endings.pick(values)
    rolls = np.take_along_axis(values, picked, axis=0)
    return Turns(values, picked, stages(rolls, endings.rules.rolls))


def _column(endings: Endings, card: Scorecard) -> Indices:
    return np.array([endings.position(card) * _TOTALS + card.total])


def _next_columns(endings: Endings, columns: Indices) -> tuple[NDArray[np.bool], Indices, Indices]:
    """Which endings each column allows, the columns that follow, and where each ending leads."""
    positions, gains = endings.successors(columns // _TOTALS)
    possible = gains > -np.inf
    totals = (columns % _TOTALS + gains)[possible].astype(np.intp)
    after, leads_to = np.unique(positions[possible] * _TOTALS + totals, return_inverse=True)
    return possible, after, leads_to
