"""Pure functions from a state to a screen."""
