"""The Discord bot. It is installed as `yahtzee_bot`, so its imports are relative."""
