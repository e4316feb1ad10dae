"""Just enough of Discord's API and gateway, on loopback, to run the real process against."""

import asyncio
import itertools
import json
import time
from collections import Counter
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from aiohttp import web

from .messages import APP, EPHEMERAL, POST, VIEW, Messages, Request, error, reply, user

TOKEN = "stand-in.token_4f9a"
GUILD = 1 << 23
NUMBERS = ("games", "minutes")


def member(user_id, permissions=VIEW):
    plain = {"roles": [], "joined_at": None, "flags": 0, "permissions": str(permissions)}
    return plain | {"user": user(user_id)}


class Away(NamedTuple):
    """A channel that the bot is not in, where one member has the app on their own account."""

    kind: str
    """One of dm, group and server."""
    installer: int
    people: list
    permissions: int = 0


@dataclass
class Call:
    """One interaction. `answer` resolves to the message that its first response made or changed."""

    channel: int
    message: dict | None
    sent: float = field(default_factory=time.perf_counter)
    answer: asyncio.Future = field(default_factory=asyncio.Future)
    token: str = ""
    seconds: float = 0
    follow_ups: list = field(default_factory=list)
    clicked: str | None = None
    sent_as: tuple = ()

    def __await__(self):
        return self._answered().__await__()

    async def private_answer(self):
        """The response or, if that redrew the public message, the follow-up."""
        if (response := await self)["flags"] & EPHEMERAL:
            return response
        async with asyncio.timeout(10):
            while not self.follow_ups:
                await asyncio.sleep(0.02)
        return self.follow_ups[0]

    async def _answered(self):
        async with asyncio.timeout(10):
            return await asyncio.shield(self.answer)


