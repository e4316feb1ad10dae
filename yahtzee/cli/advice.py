"""`yahtzee hint` and `yahtzee solve`. The solver is imported late, because it imports numpy."""

import json
import sys
from argparse import Namespace
from functools import cache

from ..errors import BadInput
from ..rules import Box
from ..rulesets import OFFICIAL, RULES
from ..scorecard import END_GAME
from . import typed, words

_SHOWN = 8


def register(commands: typed.Commands) -> None:
    parser = commands.add_parser(
        "hint",
        help="find the best move at a real table",
        usage="%(prog)s DICE --rolls-left N [--scored BOX=POINTS ...] [--rival BOX=POINTS ...] "
        "[--rules R] [--json]",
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
    parser.add_argument(
        "--rival",
        nargs="*",
        action="append",
        default=[],
        metavar="BOX=POINTS",
        help="once for each rival: their filled boxes or, if they have finished, their total",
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
    rivals = [typed.rival(entries, rules) for entries in arguments.rival]
    if rivals and not card.is_in_end_game(rivals):
        print(
            f"Ranked by points: playing to win starts with {END_GAME} boxes left on each card.",
            file=sys.stderr if arguments.json else sys.stdout,
        )
    from ..solver.advisor import Advisor
    from ..solver.reasons import outlook
    from ..solver.winning import ranked

    solved = cache(Advisor)  # Only what can follow from these cards is solved.
    moves = ranked(card, dice, arguments.rolls_left, rivals, solved)
    if arguments.json:
        listed = []
        for choice, expected, win in moves:
            bonus = outlook(solved(card), card, dice, arguments.rolls_left, choice).bonus
            figures = {"expected": expected, "bonus": bonus, "win": win}
            listed.append(
                ({"box": choice.key} if isinstance(choice, Box) else {"keep": choice})
                | {name: round(value, 4) for name, value in figures.items() if value is not None}
            )
        print(json.dumps(listed))
        return
    heading = "" if moves[0].win is None else f"{'Chance to win':<15}"
    print(f"{'Move, best first':<26}{heading}Expected final score")
    for move in moves[:_SHOWN]:
        _, sign, share = move.win_as_shown
        chance = "" if move.win is None else f"{sign}{share:.1%}".ljust(15)
        print(f"{words.choice(move.choice):<26}{chance}{move.expected:.2f}")


def solve(arguments: Namespace) -> None:
    from ..solver.advisor import advisor

    rules = RULES[arguments.rules]
    print(f"Perfect play under the {rules.name} rules averages {advisor(rules).average:.4f}")
