"""The referee, and what the kinds of match have in common."""
