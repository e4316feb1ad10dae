"""Seeded games of each computer through the real engine, beside the solver's own average."""

import sys
from math import sqrt
from random import Random
from statistics import fmean, stdev

from yahtzee.dice import roller
from yahtzee.players import Skill
from yahtzee.rules import OFFICIAL
from yahtzee.solver.advisor import advisor
from yahtzee.solver.opponents import solo

GAMES = 20_000


def measure(skill):
    roll = roller(Random(1))
    totals = [solo(skill, OFFICIAL, roll).seats[0].card.total for _ in range(GAMES)]
    mean, error = fmean(totals), stdev(totals) / sqrt(GAMES)
    print(f"{skill:<8} mean {mean:.2f}, standard error {error:.2f}", flush=True)
    return mean, error


def main():
    mean, error = {skill: measure(skill) for skill in Skill}[Skill.PERFECT]
    distance = abs(mean - advisor(OFFICIAL).average) / error
    print(f"perfect is {distance:.2f} standard errors from the table's average")
    sys.exit(distance > 3)


if __name__ == "__main__":
    main()
