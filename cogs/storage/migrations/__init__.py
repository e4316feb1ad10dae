"""Numbered steps from an empty file to the current format. A released step never changes."""
