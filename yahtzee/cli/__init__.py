"""The `yahtzee` command. Each module adds its subcommands with `register`."""
