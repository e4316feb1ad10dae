"""`yahtzee duel`: a duel between two strategies."""

import json
from argparse import Namespace
from random import Random

from ..dice import roller
from ..duel.hands import GAMES, LEVELS, STRATEGY, Terms
from ..duel.series import Duel
from ..duel.sheet import Try
from ..duel.strategies import Strategy
from ..errors import BadInput
from ..text import printable
from . import own_strategy, typed, words

_LONGEST_NAME = 32


def register(commands: typed.Commands) -> None:
    parser = commands.add_parser("duel", help="play out a duel between two strategies")
    parser.add_argument("names", nargs="*", metavar="NAME", help="the two players")
    parser.add_argument("--level", type=str.lower, choices=LEVELS, default=STRATEGY.name)
    parser.add_argument("--games", type=int, default=GAMES, metavar="N", help="1 to 100,000")
    parser.add_argument(
        "--strategy",
        nargs=2,
        default=[Strategy.BEST] * 2,
        metavar=("A", "B"),
        help=f"each of {own_strategy.HELP}; default: best",
    )
    parser.add_argument("--summary", action="store_true", help="leave out the single games")
    typed.add_seed(parser)
    typed.add_duel_dice(parser)
    parser.set_defaults(run=duel)


def duel(arguments: Namespace) -> None:
    terms = Terms(LEVELS[arguments.level], arguments.games, arguments.sides, arguments.dice)
    chosen = list(map(own_strategy.strategy, arguments.strategy))
    names = _names(arguments.names)
    result = Duel.between(terms, chosen, roller(Random(arguments.seed)))
    if arguments.json:
        print(json.dumps(_as_json(result, arguments.summary)))
        return
    if not arguments.summary:
        _print_games(result, names)
    _print_totals(result, names)


def _names(typed_names: list[str]) -> list[str]:
    names = [printable(name) for name in typed_names] or ["Player 1", "Player 2"]
    if len(names) != 2:
        raise BadInput(f"a duel takes two names or none, not {len(names)}")
    if not all(0 < len(name) <= _LONGEST_NAME for name in names):
        raise BadInput(f"a name must be from 1 to {_LONGEST_NAME} characters")
    if names[0] == names[1]:
        raise BadInput("the two names must differ")
    return names


def _as_json(duel: Duel, summary: bool) -> dict[str, object]:
    totals = {
        "totals": [sheet.total for sheet in duel.sheets],
        "wins": duel.wins,
        "ties": duel.ties,
    }
    games = (
        [{"dice": kept.dice, "tries": kept.number, "points": kept.points} for kept in game]
        for game in duel.games
    )
    return {**totals} if summary else {"games": list(games), **totals}


def _print_games(duel: Duel, names: list[str]) -> None:
    for number, (first, second) in enumerate(duel.games, start=1):
        winner = names[second.points > first.points]
        print(f"Game {number}: {'tie' if first.points == second.points else f'{winner} wins'}")
        for name, kept in zip(names, (first, second), strict=True):
            print(f"  {_try_line(kept, duel.terms)}  {name}")
    print()


def _print_totals(duel: Duel, names: list[str]) -> None:
    for name, sheet, wins in zip(names, duel.sheets, duel.wins, strict=True):
        points, games = words.count(sheet.total, "point"), words.count(wins, "game")
        print(f"{name}: {points}, {games} won")
    print(f"Ties: {duel.ties:,}")
    print("The duel is a draw." if duel.winner is None else f"{names[duel.winner]} takes the duel.")


def _try_line(kept: Try, terms: Terms) -> str:
    dice = " ".join(f"{die:>{len(str(terms.sides))}}" for die in kept.dice)
    tries = f"  try {kept.number}" if terms.level.tries > 1 else ""
    return f"{dice}  {words.hand(kept.hand.name):<15}{tries}  {kept.points:>2}"
