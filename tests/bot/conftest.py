import logging
import re
import sys
from contextlib import asynccontextmanager
from copy import deepcopy
from functools import cache
from types import SimpleNamespace
from unittest.mock import AsyncMock

import discord
import pytest
import simcord.gateway
import simcord.http.router
from simcord.actors import _component_interaction
from simcord.builders import ChannelHandle

from cogs.core.outbox import emojis
from tools.driver import Driver, menu, text

from ..sql import query
from .helpers import faces


class Table(Driver):
    @classmethod
    @asynccontextmanager
    async def open(cls, *arguments, **options):
        """simcord counts an edit's mentions as pings, so those of each new message are noted."""
        async with super().open(*arguments, **options) as table:
            table.pings, commit = {}, table.env.backend.commit_message

            def note(message, **options):
                silent = message.flags & discord.MessageFlags.suppress_notifications.flag
                table.pings[message.id] = [] if silent else list(message.ping_user_ids)
                return commit(message, **options)

            table.env.backend.commit_message = note
            yield table

    def answered(self, result):
        for message in filter(None, (result.response, *result.followups)):
            for block in re.findall(r"```\n(.*?)```", text(message), re.DOTALL):
                assert max(map(len, block.splitlines())) <= 26, block
            for embed in message.embeds:
                assert all(field.value for field in embed.fields), embed.fields
        return super().answered(result)

    async def replay(self, member, custom_id, message=None):
        """Click a control that has left the message, as a phone that lags behind would."""
        message = message or self.board
        stored = self.env.backend.get_message(self.channel.id, message.id)
        data = {"custom_id": custom_id, "component_type": 2}
        return self.answered(await _component_interaction(member, stored, data))

    def pinged(self, message):
        stored = self.env.backend.get_message(self.channel.id, message.id)
        assert not stored.ping_role_ids
        assert not stored.mention_everyone
        return self.pings[message.id]

    @property
    def public(self):
        return [message for message in self.channel.history() if not message.flags.ephemeral]

    def query(self, statement):
        return query(self.path, statement)

    def elsewhere(self, user, **options):
        """The user as a member of a second server, and a channel there."""
        guild = self.env.create_guild("Other")
        return guild.add_member(user, **options), guild.create_text_channel("general")

    def close_channel(self):
        """Play on in a channel that the bot cannot view."""
        denied = discord.PermissionOverwrite(view_channel=False)
        bot = self.env.bot.get_guild(self.guild.id).me
        self.channel = self.guild.create_text_channel("closed", overwrites={bot: denied})

    async def overwrite(self, member=None, **permissions):
        """Allow or deny these in the channel: to a member, or else to the bot."""
        here = self.env.bot.get_channel(self.channel.id)
        target = await here.guild.fetch_member(member.id) if member else here.guild.me
        await here.set_permissions(target, overwrite=discord.PermissionOverwrite(**permissions))
        await self.env.settle()

    async def enter_thread(self, private_to=()):
        """Play on in a thread that Ada has made."""
        backend = self.env.backend
        kind = (
            discord.ChannelType.private_thread if private_to else discord.ChannelType.public_thread
        )
        thread = backend.create_thread(self.channel.id, "post", self.ada.id, type=kind.value)
        for member in private_to:
            backend.add_thread_member(thread.id, member.id)
        await self.env.settle()
        self.channel = ChannelHandle(self.env, self.guild, thread)
        return self.channel

    async def pair(self, **options):
        await self.slash(self.ada, "start", **options)
        await self.press(self.bo, "Join")

    async def fill(self, member, board, rounds=13, pick=0):
        """Score each first roll. Another `pick` makes another card of the same dice.

        Gives each turn's dice and box.
        """
        turns = []
        for _ in range(rounds):
            boxes = list(menu(board))
            box = boxes[-pick % len(boxes)]
            turns.append((faces(board), box))
            await self.score(member, box, board)
        return turns

    async def solo(self, member, faces, **options):
        """A whole game with the same dice in every round."""
        self.dice.queue(*[faces] * 13)
        await self.slash(member, "start", **options)
        await self.play_out(member)


def _copy_json(value):
    if type(value) is dict:
        return {key: _copy_json(part) for key, part in value.items()}
    if type(value) is list:
        return [_copy_json(part) for part in value]
    return value if value is None or type(value) in (str, int, bool) else deepcopy(value)


@pytest.fixture(scope="session", autouse=True)
def _quick_simcord(solved_tables):
    """simcord spends a third of a click in `deepcopy`, on what is nearly all plain JSON.

    Translating the commands and drawing the dice are half of a bot's start, and once is enough.
    """
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(discord.app_commands.CommandTree, "set_translator", AsyncMock())
        patch.setattr(emojis, "picture", cache(emojis.picture))
        for module in (simcord.gateway, simcord.http.router):
            patch.setattr(module, "copy", SimpleNamespace(deepcopy=_copy_json))
        for name, module in list(sys.modules.items()):
            if name.startswith("simcord.") and hasattr(module, "deepcopy"):
                patch.setattr(module, "deepcopy", _copy_json)
        yield


@pytest.fixture
def expected_in_log():
    """A test that provokes a warning or an error adds words from it to this list."""
    return []


@pytest.fixture
async def table(tmp_path, caplog, expected_in_log):
    """Fails on an unexpected warning or error, which a broken limit of Discord's also causes."""
    async with Table.open(tmp_path / "test.db", seed=1) as table:
        yield table
    logged = [
        logging.Formatter().format(record)
        for record in caplog.get_records("call")
        if record.levelno >= logging.WARNING and "voice will NOT" not in record.getMessage()
    ]
    assert len(logged) == len(expected_in_log), logged
    assert all(words in entry for words, entry in zip(expected_in_log, logged, strict=True))
