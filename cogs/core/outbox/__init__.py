"""All that the bot sends to Discord. Nothing here can lose a move, which is saved by then."""
