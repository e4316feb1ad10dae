"""The `yahtzee-bot` command: settings, start, stop and backups."""
