"""Plain values that storage and the views both use."""
