"""The daily: one private game a day, on the same dice for everyone."""
