"""Just enough of Discord's API and gateway, on loopback, to run the real process against."""

import asyncio
import itertools
import json
import time
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

from aiohttp import web

TOKEN = "stand-in.token_4f9a"
APP, GUILD = 900, 1 << 23
EPHEMERAL = 64


def user(user_id):
    return {"id": str(user_id), "username": f"user{user_id}", "discriminator": "0", "avatar": None}


def member(user_id):
    plain = {"roles": [], "joined_at": None, "flags": 0, "permissions": "0"}
    return plain | {"user": user(user_id)}


def reply(body, status=200, **headers):
    headers["Content-Type"] = "application/json"
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def error(status, code=0):
    return reply({"code": code, "message": "Refused", "retry_after": 0.1}, status, Via="stand-in")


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

    def __await__(self):
        return self._answered().__await__()

    async def _answered(self):
        async with asyncio.timeout(10):
            return await asyncio.shield(self.answer)


class StandIn:
    def __init__(self, shards):
        self.shards, self.sockets = shards, {}
        self.messages, self.calls, self.commands, self.emojis = {}, {}, [], []
        self.identified = self.resumed = self.busy = 0
        self.nicks = {}
        """By server and member."""
        self.interfere = None
        """Awaited with each request about an interaction. What it returns is sent in our place."""
        self.on_show = lambda message: None
        self._ids = itertools.count(int(time.time() * 1000 - 1420070400000) << 22)

    @classmethod
    @asynccontextmanager
    async def open(cls, shards=1):
        self, app = cls(shards), web.Application()
        app.router.add_post("/api/interactions/{id}/{token}/callback", self._callback)
        app.router.add_route("*", "/api/webhooks/{app}/{token}{rest:.*}", self._webhook)
        app.router.add_delete("/api/channels/{channel}/messages/{id}", self._delete)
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
        """A number among the options stands for a member, unless the option is `games`."""
        kinds = {
            k: 3 if isinstance(v, str) else 4 if k == "games" else 6 for k, v in options.items()
        }
        named = [value for key, value in options.items() if kinds[key] == 6]
        values = [
            {"name": key, "type": kinds[key], "value": value if key == "games" else str(value)}
            for key, value in options.items()
        ]
        data = {"id": "1", "name": "yahtzee", "type": 1}
        data["options"] = [{"name": name, "type": 1, "options": values}]
        data["resolved"] = {
            "users": {str(other): user(other) for other in named},
            "members": {str(other): member(other) for other in named},
        }
        return await self._dispatch(2, data, user_id, Call(channel, None), guild)

    async def click(self, user_id, message, custom_id, guild=GUILD):
        data = {"custom_id": custom_id, "component_type": 2}
        call = Call(int(message["channel_id"]), message)
        return await self._dispatch(3, data, user_id, call, guild)

    async def quiet(self):
        """Wait until the bot has had nothing under way for a little while."""
        calm = 0
        while calm < 15:
            await asyncio.sleep(0.02)
            calm = 0 if self.busy else calm + 1

    async def _dispatch(self, kind, data, user_id, call, guild):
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
            "attachment_size_limit": 10**7,
            "guild_id": str(guild),
            "member": member(user_id) | {"nick": self.nicks.get((guild, user_id))},
            "app_permissions": "1024",
            "channel": {"id": str(call.channel), "type": 0, "name": "dice", "position": 0},
            **({"message": call.message} if call.message else {}),
        }
        frame = json.dumps({"op": 0, "t": "INTERACTION_CREATE", "s": 2, "d": event})
        for socket, shard in list(self.sockets.items()):
            if shard == (guild >> 22) % self.shards:
                with suppress(ConnectionError):
                    await socket.send_str(frame)
        return call

    async def _gateway(self, request):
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
        match request.method, request.path.split("/")[2:]:
            case "GET", ["users", "@me"]:
                return reply(user(APP))
            case "GET", ["oauth2", *_]:
                app = dict.fromkeys(("name", "description", "icon", "verify_key"), "")
                app |= {"bot_public": True, "bot_require_code_grant": False}
                return reply(app | {"id": str(APP), "owner": user(1)})
            case "GET", ["gateway", "bot"]:
                url = f"ws://127.0.0.1:{self.port}/gateway"
                return reply({"url": url, "shards": self.shards, "session_start_limit": {}})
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

    async def _received(self, request):
        """The call, the body, and the answer that the test wants in place of ours."""
        if request.content_type.startswith("multipart"):
            body = json.loads((await request.post())["payload_json"])
        else:
            body = json.loads(await request.read() or "{}")
        self.busy += 1
        try:
            other = await self.interfere(request) if self.interfere else None
        finally:
            self.busy -= 1
        return self.calls[request.match_info["token"]], body, other

    async def _callback(self, request):
        call, body, other = await self._received(request)
        if other is not None:
            return other
        if call.answer.done():
            return error(400, 40060)
        if body["type"] == 7 and call.message["id"] not in self.messages:
            return error(404, 10008)
        if body["type"] == 7:
            call.message = self._edit(call.message["id"], body["data"])
        else:
            call.message = self._create(call.channel, body["data"])
        call.seconds = time.perf_counter() - call.sent
        call.answer.set_result(call.message)
        interaction = {"id": request.match_info["id"], "response_message_id": call.message["id"]}
        resource = {"type": body["type"], "message": call.message}
        return reply({"interaction": interaction, "resource": resource})

    async def _webhook(self, request):
        call, body, other = await self._received(request)
        if other is not None:
            return other
        if request.method == "POST":
            call.follow_ups.append(self._create(call.channel, body))
            return reply(call.follow_ups[-1])
        message_id = request.path.rpartition("/")[2].replace("@original", call.message["id"])
        if message_id not in self.messages:
            return error(404, 10008)
        if request.method == "PATCH":
            return reply(self._edit(message_id, body))
        del self.messages[message_id]
        return web.Response(status=204)

    async def _delete(self, request):
        found = self.messages.pop(request.match_info["id"], None)
        return web.Response(status=204) if found else error(404, 10008)

    def _create(self, channel, body):
        message_id = str(next(self._ids))
        self.messages[message_id] = {
            "id": message_id,
            "channel_id": str(channel),
            "author": user(APP),
            "type": 0,
            "flags": body.get("flags", 0),
            "attachments": [],
            "edited_timestamp": None,
        }
        return self._edit(message_id, body)

    def _edit(self, message_id, body):
        shown = {key: body.get(key) or [] for key in ("embeds", "components")}
        message = self.messages[message_id] | shown | {"content": body.get("content") or ""}
        self.messages[message_id] = message
        self.on_show(message)
        return message
