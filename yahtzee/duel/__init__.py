"""The duel: a series of quick poker-like games for two."""
