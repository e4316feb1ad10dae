"""`yahtzee strategies`: the duel's strategies, compared exactly."""

import json
from argparse import Namespace
from collections.abc import Mapping
from functools import cache
from itertools import permutations

from ..duel.hands import Hand, Terms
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
        if callable(own := own_strategy.strategy(name)):
            # Cached, so that it gives one answer to each question.
            strategies[printable(name)] = cache(own)
    if arguments.json:
        print(json.dumps({name: _as_json(name, strategies, terms) for name in strategies}))
    else:
        print(*_report(strategies, terms), sep="\n")


def _report(strategies: Mapping[str, AnyStrategy], terms: Terms) -> list[str]:
    width = max(map(len, strategies)) + 2
    means = {name: float(mean(strategy, terms)) for name, strategy in strategies.items()}
    lines = [f"{terms.dice} dice of {terms.sides} sides\n\n{'Strategy':<{width}}Mean points a game"]
    lines += [
        f"{name:<{width}}{means[name]:>7.4f}" for name in sorted(means, key=lambda n: -means[n])
    ]
    lines.append(f"\n{'Strategy':<{width}}{'Against':<{width}}{'Win':>8}{'Tie':>8}{'Lose':>8}")
    for ours, theirs in permutations(strategies, 2):
        chances = against(strategies[ours], strategies[theirs], terms)
        lines.append(
            f"{ours:<{width}}{theirs:<{width}}" + "".join(f"{float(c):>8.2%}" for c in chances)
        )
    lines.append("")
    for name, strategy in strategies.items():
        if strategy is Strategy.BEST or callable(strategy):
            for tries, hands in enumerate(_given_up(strategy, terms), start=1):
                listed = ", ".join(
                    words.hand(h.name) if h.value else "a roll worth 0" for h in hands
                )
                does = f"tries again with {listed}" if hands else "always keeps"
                lines.append(f"After try {tries}, {name} {does}")
    return lines


def _as_json(name: str, strategies: Mapping[str, AnyStrategy], terms: Terms) -> dict[str, object]:
    ours = strategies[name]
    return {
        "mean": float(mean(ours, terms)),
        "against": {
            other: {end: float(p) for end, p in against(ours, theirs, terms)._asdict().items()}
            for other, theirs in strategies.items()
            if other != name
        },
        "tries_again_on": [[h.name.lower() for h in hands] for hands in _given_up(ours, terms)],
    }


def _given_up(strategy: AnyStrategy, terms: Terms) -> list[list[Hand]]:
    """The hands that the strategy rolls away, after the first try and after the second."""
    hands = hand_counts(terms.level, terms.sides, terms.dice)
    return [
        [hand for hand in hands if tries_again(strategy, hand, tries, terms)]
        for tries in range(1, terms.level.tries)
    ]
