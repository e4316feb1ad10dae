"""Perfect play. Only this package imports numpy."""
