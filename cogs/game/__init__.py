"""A game in a channel: alone, with friends or against the computer."""
