"""The duel: poker-like hands for two."""
