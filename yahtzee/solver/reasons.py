"""Why one move has a higher average than another: the kind of mistake, and the facts behind it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import NamedTuple

from ..dice import FACES, Dice
from ..events import Choice
from ..rules import Box
from ..scorecard import Scorecard
from .advisor import Advisor, End, advisor
from .goals import Alike, FiveAlikeJoker, Goal, chance_of, is_all_that_dice_show, is_made, rolls_of

_SAME = 1e-3
"""Expected scores this close are equal. The solver's table is not more exact."""
_LIKELIER_BY = 0.05
"""A smaller difference between two chances is not given as a reason."""
_MOST = 0.501
_KEEPS_TO_ITS_PLAN = 0.75
"""Perfect play goes for a hand if it makes it at least this share as often as it could."""


class Habit(Enum):
    """The kinds of mistake."""

    NEGLECTING_THE_BONUS = auto()
    OVERLOOKING_POINTS = auto()
    ZEROING_THE_WRONG_BOX = auto()
    SPENDING_THE_WRONG_BOX = auto()
    STOPPING_EARLY = auto()
    PASSING_UP_A_SURE_SCORE = auto()
    MISSING_A_STRAIGHT = auto()
    KEEPING_THE_WRONG_DICE = auto()


class Outlook(NamedTuple):
    """What to expect from a move, if play for the highest average follows it."""

    choice: Choice
    bonus: float
    """The chance of the upper bonus."""
    final: float
    ends: Sequence[End]

    def weigh(self, goal: Goal) -> tuple[float, float]:
        """The chance that the turn ends with this hand, and those ends' part of the final score."""
        rolls = rolls_of(goal)
        ends = [end for end in self.ends if end.dice in rolls]
        return sum(end.chance for end in ends), sum(end.chance * end.expected for end in ends)

    def scores_with(self, goal: Goal) -> dict[Box, float]:
        """The boxes in which this hand scores points, each with its share of the hand's ends."""
        ends = [end for end in self.ends if end.dice in rolls_of(goal)]
        total, shares = sum(end.chance for end in ends), defaultdict[Box, float](float)
        for end in ends:
            if end.card[end.box]:
                shares[end.box] += end.chance / total
        return shares

    def usual_box(self, goal: Goal) -> Box | None:
        """The box, if any, in which this hand scores more often than not."""
        return next((box for box, share in self.scores_with(goal).items() if share > _MOST), None)

    def uses(self, goal: Goal) -> bool:
        """Whether the hand mostly scores and, if it is named after a box, does so there."""
        if isinstance(goal, Box):
            return self.usual_box(goal) is goal
        return sum(self.scores_with(goal).values()) > _MOST

    def ends_above(self, other: "Outlook") -> float:
        """The chance that the turn ends with a higher final score to expect than the other's."""
        return sum(end.chance for end in self.ends if end.expected > other.final + _SAME)

    def ends_below(self, other: "Outlook") -> float:
        return sum(end.chance for end in self.ends if end.expected < other.final - _SAME)


