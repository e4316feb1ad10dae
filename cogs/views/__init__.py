"""Pure functions from a state to a screen, and every sentence that players read."""
