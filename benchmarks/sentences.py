"""Check the coach's sentences for 10,000 mistakes, each against a count of the dice."""

from collections import Counter

from cogs.hosting import tables
from tests.bot.coach.sentences import check, mistakes
from yahtzee.rules import Box
from yahtzee.rulesets import OFFICIAL, YATZY

EACH, GAMES = 5000, 300


def main():
    tables.prepare()
    for rules in (OFFICIAL, YATZY):
        found = mistakes(rules, GAMES)[:EACH]
        stops = sum(isinstance(m.chosen.choice, Box) and m.rolls_left > 0 for m in found)
        jokers = sum(bool(m.card.joker(m.decision.dice)) for m in found)
        kinds = Counter(check(m).__name__.removeprefix("check_") for m in found)
        print(f"{rules.name}: {len(found):,} true, {stops:,} after a stop, {jokers:,} on a joker")
        for kind, count in kinds.most_common():
            print(f"  {kind.replace('_', ' '):<16}{count:>6,}")


if __name__ == "__main__":
    main()
