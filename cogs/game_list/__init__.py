"""A member's games everywhere: those that are unfinished, and those that are over."""
