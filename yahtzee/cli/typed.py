"""Values as people type them."""

import argparse
import re
import sys
from collections.abc import Iterable
from typing import TypeAlias

from ..dice import DICE, FACES, SIDES, Dice, digits
from ..errors import BadInput
from ..paper import checked_total, copy_card
from ..rules import Rules
from ..rulesets import RULES
from ..scorecard import Rival, Scorecard

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"

_SEPARATORS = re.compile(r"""[\s,;"'()\[\]]|(?<=\d)-(?=\d)""")
_LONGEST_LINE = 1000
_UPPER_BONUS, _YAHTZEE_BONUS = "upper_bonus", "yahtzee_bonus"


def add_rules(parser: argparse._ActionsContainer, default: Rules) -> None:
    parser.add_argument(
        "--rules", type=str.lower, choices=RULES, default=default.name, help="default: %(default)s"
    )


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def add_seed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same dice")


def add_duel_dice(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--sides", type=int, default=SIDES, metavar="N", help="2 to 20")
    parser.add_argument("--dice", type=int, default=DICE, metavar="N", help="2 to 10")
    add_json(parser)


def line() -> str:
    """The next line of standard input, or nothing at its end."""
    if len(text := sys.stdin.readline(_LONGEST_LINE + 1)) > _LONGEST_LINE:
        raise BadInput(f"a line of input takes at most {_LONGEST_LINE:,} characters")
    return text


def number(text: str) -> int | None:
    try:
        return int(text)
    except ValueError:
        return None


def dice(text: str) -> Dice:
    faces = _SEPARATORS.sub("", text)
    for face in faces:
        if face not in digits(FACES):
            raise BadInput(f"{face!r} is not a die: each is a digit from 1 to 6")
    if len(faces) != DICE:
        raise BadInput(f"a roll is {DICE} dice, not {len(faces)}")
    return tuple(map(int, faces))


def duel_dice(text: str) -> Dice:
    """Numbers with something between them, or else a digit for each die."""
    parts = _SEPARATORS.sub(" ", text).split()
    faces = []
    for part in parts if len(parts) > 1 else "".join(parts):
        if (face := number(part)) is None:
            raise BadInput(f"{part!r} is not a die")
        faces.append(face)
    return tuple(faces)


def scorecard(entries: Iterable[str], rules: Rules) -> Scorecard:
    """A card from entries such as `fours=12`, `Full House = 25` or `yahtzee_bonus=100`."""
    text = " ".join(entries)
    entry = re.compile(r"([^=,;]+)=\s*([^\s,;]+)")
    if stray := entry.sub("", text).strip(" ,;\t\r\n"):
        raise BadInput(f"write each filled box as BOX=POINTS, such as fours=12, not {stray!r}")
    written: dict[str, int] = {}
    for name, value in entry.findall(text):
        key, points = _key(name, rules), number(value)
        if points is None:
            raise BadInput(f"the points for {key} must be a whole number, not {value!r}")
        if key in written:
            raise BadInput(f"{key} is given twice")
        written[key] = points
    upper_bonus, bonus = written.pop(_UPPER_BONUS, None), written.pop(_YAHTZEE_BONUS, 0)
    card = copy_card(rules, {rules.by_key[key]: p for key, p in written.items()}, bonus)
    if upper_bonus not in (None, card.bonus):
        raise BadInput(
            f"with {card.upper} in the upper boxes the bonus is {card.bonus}, not {upper_bonus}"
        )
    return card


def rival(entries: Iterable[str], rules: Rules) -> Rival:
    """A card, or a lone number for the total of one that is finished."""
    text = " ".join(entries)
    try:
        total = number(text.strip(" ,;"))
        return scorecard([text], rules) if total is None else checked_total(rules, total)
    except BadInput as fault:
        raise BadInput(f"in --rival, {fault}") from None


def _key(name: str, rules: Rules) -> str:
    keys = {_letters(typed): box.key for box in rules.boxes for typed in (box.key, box.title)}
    if "aces" in keys:
        keys["ones"] = "aces"
    keys |= {"yahtzeebonus": _YAHTZEE_BONUS, "upperbonus": _UPPER_BONUS, "bonus": _UPPER_BONUS}
    if _letters(name) not in keys:
        boxes = ", ".join(box.key for box in rules.boxes)
        raise BadInput(f"there is no box {name.strip()!r}; the boxes are {boxes}")
    return keys[_letters(name)]


def _letters(name: str) -> str:
    return re.sub(r"[\s_-]", "", name).lower()
