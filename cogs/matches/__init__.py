"""The referee, and one file for each kind of match."""
