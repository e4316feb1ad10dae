"""A cold `yahtzee solve` beside a peer, one thread each. First: pip install yatzy-solver==1.0.0"""

import os
import subprocess
import sys
from random import Random
from statistics import median, quantiles
from time import perf_counter

RUNS = 5
ONE_THREAD = os.environ | {"RAYON_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
PEER = "from yatzy_solver import *; Solver.build(Variant({!r}))"
VARIANTS = {"official": "american+forced-joker", "yatzy": "yatzy-scandinavian"}
# The upper boxes are left open, which leaves the most to solve.
SIX_FILLED = (
    "yahtzee=50 chance=20 three_of_a_kind=0 four_of_a_kind=0 small_straight=0 large_straight=0"
)


def cold(*arguments):
    """The seconds and the peak megabytes of a new process."""
    started = perf_counter()
    process = subprocess.Popen([sys.executable, *arguments], env=ONE_THREAD, stdout=subprocess.PIPE)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(__doc__)
    return perf_counter() - started, usage.ru_maxrss / 1024


def hint_milliseconds():
    """Each hint is for another card, so that none is answered from the cache."""
    # Imported last: a child's peak memory starts from that of its parent.
    from yahtzee.rulesets import OFFICIAL
    from yahtzee.scorecard import Scorecard
    from yahtzee.solver.advisor import advisor

    coach, chance = advisor(OFFICIAL), Random(1)
    for _ in range(5000):
        card, dice = Scorecard.blank(OFFICIAL), tuple(chance.choices(range(1, 7), k=5))
        for _ in range(chance.randrange(2, 12)):
            card = card.scored(chance.choice(list(card.offers(dice))), dice)
        started = perf_counter()
        coach.options(card, dice, rolls_left=2)
        yield (perf_counter() - started) * 1000


def compare(rules):
    solve = ("-m", "yahtzee", "solve", "--rules", rules)
    hint = ("-m", "yahtzee", "hint", "23446", "--rolls-left=2", "--rules", rules)
    commands = solve, ("-c", PEER.format(VARIANTS[rules])), (*hint, "--scored", SIX_FILLED)
    runs = [[figure for command in commands for figure in cold(*command)] for _ in range(RUNS)]
    ours, memory, peers, _, hinted, _ = map(median, zip(*runs, strict=True))
    print(f"{rules}: {ours:.2f} s in {memory:.0f} MB, peer {peers:.2f} s: {peers / ours:.1f} to 1")
    print(f"  a hint with six boxes filled: {hinted:.2f} s, or {hinted / ours:.2f} of a solve")


def main():
    for rules in VARIANTS:
        compare(rules)
    strategies = ("-m", "yahtzee", "strategies", "--sides=20", "--dice=10")
    odds = median(cold(*strategies)[0] for _ in range(RUNS))
    hints = quantiles(hint_milliseconds(), n=100)
    print(f"a hint: median {hints[49]:.2f} ms, 99th percentile {hints[98]:.2f} ms")
    print(f"yahtzee strategies with 10 dice of 20 sides: {odds:.2f} s")


if __name__ == "__main__":
    main()
