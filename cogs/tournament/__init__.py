"""Tournaments: one try each, on the same dice, until a closing time."""
