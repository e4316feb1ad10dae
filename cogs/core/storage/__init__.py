"""The database, and the tables that features share. A query runs in its caller's transaction."""
