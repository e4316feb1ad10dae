"""`yahtzee duel` and `yahtzee strategies`."""

import json
from argparse import ArgumentParser, Namespace
from itertools import permutations
from random import Random

from ..dice import DICE, SIDES, roller
from ..duel.hands import GAMES, LEVELS, STRATEGY, Hand, Terms
from ..duel.odds import hand_counts
from ..duel.series import Duel
from ..duel.sheet import Try
from ..duel.strategies import Strategy, against, mean
from ..errors import BadInput
from ..players import Player
from ..text import printable
from . import typed, words

_LONGEST_NAME = 32


def register(commands: typed.Commands) -> None:
    parser = commands.add_parser("duel", help="play out a duel between two strategies")
    parser.add_argument("names", nargs="*", metavar="NAME", help="the two players")
    parser.add_argument("--level", type=str.lower, choices=LEVELS, default=STRATEGY.name)
    parser.add_argument("--games", type=int, default=GAMES, metavar="N", help="1 to 100,000")
    parser.add_argument(
        "--strategy",
        nargs=2,
        type=lambda name: name.lower().replace("_", "-"),
        choices=[strategy.value for strategy in Strategy],
        default=[Strategy.BEST] * 2,
        metavar=("A", "B"),
        help="each of %(choices)s; default: best",
    )
    typed.add_seed(parser)
    _add_dice(parser)
    parser.set_defaults(run=duel)

    parser = commands.add_parser("strategies", help="compare the duel's strategies exactly")
    _add_dice(parser)
    parser.set_defaults(run=strategies)


def _add_dice(parser: ArgumentParser) -> None:
    parser.add_argument("--sides", type=int, default=SIDES, metavar="N", help="2 to 20")
    parser.add_argument("--dice", type=int, default=DICE, metavar="N", help="2 to 10")
    typed.add_json(parser)


def duel(arguments: Namespace) -> None:
    terms = Terms(LEVELS[arguments.level], arguments.games, arguments.sides, arguments.dice)
    chosen = [Strategy(name) for name in arguments.strategy]
    names = _names(arguments.names)
    result = Duel.between(terms, [Player(1), Player(2)], chosen, roller(Random(arguments.seed)))
    if arguments.json:
        print(json.dumps(_as_json(result)))
    else:
        _print_duel(result, names)


def _names(typed_names: list[str]) -> list[str]:
    names = [printable(name) for name in typed_names] or ["Player 1", "Player 2"]
    if len(names) != 2:
        raise BadInput(f"a duel takes two names or none, not {len(names)}")
    if not all(0 < len(name) <= _LONGEST_NAME for name in names):
        raise BadInput(f"a name must be from 1 to {_LONGEST_NAME} characters")
    if names[0] == names[1]:
        raise BadInput("the two names must differ")
    return names


def _as_json(duel: Duel) -> dict[str, object]:
    return {
        "games": [
            [{"dice": kept.dice, "tries": kept.number, "points": kept.points} for kept in game]
            for game in duel.games
        ],
        "totals": [sheet.total for sheet in duel.sheets],
        "wins": duel.wins,
        "ties": duel.ties,
    }


def _print_duel(duel: Duel, names: list[str]) -> None:
    for number, (first, second) in enumerate(duel.games, start=1):
        winner = names[second.points > first.points]
        print(f"Game {number}: {'tie' if first.points == second.points else f'{winner} wins'}")
        for name, kept in zip(names, (first, second), strict=True):
            print(f"  {_try_line(kept, duel.terms)}  {name}")
    print()
    for name, sheet, wins in zip(names, duel.sheets, duel.wins, strict=True):
        points, games = words.count(sheet.total, "point"), words.count(wins, "game")
        print(f"{name}: {points}, {games} won")
    print(f"Ties: {duel.ties:,}")
    print("The duel is a draw." if duel.winner is None else f"{names[duel.winner]} takes the duel.")


def _try_line(kept: Try, terms: Terms) -> str:
    dice = " ".join(f"{die:>{len(str(terms.sides))}}" for die in kept.dice)
    tries = f"  try {kept.number}" if terms.level.tries > 1 else ""
    return f"{dice}  {_title(kept.hand):<15}{tries}  {kept.points:>2}"


def _title(hand: Hand) -> str:
    return hand.name.replace("_", " ").capitalize()


def strategies(arguments: Namespace) -> None:
    terms = Terms(sides=arguments.sides, dice=arguments.dice)
    if arguments.json:
        print(json.dumps({ours: _strategy_json(ours, terms) for ours in Strategy}))
        return
    print(f"{terms.dice} dice of {terms.sides} sides\n\n{'Strategy':<12}Mean points a game")
    for ours in sorted(Strategy, key=lambda strategy: -mean(strategy, terms)):
        print(f"{ours:<12}{float(mean(ours, terms)):>7.4f}")
    print(f"\n{'Strategy':<12}{'Against':<12}{'Win':>8}{'Tie':>8}{'Lose':>8}")
    for ours, theirs in permutations(Strategy, 2):
        chances = "".join(f"{float(chance):>8.2%}" for chance in against(ours, theirs, terms))
        print(f"{ours:<12}{theirs:<12}{chances}")
    print()
    for tries, hands in enumerate(_given_up(Strategy.BEST, terms), start=1):
        listed = ", ".join(_title(hand) if hand.value else "a roll worth 0" for hand in hands)
        print(
            f"After try {tries}, best {f'tries again with {listed}' if hands else 'always keeps'}"
        )


def _strategy_json(ours: Strategy, terms: Terms) -> dict[str, object]:
    return {
        "mean": float(mean(ours, terms)),
        "against": {
            theirs: {end: float(p) for end, p in against(ours, theirs, terms)._asdict().items()}
            for theirs in Strategy
            if theirs is not ours
        },
        "tries_again_on": [[h.name.lower() for h in hands] for hands in _given_up(ours, terms)],
    }


def _given_up(strategy: Strategy, terms: Terms) -> list[list[Hand]]:
    """The hands that the strategy rolls away, after the first try and after the second."""
    hands = hand_counts(terms.level, terms.sides, terms.dice)
    return [
        [hand for hand in hands if strategy.tries_again(hand, tries, terms)]
        for tries in range(1, terms.level.tries)
    ]
