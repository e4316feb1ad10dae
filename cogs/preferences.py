"""`/yahtzee preferences`: a member's language, and plain words for a screen reader."""

from discord import app_commands
from discord.ext import commands

from .core.context import Context, Reply, post
from .core.feature import AUTOMATIC, Feature, command, language_choices
from .core.interactions import reader_of
from .core.storage import preferences
from .core.storage.preferences import Preferences
from .core.ui import text
from .core.ui.language import description, language_name, reading, tr
from .core.ui.screen import Screen, whisper


class Preferring(Feature):
    @command(description("Your language, and plain words for a screen reader"))
    @app_commands.describe(
        language=description("In place of your Discord's"),
        screen_reader=description("Plain sentences in place of tables and pictures"),
    )
    @app_commands.choices(language=language_choices())
    def preferences(
        self, ctx: Context, language: str | None = None, screen_reader: bool | None = None
    ) -> Reply:
        chosen = before = preferences.load(ctx.sql, ctx.member.id)
        if language:
            chosen = chosen._replace(language=None if language == AUTOMATIC else language)
        if screen_reader is not None:
            chosen = chosen._replace(plain=screen_reader)
        preferences.save(ctx.sql, ctx.member.id, chosen)
        with reading(reader_of(ctx.interaction, chosen)):
            return post(_settings(chosen, has_changed=chosen != before))


def _settings(chosen: Preferences, *, has_changed: bool) -> Screen:
    language = tr("Your language is that of your Discord, or else English.")
    if chosen.language:
        language = tr("Your language is {language}.", language=language_name(chosen.language))
    plain = tr("Plain words for a screen reader are off.")
    if chosen.plain:
        plain = tr(
            "Plain words for a screen reader are on. Others will see the change, on each board "
            "and duel that you share with them."
        )
    open_boards = tr(
        "An open board changes with its next move, or with **Show again** in `/yahtzee games`. "
        "One that others can see keeps the language that it began in."
    )
    return whisper(text.lines(language, plain, open_boards if has_changed else ""))


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Preferring())