class StandIn(Messages):
    def __init__(self, shards):
        super().__init__(itertools.count(int(time.time() * 1000 - 1420070400000) << 22))
        self.shards, self.sockets, self.commands, self.emojis = shards, {}, [], []
        self.identified = self.resumed = 0
        self.user_installs, self.hidden_from = False, set()
        self.portal = {}
        """The application's settings, where they are not the usual ones."""
        self.broken = {}
        """By the end of its path, what a request of the start-up gets instead."""
        self.limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        self.gateway_fault, self.knocks = None, 0
        """Awaited in place of the gateway, with the request, and the count of those requests."""
        self.nicks = {}
        """By server and member."""
        self.interfere = None
        """Awaited before each request about a message. What it returns is sent in our place."""
        self.spoil = lambda request: None
        """The same, after the request has taken effect."""
        self._busy, self._last_busy = Counter(), Counter()

    @property
    def busy(self):
        return self._busy.total()

    @classmethod
    @asynccontextmanager
    async def open(cls, shards=1):
        self, app = cls(shards), web.Application()
        for path, route in (
            ("interactions/{id}/{token}/callback", self._callback),
            ("webhooks/{app}/{token}{rest:.*}", self._webhook),
            ("channels/{channel}/messages{rest:.*}", self._channel),
        ):
            app.router.add_route("*", f"/api/{path}", partial(self._serve, route))
        app.router.add_route("*", "/api/{path:.*}", self._set_up)
        app.router.add_get("/gateway", self._gateway)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
        self.port = runner.addresses[0][1]
        try:
            yield self
        finally:
            await runner.cleanup()

    async def slash(self, user_id, channel, name, guild=GUILD, **options):
        """A number among the options stands for a member, unless it is one of NUMBERS."""
        kinds = {
            k: 3 if isinstance(v, str) else 4 if k in NUMBERS else 6 for k, v in options.items()
        }
        named = [value for key, value in options.items() if kinds[key] == 6]
        values = [
            {"name": key, "type": kinds[key], "value": value if key in NUMBERS else str(value)}
            for key, value in options.items()
        ]
        data = {"id": "1", "name": "yahtzee", "type": 1}
        data["options"] = [{"name": name, "type": 1, "options": values}]
        data["resolved"] = {
            "users": {str(other): user(other) for other in named},
            "members": {str(n): member(n, VIEW * (n not in self.hidden_from)) for n in named},
        }
        if channel in self.away:
            del data["resolved"]["members"]
        return await self._dispatch(2, data, user_id, Call(channel, None), guild)

    async def click(self, user_id, message, custom_id, guild=GUILD, picked=()):
        data = {"custom_id": custom_id, "component_type": 3 if picked else 2, "values": [*picked]}
        call = Call(int(message["channel_id"]), message, clicked=message["id"])
        return await self._dispatch(3, data, user_id, call, guild)

    async def again(self, call):
        """The same command or click once more."""
        kind, data, user_id, message, guild = call.sent_as
        repeat = Call(call.channel, message, clicked=call.clicked)
        return await self._dispatch(kind, data, user_id, repeat, guild)

    async def quiet(self, channel=None, seconds=0.3):
        """Wait until the bot has had nothing under way for a little while."""
        since = time.perf_counter()
        while True:
            await asyncio.sleep(0.02)
            channels = [channel] if channel else list(self._busy)
            since = max([since, *(self._last_busy[each] for each in channels)])
            if (
                not any(self._busy[each] for each in channels)
                and time.perf_counter() > since + seconds
            ):
                return

    async def _dispatch(self, kind, data, user_id, call, guild):
        call.sent_as = kind, data, user_id, call.message, guild
        number = next(self._ids)
        call.token = f"secret{number}"
        self.calls[call.token] = call
        event = {
            "id": str(number),
            "token": call.token,
            "type": kind,
            "data": data,
            "application_id": str(APP),
            "version": 1,
            "locale": "en-US",
            "attachment_size_limit": 10**7,
            **self._place(user_id, call.channel, guild),
            **({"message": call.message} if call.message else {}),
        }
        frame = json.dumps({"op": 0, "t": "INTERACTION_CREATE", "s": 2, "d": event})
        for socket, shard in list(self.sockets.items()):
            if shard == (guild >> 22) % self.shards:
                with suppress(ConnectionError):
                    await socket.send_str(frame)
        return call

    def _place(self, user_id, channel, guild):
        away = self.away.get(channel)
        owners = {"1": str(away.installer)} if away else {"0": str(guild)}
        place = {"authorizing_integration_owners": owners}
        place["app_permissions"] = str(self.permissions[channel])
        if away and away.kind != "server":
            others = [user(other) for other in away.people if other != user_id]
            shown = {
                "id": str(channel),
                "type": 1 if away.kind == "dm" else 3,
                "recipients": others,
            }
            return place | {"context": 2, "user": user(user_id), "channel": shown}
        nick = {"nick": self.nicks.get((guild, user_id))}
        return place | {
            "context": 0,
            "guild_id": str(guild),
            "member": member(user_id, away.permissions if away else POST) | nick,
            "channel": {"id": str(channel), "type": 0, "name": "dice", "position": 0},
        }

    async def _gateway(self, request):
        self.knocks += 1
        if self.gateway_fault:
            return await self.gateway_fault(request)
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            op, data = (frame.json()[key] for key in ("op", "d"))
            if op == 1:
                await socket.send_json({"op": 11})
            elif op == 2:
                shard, address = data["shard"], f"ws://127.0.0.1:{self.port}/gateway"
                ready = {
                    "user": user(APP),
                    "guilds": [],
                    "session_id": str(shard[0]),
                    "shard": shard,
                }
                ready |= {"resume_gateway_url": address, "application": {"id": APP, "flags": 0}}
                await socket.send_json({"op": 0, "t": "READY", "s": 1, "d": ready})
                self.sockets[socket], self.identified = shard[0], self.identified + 1
            elif op == 6:
                await socket.send_json({"op": 0, "t": "RESUMED", "s": 2, "d": {}})
                self.sockets[socket], self.resumed = int(data["session_id"]), self.resumed + 1
        self.sockets.pop(socket, None)
        return socket

    async def _set_up(self, request):
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            return error(401)
        for path, answer in self.broken.items():
            if request.path.endswith(path):
                return answer()
        match request.method, request.path.split("/")[2:]:
            case "GET", ["users", "@me"]:
                return reply(user(APP))
            case "GET", ["oauth2", *_]:
                app = dict.fromkeys(("name", "description", "icon", "verify_key"), "")
                app |= {"bot_public": True, "bot_require_code_grant": False}
                app["integration_types_config"] = {"0": {}} | (
                    {"1": {}} if self.user_installs else {}
                )
                return reply(app | {"id": str(APP), "owner": user(1)} | self.portal)
            case "GET", ["gateway", "bot"]:
                url = f"ws://127.0.0.1:{self.port}/gateway"
                return reply({"url": url, "shards": self.shards, "session_start_limit": self.limit})
            case method, [*_, "commands"]:
                if method == "PUT":
                    ids = {"id": "1", "application_id": str(APP)}
                    self.commands = [command | ids for command in await request.json()]
                return reply(self.commands)
            case "GET", [*_, "emojis"]:
                return reply({"items": self.emojis})
            case "POST", [*_, "emojis"]:
                name = (await request.json())["name"]
                self.emojis.append({"id": str(next(self._ids)), "name": name})
                return reply(self.emojis[-1])
        return error(404)

    async def _serve(self, route, request):
        if request.content_type.startswith("multipart"):
            body = json.loads((await request.post())["payload_json"])
        else:
            body = json.loads(await request.read() or "{}")
        call = self.calls.get(request.match_info.get("token"))
        channel = call.channel if call else int(request.match_info["channel"])
        request = Request(request.method, request.path, body, channel, call, request.transport)
        self._busy[channel] += 1
        try:
            other = await self.interfere(request) if self.interfere else None
        finally:
            self._busy[channel] -= 1
            self._last_busy[channel] = time.perf_counter()
        if other is not None:
            return other
        response, other = route(request), self.spoil(request)
        return response if other is None else other
