"""`yahtzee score`: what a roll is worth in each box, or as a hand in the duel."""

import json
from argparse import Namespace

from .. import spelling
from ..api import score_hand
from ..dice import digits
from ..duel.hands import LEVELS
from ..errors import BadInput
from ..rulesets import OFFICIAL, RULES
from . import typed, words


def register(commands: typed.Commands) -> None:
    parser = commands.add_parser("score", help="show a roll's score in every box")
    parser.add_argument(
        "dice", nargs="*", metavar="DICE", help="such as 12335; default: a roll a line from stdin"
    )
    either = parser.add_mutually_exclusive_group()
    typed.add_rules(either, OFFICIAL)
    either.add_argument("--level", type=str.lower, choices=LEVELS, help="score it as a duel's hand")
    typed.add_json(parser)
    parser.set_defaults(run=run)


def run(arguments: Namespace) -> None:
    report = _hand if arguments.level else _boxes
    if arguments.dice:
        print(report(" ".join(arguments.dice), arguments))
        return
    gap = ""
    for number, line in enumerate(iter(typed.line, ""), start=1):
        if line.strip():
            try:
                print(gap + report(line, arguments), flush=True)
            except BadInput as fault:
                raise BadInput(f"line {number}: {fault}") from None
            gap = "" if arguments.json or arguments.level else "\n"


def _boxes(text: str, arguments: Namespace) -> str:
    rules, dice = RULES[arguments.rules], typed.dice(text)
    scores = rules.scores(dice).items()
    if arguments.json:
        return json.dumps({box.key: points for box, points in scores})
    return "\n".join(
        [f"Dice: {digits(dice)}", *(words.box_line(rules, *score) for score in scores)]
    )


def _hand(text: str, arguments: Namespace) -> str:
    hand, points = score_hand(spelling.duel_dice(text), arguments.level)
    if arguments.json:
        return json.dumps({"hand": hand, "points": points})
    return f"{words.hand(hand)}: {words.count(points, 'point')}"
