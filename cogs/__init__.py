"""The Discord bot. Installed as `yahtzee_bot`, so imports inside it are relative."""