@dataclass(frozen=True)
class Comparison:
    card: Scorecard
    dice: Dice
    rolls_left: int
    worse: Outlook
    better: Outlook

    @property
    def cost(self) -> float:
        return self.better.final - self.worse.final

    @property
    def kind(self) -> Habit:
        """Which fact explains the cost."""
        worse, better = self.worse.choice, self.better.choice
        if not isinstance(worse, Box):
            if isinstance(better, Box):
                return Habit.PASSING_UP_A_SURE_SCORE
            if isinstance(self.goal, Box) and self.goal.key.endswith("straight"):
                return Habit.MISSING_A_STRAIGHT
            return Habit.KEEPING_THE_WRONG_DICE
        if not isinstance(better, Box):
            return Habit.NEGLECTING_THE_BONUS if self._is_about_the_bonus else Habit.STOPPING_EARLY
        offers = self.card.offers(self.dice)
        more_now = offers[better] - offers[worse]
        if self._is_about_the_bonus and (better.face or self._cost_in_bonus >= more_now):
            return Habit.NEGLECTING_THE_BONUS
        if more_now >= self.cost / 2:
            return Habit.OVERLOOKING_POINTS
        if offers[better] == offers[worse] == 0:
            return Habit.ZEROING_THE_WRONG_BOX
        return Habit.SPENDING_THE_WRONG_BOX

    @property
    def habit(self) -> Habit:
        """A wrong hold is explained by its hand, and can still count as neglecting the bonus."""
        is_hold = not isinstance(self.worse.choice, Box)
        return Habit.NEGLECTING_THE_BONUS if is_hold and self._is_about_the_bonus else self.kind

    @cached_property
    def goal(self) -> Goal | None:
        """The hand, if any, that the better move makes more often and that explains half the cost.

        It has to be likelier both in perfect play, which may change its plan after a roll, and for
        a player who goes for it.
        """
        gains: dict[Goal, float] = {}
        for goal in self._hands_to_name():
            often, worth = self.better.weigh(goal)
            seldom, worth_to_worse = self.worse.weigh(goal)
            if often - seldom < _LIKELIER_BY:
                continue
            # The gain is the part of the cost that this hand explains. It is measured against the
            # final score that the worse move can expect on the turns when it misses the hand.
            on_a_miss = (self.worse.final - worth_to_worse) / (1 - seldom)
            gain = worth - worth_to_worse - (often - seldom) * on_a_miss
            if gain >= self.cost / 2 and self._is_worth_going_for(goal, often):
                gains[goal] = round(gain, 6)
        return max(gains, key=lambda goal: (self._preference(goal), gains[goal]), default=None)

    @property
    def better_box(self) -> Box | None:
        """The best box for these dice as they lie, if that beats the worse move."""
        box, expected = advisor(self.card.rules).options(self.card, self.dice, rolls_left=0)[0]
        return box if isinstance(box, Box) and expected > self.worse.final + _SAME else None

    def is_held(self, goal: Goal) -> bool:
        """Whether the dice that the better move keeps, or scores, are this hand already."""
        return is_made(goal, self._kept_by(self.better))

    def chance_of(self, goal: Goal, move: Outlook) -> float:
        """If the player goes for this hand, and the dice that the move keeps stay held."""
        if isinstance(move.choice, Box):
            return float(self.dice in rolls_of(goal))
        return chance_of(goal, move.choice, self.rolls_left)

    def _preference(self, goal: Goal) -> tuple[bool, bool]:
        """A hand that is still to be made comes first, then dice held for an open upper box."""
        faces = {box.face for box in self.card.open_boxes}
        is_held = self.is_held(goal)
        return not is_held, is_held and isinstance(goal, Alike) and goal.face in faces

    def _is_worth_going_for(self, goal: Goal, in_perfect_play: float) -> bool:
        """Whether perfect play mostly does so, and the better move then makes it more often."""
        high, low = self.chance_of(goal, self.better), self.chance_of(goal, self.worse)
        is_its_plan = in_perfect_play >= _KEEPS_TO_ITS_PLAN * high and self.better.uses(goal)
        return is_its_plan and high - low >= _LIKELIER_BY

    def _kept_by(self, move: Outlook) -> Dice:
        return self.dice if isinstance(move.choice, Box) else move.choice

    def _hands_to_name(self) -> Iterator[Goal]:
        """Not one that the worse move holds, nor a held one that is less than the dice show."""
        card, rules = self.card, self.card.rules
        hands: list[Goal] = [box for box in card.open_boxes if not (box.face or box.always_scores)]
        if rules.joker and rules.five_alike not in card.open_boxes:
            hands.append(FiveAlikeJoker(card.joker_extra))
        faces = sorted(set(self._kept_by(self.better))) or FACES
        hands += [Alike(count, face) for face in faces for count in (2, 3, 4)]
        for hand in hands:
            is_understated = self.is_held(hand) and not is_all_that_dice_show(
                hand, self.dice, rules
            )
            if not (is_understated or is_made(hand, self._kept_by(self.worse))):
                yield hand

    @property
    def _cost_in_bonus(self) -> float:
        return (self.better.bonus - self.worse.bonus) * self.card.rules.bonus

    @property
    def _is_about_the_bonus(self) -> bool:
        is_notable = self.better.bonus - self.worse.bonus >= _LIKELIER_BY
        return is_notable and self._cost_in_bonus > self.cost / 2


def outlook(
    coach: Advisor, card: Scorecard, dice: Dice, rolls_left: int, choice: Choice
) -> Outlook:
    ends = coach.turn_ends(card, tuple(sorted(dice)), rolls_left, choice)
    cards = defaultdict[Scorecard, float](float)
    for end in ends:
        cards[end.card] += end.chance
    bonus = sum(chance * coach.bonus_chance(after) for after, chance in cards.items())
    final = sum(end.chance * end.expected for end in ends)
    return Outlook(choice, min(1.0, bonus), final, ends)


@lru_cache(maxsize=8)  # One page of a review, or one answer in practice, asks more than once.
def compare(
    card: Scorecard, dice: Dice, rolls_left: int, worse: Choice, better: Choice
) -> Comparison:
    coach = advisor(card.rules)
    outlooks = (outlook(coach, card, dice, rolls_left, move) for move in (worse, better))
    return Comparison(card, tuple(sorted(dice)), rolls_left, *outlooks)
