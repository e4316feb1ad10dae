"""A simulated server with the real bot in it."""

import sqlite3
from collections import defaultdict, deque
from contextlib import AsyncExitStack, asynccontextmanager, closing
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import discord
import simcord
from simcord import interactions
from simcord.backend.cdn import CDN_BASE

from cogs.core.bot import YahtzeeBot
from cogs.core.outbox import emojis
from cogs.core.place import Host
from cogs.core.storage.database import Database
from cogs.core.storage.schema import prepare
from cogs.core.timers import Timers
from cogs.hosting import tables
from yahtzee.dice import roller
from yahtzee.rulesets import OFFICIAL

from .preview import Pictures


def _as_a_server_install(backend, base_payload=interactions.base_payload, **options):
    """simcord leaves out that the bot is in the server, and has everyone speak English."""
    record, payload = base_payload(backend, **options)
    payload["authorizing_integration_owners"] = {"0": payload.get("guild_id", "0")}
    payload["locale"] = backend.locales[options["user_id"]]
    payload["guild_locale"] = backend.locales.get(options["guild_id"], "en-US")
    return record, payload


interactions.base_payload = _as_a_server_install


class Env(simcord.Env):
    def _schedule_timer(self, record, callback, *rest):
        """Only the simulated clock rings the bot's alarm, or a click would wait for it and fail."""
        if getattr(callback, "__func__", None) is not Timers.wake:
            super()._schedule_timer(record, callback, *rest)


class LoadedDice:
    """Gives the faces that were queued, and seeded ones when those run out."""

    def __init__(self, seed=None):
        self._queued = deque()
        self._fair = roller(Random(seed))

    def queue(self, *rolls):
        self._queued.extend(int(face) for roll in rolls for face in roll)

    def __call__(self, throw):
        return tuple(self._queued.popleft() if self._queued else die for die in self._fair(throw))


@cache
def _new_database(seed):
    """The bytes of one whose dailies and tournaments have the same dice in every run."""
    with TemporaryDirectory() as folder:
        prepare(path := Path(folder, "new.db"))
        with closing(sqlite3.connect(path)) as sql, sql:
            sql.execute("UPDATE installation SET secret = ?", (Random(seed).randbytes(32),))
        return path.read_bytes()


class World:
    def __init__(self, path, seed, host):
        self.path, self.dice, self._host = path, LoadedDice(seed), host
        self._resources = AsyncExitStack()

    @classmethod
    @asynccontextmanager
    async def open(cls, path, seed=None, rules=OFFICIAL, **host):
        if seed is not None and not Path(path).exists():
            Path(path).write_bytes(_new_database(seed))
        world = cls(path, seed, Host(rules, **host))
        async with world._resources:
            world.env = env = Env(await world._bot(), shard_count=1)
            env.backend.bot_user.name = "Yahtzee"
            world.locales = env.backend.locales = defaultdict(lambda: "en-US")
            await env.start()
            world.guild = env.create_guild("Games night")
            world.channel = world.guild.create_text_channel("yahtzee")
            world.ada, world.bo = world.member("Ada"), world.member("Bo")
            await env.settle()
            try:
                yield world
            finally:
                await env.shutdown()
            env.raise_errors()

    def member(self, name, **options):
        return self.guild.add_member(self.env.create_user(name), **options)

    def manager(self):
        permissions = discord.Permissions(manage_guild=True)
        return self.member("Mo", roles=[self.guild.create_role("Staff", permissions=permissions)])

    async def restart(self, after=0):
        """The bot is away for so many seconds."""
        # A hosted bot notes this each minute, which over simulated weeks would take too long.
        note = "UPDATE installation SET connected_at = ?", (self.env.now().timestamp(),)
        await self.env.bot.database.write(lambda sql: sql.execute(*note))
        if after:
            with self.env._bot_scope():  # Outside it, the bot would read the real clock.
                await self.env.bot.close()
            await self.env.advance_time(after)
        await self.env.restart_bot(await self._bot())

    def preview(self, viewers, channel=None, **options):
        """simcord keeps no emoji's picture, so it is handed them."""
        pictures = {
            f"{CDN_BASE}/emojis/{emoji.id}.png": (f"{emoji.name}.png", emojis.picture(die))
            for die, emoji in self.env.bot.outbox.renderer.emojis.items()
        }
        preview = self.env.preview(
            channel or self.channel, viewers=viewers, assets=pictures, **options
        )
        preview._media_worker = Pictures()
        return preview

    async def _bot(self):
        tables.prepare()
        database = await self._resources.enter_async_context(Database.open(self.path))
        return YahtzeeBot(database, self.dice, self._host)
