"""One file a rule set. Games are stored under its name, so a released one never changes."""

from .official import OFFICIAL
from .quick import QUICK
from .yatzy import YATZY

__all__ = ["OFFICIAL", "QUICK", "RULES", "YATZY"]

RULES = {rules.name: rules for rules in (OFFICIAL, QUICK, YATZY)}
