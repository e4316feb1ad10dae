"""The Discord bot, one Cog a file. It is installed as `yahtzee_bot`, so imports are relative."""
