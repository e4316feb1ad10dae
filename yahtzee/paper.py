"""A scorecard copied from paper, refused if no game could have produced it."""

from collections.abc import Mapping

from .dice import FACES, FIVE_ALIKE, ROLLS
from .errors import BadInput
from .rules import Box, Rules
from .scorecard import Scorecard


def copy_card(rules: Rules, points: Mapping[Box, int], yahtzee_bonus: int = 0) -> Scorecard:
    for box, value in points.items():
        possible = sorted({rules.scores(roll)[box] for roll in ROLLS})
        if value not in possible:
            raise BadInput(f"{box.title} cannot hold {value}, only {_listed(possible)}")
    if yahtzee_bonus:
        _check_yahtzee_bonus(rules, points, yahtzee_bonus)
    return Scorecard(rules, tuple(points.get(box) for box in rules.boxes), yahtzee_bonus)


def checked_total(rules: Rules, total: int) -> int:
    """A finished card's total, refused if it is beyond the best score in every box."""
    most = rules.bonus + sum(max(map(box.points, ROLLS)) for box in rules.boxes)
    most += rules.joker.extra * (len(rules.boxes) - 1) if rules.joker else 0
    if total not in range(most + 1):
        raise BadInput(f"a total under the {rules.name} rules is from 0 to {most}, not {total!r}")
    return int(total)


def _listed(values: list[int]) -> str:
    scores = [value for value in values if value]
    if len(scores) > len(FACES) and scores == list(range(scores[0], scores[-1] + 1)):
        return f"{'0 or ' if 0 in values else ''}{scores[0]} to {scores[-1]}"
    return f"{', '.join(map(str, values[:-1]))} or {values[-1]}"


def _check_yahtzee_bonus(rules: Rules, points: Mapping[Box, int], bonus: int) -> None:
    joker, own_box = rules.joker, rules.five_alike
    if not (joker and own_box):
        raise BadInput(f"the {rules.name} rules have no Yahtzee bonus")
    if not points.get(own_box):
        raise BadInput(
            f"a Yahtzee bonus needs {own_box.points(ROLLS[0])} in the {own_box.title} box"
        )
    if bonus < 0 or bonus % joker.extra:
        raise BadInput(
            f"the Yahtzee bonus comes in steps of {joker.extra}, so it cannot be {bonus}"
        )
    from_jokers = set()
    for roll in FIVE_ALIKE:
        for placement in joker.placements(roll):
            from_jokers |= {
                box for box, value in placement.points.items() if points.get(box) == value
            }
            if not placement.points.keys() <= points.keys():
                break  # It still has an open box, so no joker has gone further.
    could_be = len(from_jokers - {own_box})
    if bonus > could_be * joker.extra:
        raise BadInput(
            f"a Yahtzee bonus of {bonus} is too much: "
            f"{could_be} of the other boxes could have come from five alike"
        )
