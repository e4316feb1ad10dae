"""Screens as plain values, the parts that features draw them from, and their rendering."""
