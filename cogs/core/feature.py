"""What a feature is made of: a Cog, its slash commands, and a handler for each of its controls."""

import inspect
from collections.abc import Callable, Iterable
from functools import partial, wraps
from typing import Any, NamedTuple, TypeVar, cast

import discord
from discord import app_commands
from discord.ext import commands

from .context import Context, Reply
from .ui import text
from .ui.language import Reader, catalogues, language_name, language_of, reading, tr
from .ui.screen import Control

AUTOMATIC = "automatic"
"""Picked as the language, this removes the setting."""

F = TypeVar("F", bound=Callable[..., Reply])


class Route(NamedTuple):
    handler: Callable[[Context, Control], Reply]
    read_only: bool = False
    checks_channels: bool = False


class Feature(commands.Cog):
    """A Cog whose commands go under `/yahtzee`."""

    def routes(self) -> dict[str, Route]:
        routes: dict[str, Route] = {}
        for name, function in inspect.getmembers(type(self), inspect.isfunction):
            if marked := vars(function).get("control"):
                actions, *options = marked
                routes |= dict.fromkeys(actions, Route(getattr(self, name), *options))
        return routes


def command(
    about: str, *, read_only: bool = False, checks_channels: bool = False
) -> Callable[[Callable[..., Reply]], Any]:
    """Make a method the handler of the slash command of its name. It is run as a control's is.

    Its parameters after the context are the command's options, as discord.py reads them.
    """

    def register(handler: Callable[..., Reply]) -> Any:
        @wraps(handler)
        async def callback(self: Feature, interaction: Any, **options: object) -> None:
            run = partial(handler, self, **options)
            await interaction.client.respond(
                interaction, run, read_only=read_only, checks_channels=checks_channels
            )

        return app_commands.command(description=about)(cast(Any, callback))

    return register


def control(
    *actions: str, read_only: bool = False, checks_channels: bool = False
) -> Callable[[F], F]:
    """Make a method the handler of the buttons and menus that have these actions.

    It runs inside a transaction, on the database's thread. One that only reads holds up no move.
    With `checks_channels`, Discord is first asked which of the member's channels are lost.
    """

    def mark(handler: F) -> F:
        vars(handler)["control"] = actions, read_only, checks_channels
        return handler

    return mark


def choices(names: Iterable[str]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=str(name), value=str(name)) for name in names]


def language_choices() -> list[app_commands.Choice[str]]:
    named = (app_commands.Choice(name=language_name(each), value=each) for each in catalogues())
    return [*choices([AUTOMATIC]), *named]


class Translator(app_commands.Translator):
    """Descriptions and choices are translated. The names of commands and options are not."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        where, english = context.location.name, string.message
        with reading(Reader(language_of(locale.value))):
            if where == "choice_name":
                translated = text.choice(english)
            else:
                translated = tr(english) if where.endswith("description") else english
        return None if translated == english else translated
