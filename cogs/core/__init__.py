"""What every feature runs on: the bot, routing, and the way of a reply to Discord."""
