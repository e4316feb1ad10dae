"""What the slash commands have in common."""

from collections.abc import Iterable

import discord
from discord import app_commands

from ..host import Host

Interaction = discord.Interaction[Host]


def choices(names: Iterable[str]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=str(name), value=str(name)) for name in names]
