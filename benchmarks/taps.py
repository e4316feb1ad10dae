"""Taps a turn on the real board, for a player who knows their move and takes the fewest taps."""

from collections import Counter
from random import Random
from statistics import fmean

from cogs.core.ui.buttons import turn_rows
from cogs.core.ui.screen import Button
from yahtzee.dice import digits, roller
from yahtzee.game import Game
from yahtzee.players import Player, Skill
from yahtzee.rules import Box
from yahtzee.rulesets import RULES
from yahtzee.solver.opponents import choice

GAMES = 2000


def taps(game, chosen):
    """The taps for one move: on the board as it is, and on one with no shortcuts or box buttons."""
    rows = turn_rows(1, game)
    offered = {
        (b.control.action, b.control.value) for r in rows for b in r if isinstance(b, Button)
    }
    if isinstance(chosen, Box):
        return 1 if ("score", chosen.key) in offered else 2, 2
    held, wanted = Counter(game.turn.kept), Counter(chosen)
    by_hand = (held - wanted).total() + (wanted - held).total() + 1
    return 1 if ("keep", digits(chosen)) in offered else by_hand, by_hand


def measure(rules, skill):
    """Taps a turn on both boards, and how often a last roll's box has a button."""
    roll, counts, on_a_button = roller(Random(1)), [], []
    for _ in range(GAMES):
        game = Game.start(rules, [Player(1)], roll)
        while not game.over:
            chosen = choice(game, skill)
            counts.append(taps(game, chosen))
            if not game.rolls_left:
                on_a_button.append(counts[-1][0] == 1)
            game = game.choose(1, chosen, roll)
    ours, plain = (sum(column) / GAMES / len(rules.boxes) for column in zip(*counts, strict=True))
    return ours, plain, fmean(on_a_button)


def main():
    for rules in RULES.values():
        for skill in reversed(Skill):
            ours, plain, offered = measure(rules, skill)
            print(f"{rules.name}, {skill}: {ours:.2f} taps a turn, or {plain:.2f} on a plain board")
            print(f"  after the last roll, {offered:.1%} of its boxes have a button")


if __name__ == "__main__":
    main()
