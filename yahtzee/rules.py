"""The rule sets."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Rules:
    name: str
    rolls: int
    joker: bool
    """Whether five alike after the Yahtzee box is filled is a joker, and may earn the 100."""


OFFICIAL = Rules("official", rolls=3, joker=True)
QUICK = Rules("quick", rolls=2, joker=False)
RULES = {rules.name: rules for rules in (OFFICIAL, QUICK)}
