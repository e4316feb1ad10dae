"""Values as people type them."""

import argparse
import re
import sys
from collections.abc import Iterable
from typing import TypeAlias

from .. import spelling
from ..dice import DICE, SIDES, Dice
from ..errors import BadInput
from ..paper import checked_total
from ..rules import Rules
from ..rulesets import RULES
from ..scorecard import Rival, Scorecard

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"
_ParserOrGroup: TypeAlias = "argparse._ActionsContainer"

_LONGEST_LINE = 1000


def add_rules(parser: _ParserOrGroup, default: Rules) -> None:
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
    return within_limit(sys.stdin.readline(_LONGEST_LINE + 1))


def within_limit(text: str) -> str:
    if len(text) > _LONGEST_LINE:
        raise BadInput(f"a line of input takes at most {_LONGEST_LINE:,} characters")
    return text


def number(text: str) -> int | None:
    try:
        return int(text)
    except ValueError:
        return None


def dice(text: str) -> Dice:
    faces = spelling.dice(text)
    if len(faces) != DICE:
        raise BadInput(f"a roll is {DICE} dice, not {len(faces)}")
    return faces


def scorecard(entries: Iterable[str], rules: Rules) -> Scorecard:
    """A card from entries such as `fours=12`, `Full House = 25` or `yahtzee_bonus=100`."""
    text = " ".join(entries)
    entry = re.compile(r"([^=,;]+)=\s*([^\s,;]+)")
    if stray := entry.sub("", text).strip(" ,;\t\r\n"):
        raise BadInput(f"write each filled box as BOX=POINTS, such as fours=12, not {stray!r}")
    written = []
    for name, value in entry.findall(text):
        key, points = spelling.key(name, rules), number(value)
        if points is None:
            raise BadInput(f"the points for {key} must be a whole number, not {value!r}")
        written.append((key, points))
    return spelling.card(written, rules)


def rival(entries: Iterable[str], rules: Rules) -> Rival:
    """A card, or a lone number for the total of one that is finished."""
    text = " ".join(entries)
    try:
        total = number(text.strip(" ,;"))
        return scorecard([text], rules) if total is None else checked_total(rules, total)
    except BadInput as fault:
        raise BadInput(f"in --rival, {fault}") from None
