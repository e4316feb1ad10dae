"""Why one move has a higher average than another.

A final score is the points so far, this turn's, the bonus, and what the boxes left open will bring.
So the difference between two moves splits exactly into the last three.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from ..dice import Dice
from ..events import Choice
from ..rules import Box
from ..scorecard import Scorecard
from .advisor import Advisor, End, advisor

Part = Literal["turn", "bonus", "later"]


class Outlook(NamedTuple):
    """What to expect from a move, if play for the highest average follows it."""

    choice: Choice
    turn: float
    """The points of this turn, with any extra for a joker and without the upper bonus."""
    bonus: float
    """The chance of the upper bonus."""
    final: float
    ends: Sequence[End]

    def fills(self, box: Box) -> float:
        """The chance that the turn ends in this box, even with a zero."""
        return sum(end.chance for end in self.ends if end.box is box)

    def makes(self, box: Box) -> float:
        """The chance that the last dice are what this box asks for."""
        return sum(end.chance for end in self.ends if end.card.rules.scores(end.dice)[box])

    def points_in(self, box: Box) -> float:
        return sum(end.chance * (end.card[box] or 0) for end in self.ends if end.box is box)


class Comparison(NamedTuple):
    card: Scorecard
    chosen: Outlook
    best: Outlook

    @property
    def cost(self) -> float:
        return max(0.0, self.best.final - self.chosen.final)

    @property
    def parts(self) -> dict[Part, float]:
        """What the best move gains in each part. They add up to the cost."""
        turn = self.best.turn - self.chosen.turn
        bonus = (self.best.bonus - self.chosen.bonus) * self.card.rules.bonus
        return {"turn": turn, "bonus": bonus, "later": self.cost - turn - bonus}

    @property
    def largest_part(self) -> Part:
        return max(self.parts, key=self.parts.__getitem__)

    @property
    def box_made(self) -> Box | None:
        """The lower box, if there is one, that explains most of the gain in this turn."""
        _, chosen, best = self
        gains = {
            box: best.points_in(box) - chosen.points_in(box)
            for box in self.card.open_boxes
            if not (box.face or box.always_scores) and best.makes(box) >= chosen.makes(box) + 0.01
        }
        return _explaining(gains, self.parts["turn"])

    @property
    def box_spent(self) -> Box | None:
        """A valuable box that the chosen move fills more often, if that explains the later loss."""
        return self._box_that_explains_later_turns(self.chosen, self.best, sign=1)

    @property
    def box_shed(self) -> Box | None:
        """A poor box that the best move fills more often, if that explains the later gain."""
        return self._box_that_explains_later_turns(self.best, self.chosen, sign=-1)

    def _box_that_explains_later_turns(self, one: Outlook, other: Outlook, sign: int) -> Box | None:
        worth = {box: _worth_when_open(self.card, box) for box in self.card.open_boxes}
        usual = sum(other.fills(box) * worth[box] for box in worth)
        shares = {
            box: sign * more_often * (worth[box] - usual)
            for box in worth
            if (more_often := one.fills(box) - other.fills(box)) >= 0.01
        }
        return _explaining(shares, self.parts["later"])


def outlook(
    coach: Advisor, card: Scorecard, dice: Dice, rolls_left: int, choice: Choice
) -> Outlook:
    ends, cards = (
        coach.turn_ends(card, dice, rolls_left, choice),
        defaultdict[Scorecard, float](float),
    )
    for end in ends:
        cards[end.card] += end.chance

    def mean(of: Callable[[Scorecard], float]) -> float:
        return sum(chance * of(after) for after, chance in cards.items())

    turn = mean(lambda after: after.total - after.bonus) - (card.total - card.bonus)
    return Outlook(choice, turn, min(1.0, mean(coach.bonus_chance)), mean(coach.expected), ends)


def compare(card: Scorecard, dice: Dice, rolls_left: int, chosen: Choice) -> Comparison:
    """With the move that has the highest average."""
    coach = advisor(card.rules)
    moves = chosen, coach.options(card, dice, rolls_left)[0].choice
    return Comparison(card, *(outlook(coach, card, dice, rolls_left, move) for move in moves))


def _explaining(shares: Mapping[Box, float], whole: float) -> Box | None:
    box = max(shares, key=shares.__getitem__, default=None)
    return box if box and shares[box] >= whole / 2 else None


def _worth_when_open(card: Scorecard, box: Box) -> float:
    """What a zero in it would cost, the bonus aside."""
    coach = advisor(card.rules)
    points = (0 if other is box else card[other] for other in card.rules.boxes)
    zeroed = replace(card, points=tuple(points))
    bonus = card.rules.bonus * (coach.bonus_chance(card) - coach.bonus_chance(zeroed))
    return coach.expected(card) - coach.expected(zeroed) - bonus
