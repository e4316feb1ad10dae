"""`yahtzee hint` and `yahtzee solve`. The solver is imported late, because it imports numpy."""

import json
from argparse import Namespace

from ..errors import BadInput
from ..rules import Box
from ..rulesets import OFFICIAL, RULES
from . import typed, words

_SHOWN = 8


def register(commands: typed.Commands) -> None:
    parser = commands.add_parser(
        "hint",
        help="find the best move at a real table",
        usage="%(prog)s DICE --rolls-left N [--scored BOX=POINTS ...] [--rules R] [--json]",
    )
    parser.add_argument("dice", nargs="+", metavar="DICE", help="such as 11666")
    parser.add_argument("--rolls-left", type=int, required=True, metavar="N")
    parser.add_argument(
        "--scored",
        nargs="*",
        action="extend",
        default=[],
        metavar="BOX=POINTS",
        help="the boxes filled so far, such as fours=12 yahtzee=50 yahtzee_bonus=100",
    )
    typed.add_rules(parser, OFFICIAL)
    typed.add_json(parser)
    parser.set_defaults(run=hint)

    parser = commands.add_parser("solve", help="work out the average score of perfect play")
    typed.add_rules(parser, OFFICIAL)
    parser.set_defaults(run=solve)


def hint(arguments: Namespace) -> None:
    rules, dice = RULES[arguments.rules], typed.dice(" ".join(arguments.dice))
    card = typed.scorecard(arguments.scored, rules)
    if card.full:
        raise BadInput(f"all {card.filled} boxes are filled, so there is no move left")
    if arguments.rolls_left not in range(rules.rolls):
        raise BadInput(
            f"--rolls-left must be from 0 to {rules.rolls - 1} under the {rules.name} rules, "
            f"not {arguments.rolls_left}"
        )
    from ..solver.advisor import Advisor

    options = Advisor(card).options(card, dice, arguments.rolls_left)
    if arguments.json:
        moves = [
            ({"box": choice.key} if isinstance(choice, Box) else {"keep": choice})
            | {"expected": round(expected, 4)}
            for choice, expected in options
        ]
        print(json.dumps(moves))
        return
    print(f"{'Move, best first':<26}Expected final score")
    for choice, expected in options[:_SHOWN]:
        print(f"{words.choice(choice):<26}{expected:.2f}")


def solve(arguments: Namespace) -> None:
    from ..solver.advisor import advisor

    rules = RULES[arguments.rules]
    print(f"Perfect play under the {rules.name} rules averages {advisor(rules).average:.4f}")
