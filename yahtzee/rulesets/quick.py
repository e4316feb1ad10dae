"""Yahtzee with one re-roll and no jokers."""

from dataclasses import replace

from .official import OFFICIAL

QUICK = replace(OFFICIAL, name="quick", rolls=2, joker=None)
