"""Tell Discord about the commands, only when it does not have them yet."""

import logging
from collections.abc import Mapping
from typing import Any

from discord import app_commands

log = logging.getLogger(__name__)

_COMPARED = ("name", "description", "type", "required", "min_value", "max_value", "value")


async def register(tree: app_commands.CommandTree[Any]) -> None:
    wanted = [_outline(command.to_dict(tree)) for command in tree.get_commands()]
    if wanted != [_outline(command.to_dict()) for command in await tree.fetch_commands()]:
        await tree.sync()
        log.info("Registered the commands")


def _outline(command: Mapping[str, Any]) -> list[object]:
    """What we set in a command, an option or a choice. Discord adds fields and drops defaults."""
    parts = (*command.get("options", ()), *command.get("choices", ()))
    return [*(command.get(key) or None for key in _COMPARED), *map(_outline, parts)]
