"""The real bot inside simcord, a simulator of Discord: for the demo, the pictures and the tests."""
