"""`yahtzee strategies`: the duel's strategies, compared exactly."""

import json
from argparse import Namespace
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import permutations
from typing import Any

from ..duel.hands import Terms
from ..duel.odds import hand_counts
from ..duel.strategies import AnyStrategy, Strategy, against, mean, tries_again
from ..text import printable
from . import own_strategy, typed, words


def register(commands: typed.Commands) -> None:
    parser = commands.add_parser("strategies", help="compare the duel's strategies exactly")
    parser.add_argument(
        "--strategy",
        nargs="+",
        action="extend",
        default=[],
        metavar="FILE.py:FUNCTION",
        help="add your own",
    )
    typed.add_duel_dice(parser)
    parser.set_defaults(run=run)


def run(arguments: Namespace) -> None:
    terms = Terms(sides=arguments.sides, dice=arguments.dice)
    strategies: dict[str, AnyStrategy] = {strategy.value: strategy for strategy in Strategy}
    for name in arguments.strategy:
        own = own_strategy.strategy(name)
        if callable(own):
            # Cached, so that it gives one answer to each question.
            strategies[printable(name)] = cache(own)
    figures = {name: _figures(name, strategies, terms) for name in strategies}
    if arguments.json:
        print(json.dumps(figures))
    else:
        print(f"{terms.dice} dice of {terms.sides} sides\n", *_report(figures), sep="\n")


def _figures(name: str, strategies: Mapping[str, AnyStrategy], terms: Terms) -> dict[str, Any]:
    ours, hands = strategies[name], hand_counts(terms.level, terms.sides, terms.dice)
    return {
        "mean": float(mean(ours, terms)),
        "against": {
            other: {end: float(p) for end, p in against(ours, theirs, terms)._asdict().items()}
            for other, theirs in strategies.items()
            if other != name
        },
        "tries_again_on": [
            [hand.name.lower() for hand in hands if tries_again(ours, hand, tries, terms)]
            for tries in range(1, terms.level.tries)
        ],
    }


def _report(figures: Mapping[str, dict[str, Any]]) -> Iterator[str]:
    width = max(map(len, figures)) + 2
    yield f"{'Strategy':<{width}}Mean points a game"
    for name in sorted(figures, key=lambda name: -figures[name]["mean"]):
        yield f"{name:<{width}}{figures[name]['mean']:>7.4f}"
    yield f"\n{'Strategy':<{width}}{'Against':<{width}}{'Win':>8}{'Tie':>8}{'Lose':>8}"
    for ours, theirs in permutations(figures, 2):
        chances = figures[ours]["against"][theirs].values()
        yield f"{ours:<{width}}{theirs:<{width}}" + "".join(f"{c:>8.2%}" for c in chances)
    yield ""
    own = [name for name in figures if name not in list(Strategy)]
    for name in (Strategy.BEST, *own):
        for tries, hands in enumerate(figures[name]["tries_again_on"], start=1):
            listed = ", ".join("a roll worth 0" if h == "nothing" else words.hand(h) for h in hands)
            does = f"tries again with {listed}" if hands else "always keeps"
            yield f"After try {tries}, {name} {does}"
