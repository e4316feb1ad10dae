"""One player's boxes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from .dice import DICE, Dice
from .errors import BoxTaken, JokerForbids
from .rules import Box, Placement, Rules

END_GAME = 3
"""With at most this many boxes left on every card, the chance to win is worked out."""


@dataclass(frozen=True, slots=True)
class Scorecard:
    rules: Rules
    points: tuple[int | None, ...]
    """In the order of the rules' boxes. None is an open box."""
    yahtzee_bonus: int = 0
    """What jokers have earned."""

    @classmethod
    def blank(cls, rules: Rules) -> Self:
        return cls(rules, (None,) * len(rules.boxes))

    def __getitem__(self, box: Box) -> int | None:
        return self.points[self.rules.boxes.index(box)]

    @property
    def open_boxes(self) -> list[Box]:
        return [box for box, p in zip(self.rules.boxes, self.points, strict=True) if p is None]

    @property
    def filled(self) -> int:
        return len(self.points) - self.points.count(None)

    @property
    def full(self) -> bool:
        return None not in self.points

    @property
    def upper(self) -> int:
        return sum(
            p for box, p in zip(self.rules.boxes, self.points, strict=True) if p and box.face
        )

    @property
    def bonus(self) -> int:
        return self.rules.bonus if self.upper >= self.rules.bonus_at else 0

    @property
    def pace(self) -> int:
        """Points ahead of the same number of dice in each upper box that just makes the bonus."""
        faces = sum(box.face for box in self.rules.upper)
        filled = faces - sum(box.face for box in self.open_boxes)
        return self.upper - round(self.rules.bonus_at * filled / faces)

    @property
    def bonus_possible(self) -> bool:
        return self.upper + DICE * sum(box.face for box in self.open_boxes) >= self.rules.bonus_at

    @property
    def has_yahtzee(self) -> bool:
        return bool(self.rules.five_alike and self[self.rules.five_alike])

    @property
    def joker_extra(self) -> int:
        """What a joker would earn now."""
        return self.rules.joker.extra if self.rules.joker and self.has_yahtzee else 0

    @property
    def yahtzees(self) -> int:
        """Those that were paid for: the one in the box, and each joker that earned an extra."""
        return self.has_yahtzee + (self.yahtzee_bonus and self.yahtzee_bonus // self.joker_extra)

    @property
    def total(self) -> int:
        return sum(filter(None, self.points)) + self.bonus + self.yahtzee_bonus

    def is_in_end_game(self, rivals: Sequence["Rival"]) -> bool:
        cards = (self, *(rival for rival in rivals if not isinstance(rival, int)))
        return bool(rivals) and all(card.points.count(None) <= END_GAME for card in cards)

    def joker(self, dice: Dice) -> Placement | None:
        """Where these dice have to go, if they are a joker."""
        joker, open_boxes = self.rules.joker, self.open_boxes
        if not joker or len(set(dice)) > 1 or self.rules.five_alike in open_boxes:
            return None
        for points, reason in joker.placements(dice):
            if allowed := {box: points[box] for box in open_boxes if box in points}:
                return Placement(allowed, reason)
        return None

    def offers(self, dice: Dice) -> Mapping[Box, int]:
        """The boxes that may take these dice, with their points."""
        if joker := self.joker(dice):
            return joker.points
        scores = self.rules.scores(dice)
        return {box: scores[box] for box in self.open_boxes}

    def scored(self, box: Box, dice: Dice) -> Self:
        index, offers = self.rules.boxes.index(box), self.offers(dice)
        if self.points[index] is not None:
            raise BoxTaken
        if box not in offers:
            raise JokerForbids
        earned = self.joker_extra if self.joker(dice) else 0
        points = (*self.points[:index], offers[box], *self.points[index + 1 :])
        return type(self)(self.rules, points, self.yahtzee_bonus + earned)


Rival = Scorecard | int
"""Someone to beat: their card, or the total with which they have finished."""
