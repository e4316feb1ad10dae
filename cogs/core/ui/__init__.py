"""Screens as plain values, and the parts that features draw them from."""
