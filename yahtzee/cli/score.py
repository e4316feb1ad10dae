"""`yahtzee score`: what a roll is worth in each box."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator

from ..dice import Dice, digits
from ..errors import BadInput
from ..rulesets import OFFICIAL, RULES
from . import typed, words


def register(commands: typed.Commands) -> None:
    parser = commands.add_parser("score", help="show a roll's score in every box")
    parser.add_argument(
        "dice", nargs="*", metavar="DICE", help="such as 12335; default: a roll a line from stdin"
    )
    typed.add_rules(parser, OFFICIAL)
    typed.add_json(parser)
    parser.set_defaults(run=run)


def run(arguments: Namespace) -> None:
    rolls = [typed.dice(" ".join(arguments.dice))] if arguments.dice else _rolls_from_stdin()
    rules = RULES[arguments.rules]
    for index, dice in enumerate(rolls):
        scores = rules.scores(dice).items()
        if arguments.json:
            print(json.dumps({box.key: points for box, points in scores}), flush=True)
        else:
            print(f"\nDice: {digits(dice)}" if index else f"Dice: {digits(dice)}")
            print(*(words.box_line(rules, *score) for score in scores), sep="\n", flush=True)


def _rolls_from_stdin() -> Iterator[Dice]:
    for number, line in enumerate(sys.stdin, start=1):
        if line.strip():
            try:
                yield typed.dice(line)
            except BadInput as fault:
                raise BadInput(f"line {number}: {fault}") from None
