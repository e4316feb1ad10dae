"""`yahtzee score`: what a roll is worth in each box."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator

from ..dice import Dice, digits
from ..errors import BadInput
from ..scoring import BOXES, Box, scores
from . import typed


def register(commands: typed.Commands) -> None:
    parser = commands.add_parser("score", help="show the 13 scores of a roll")
    parser.add_argument(
        "dice", nargs="*", metavar="DICE", help="such as 12335; default: a roll a line from stdin"
    )
    typed.add_json(parser)
    parser.set_defaults(run=run)


def run(arguments: Namespace) -> None:
    rolls = [typed.dice(" ".join(arguments.dice))] if arguments.dice else _rolls_from_stdin()
    for index, dice in enumerate(rolls):
        points = scores(dice)
        if arguments.json:
            print(json.dumps({box.key: points[box] for box in BOXES}), flush=True)
        else:
            print(f"\nDice: {digits(dice)}" if index else f"Dice: {digits(dice)}")
            print(*(box_line(box, points[box]) for box in BOXES), sep="\n", flush=True)


def box_line(box: Box, points: int | None) -> str:
    return f"{box.number:>2}. {box.title:<15}{points:>3}"


def _rolls_from_stdin() -> Iterator[Dice]:
    for number, line in enumerate(sys.stdin, start=1):
        if line.strip():
            try:
                yield typed.dice(line)
            except BadInput as fault:
                raise BadInput(f"line {number}: {fault}") from None
