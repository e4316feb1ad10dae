"""Seeded games of each computer through the real engine, beside the solver's own average."""

import sys
from math import sqrt
from random import Random
from statistics import fmean, stdev

from yahtzee.dice import roller
from yahtzee.players import Skill
from yahtzee.rulesets import OFFICIAL, YATZY
from yahtzee.solver.advisor import advisor
from yahtzee.solver.opponents import solo

GAMES = 20_000


def measure(rules, skill):
    roll = roller(Random(1))
    totals = [solo(skill, rules, roll).seats[0].card.total for _ in range(GAMES)]
    mean, error = fmean(totals), stdev(totals) / sqrt(GAMES)
    print(f"{rules.name}, {skill}: mean {mean:.2f}, standard error {error:.2f}", flush=True)
    return mean, error


def distance(rules):
    mean, error = {skill: measure(rules, skill) for skill in Skill}[Skill.PERFECT]
    errors = abs(mean - advisor(rules).average) / error
    print(f"perfect is {errors:.2f} standard errors from the table's average")
    return errors


def main():
    sys.exit(max(map(distance, (OFFICIAL, YATZY))) > 3)


if __name__ == "__main__":
    main()
