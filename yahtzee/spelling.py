"""Dice and the names of boxes as people write them, in the terminal and in the library alike."""

import re
from collections.abc import Iterable

from .dice import FACES, Dice, digits
from .errors import BadInput
from .paper import copy_card
from .rules import Box, Rules
from .scorecard import Scorecard

_SEPARATORS = re.compile(r"""[\s,;"'()\[\]]|(?<=\d)-(?=\d)""")
_UPPER_BONUS, _YAHTZEE_BONUS = "upper_bonus", "yahtzee_bonus"
_BONUSES = {"yahtzeebonus": _YAHTZEE_BONUS, "upperbonus": _UPPER_BONUS, "bonus": _UPPER_BONUS}


def dice(text: str) -> Dice:
    """Any number of them, such as `12335`, `1 2 3` or `4,4`."""
    faces = _SEPARATORS.sub("", text)
    for face in faces:
        if face not in digits(FACES):
            raise BadInput(f"{face!r} is not a die: each is a digit from 1 to 6")
    return tuple(map(int, faces))


def duel_dice(text: str) -> Dice:
    """Numbers with something between them, or else a digit for each die."""
    parts = _SEPARATORS.sub(" ", text).split()
    faces = []
    for part in parts if len(parts) > 1 else "".join(parts):
        try:
            faces.append(int(part))
        except ValueError:
            raise BadInput(f"{part!r} is not a die") from None
    return tuple(faces)


def box(name: str, rules: Rules) -> Box:
    """By its key or its title, in any case and with any separators."""
    boxes = {_letters(spelt): each for each in rules.boxes for spelt in (each.key, each.title)}
    if "aces" in boxes:
        boxes["ones"] = boxes["aces"]
    if _letters(name) not in boxes:
        raise BadInput(f"there is no box {name.strip()!r}; the boxes are {', '.join(rules.by_key)}")
    return boxes[_letters(name)]


def key(name: str, rules: Rules) -> str:
    """That of a box, or of one of the two bonuses."""
    return _BONUSES.get(_letters(name)) or box(name, rules).key


def card(entries: Iterable[tuple[str, int]], rules: Rules) -> Scorecard:
    """From the name and the points of each filled box or bonus."""
    written: dict[str, int] = {}
    for name, points in entries:
        if (known_as := key(name, rules)) in written:
            raise BadInput(f"{known_as} is given twice")
        written[known_as] = points
    upper_bonus, bonus = written.pop(_UPPER_BONUS, None), written.pop(_YAHTZEE_BONUS, 0)
    copied = copy_card(rules, {rules.by_key[each]: p for each, p in written.items()}, bonus)
    if upper_bonus not in (None, copied.bonus):
        raise BadInput(
            f"with {copied.upper} in the upper boxes the bonus is {copied.bonus}, not {upper_bonus}"
        )
    return copied


def _letters(name: str) -> str:
    return re.sub(r"[\s_-]", "", name).lower()
