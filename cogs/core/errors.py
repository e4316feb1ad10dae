"""The bot's own errors."""


class Refusal(Exception):
    """A request that is turned down. The member is told the message, in private."""


class Outdated(Exception):
    """A click on a control that was drawn for another state. The present one is shown instead."""


class StartupError(Exception):
    """Something that the host has to put right. The message is one line."""
