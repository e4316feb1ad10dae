"""The stand-in's messages, with what simcord hides: replies, mentions, and missing permissions."""

import json
import re
import time
from collections import defaultdict
from dataclasses import dataclass

from aiohttp import web

APP = 900
EPHEMERAL, SILENT = 1 << 6, 1 << 12
VIEW = 1 << 10
POST = VIEW | 1 << 11 | 1 << 14


def user(user_id):
    return {"id": str(user_id), "username": f"user{user_id}", "discriminator": "0", "avatar": None}


def reply(body, status=200, **headers):
    headers["Content-Type"] = "application/json"
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def error(status, code=0):
    return reply({"code": code, "message": "Refused", "retry_after": 0.1}, status, Via="stand-in")


@dataclass
class Request:
    method: str
    path: str
    body: dict
    channel: int
    call: object
    """The interaction whose token it uses, if any."""
    transport: object
    fault: str | None = None


class Messages:
    def __init__(self, ids):
        self.messages, self.calls = {}, {}
        self.permissions = defaultdict(lambda: POST)
        self.forced_private = set()
        """Channels in which Discord makes every new reply private, as in slow mode."""
        self.notified = defaultdict(list)
        """By channel, the members whose phones buzzed."""
        self.away = {}
        """By channel, the places where the bot is not."""
        self.forbidden = 0
        self.on_show = lambda message: None
        self._ids, self.nonces = ids, {}

    def public(self, channel):
        here = (m for m in self.messages.values() if m["channel_id"] == str(channel))
        return [message for message in here if not message["flags"] & EPHEMERAL]

    def is_orphan(self, message):
        """Whether others see "Original message was deleted" above it."""
        original = self.messages.get(message["reply_to"], {"flags": EPHEMERAL})
        return bool(message["reply_to"] and original["flags"] & EPHEMERAL)

    def _callback(self, request):
        call, body = request.call, request.body
        if call.answer.done():
            return error(400, 40060)
        if body["type"] == 7 and call.message["id"] not in self.messages:
            return error(404, 10008)
        if body["type"] == 7:
            call.message = self._edit(call.message["id"], body["data"])
        elif body["type"] == 4:
            call.message = self._create(call.channel, body["data"], call.clicked)
        call.seconds = time.perf_counter() - call.sent
        call.answer.set_result(call.message)
        interaction = {
            "id": request.path.split("/")[3],
            "response_message_id": call.message["id"],
            "response_message_ephemeral": bool(call.message["flags"] & EPHEMERAL),
        }
        resource = {"type": body["type"], "message": call.message}
        return reply({"interaction": interaction, "resource": resource})

    def _webhook(self, request):
        call, body = request.call, request.body
        if not call.answer.done():
            return error(404, 10015)
        if request.method != "POST":
            message_id = request.path.rpartition("/")[2].replace("@original", call.message["id"])
            return self._change(request, message_id)
        call.follow_ups.append(self._create(call.channel, body, call.clicked))
        return reply(call.follow_ups[-1])

    def _channel(self, request):
        body, needed = request.body, POST if request.method == "POST" else VIEW
        if self.permissions[request.channel] & needed != needed or request.channel in self.away:
            self.forbidden += 1
            return error(403, 50013)
        if request.method != "POST":
            message_id = request.path.rpartition("/")[2]
            if self.permissions[request.channel] & POST != POST and message_id in self.messages:
                body["embeds"] = self.messages[message_id]["embeds"]  # Accepted, and not applied.
            return self._change(request, message_id)
        if body["nonce"] not in self.nonces:
            self.nonces[body["nonce"]] = self._create(request.channel, body, None)
        return reply(self.nonces[body["nonce"]])

    def _change(self, request, message_id):
        if message_id not in self.messages:
            return error(404, 10008)
        if request.method == "GET":
            return reply(self.messages[message_id])
        if request.method == "PATCH":
            return reply(self._edit(message_id, request.body))
        del self.messages[message_id]
        return web.Response(status=204)

    def _create(self, channel, body, reply_to):
        message_id, flags = str(next(self._ids)), body.get("flags", 0)
        away = self.away.get(channel)
        if channel in self.forced_private or (
            away and away.kind == "server" and not away.permissions
        ):
            flags |= EPHEMERAL
        self.messages[message_id] = {
            "id": message_id,
            "channel_id": str(channel),
            "author": user(APP),
            "type": 0,
            "flags": flags,
            "attachments": [],
            "edited_timestamp": None,
            "reply_to": reply_to,
        }
        message = self._edit(message_id, body)
        if not flags & (EPHEMERAL | SILENT):
            self.notified[channel] += message["mentioned"]
        return message

    def _edit(self, message_id, body):
        """Mentions are worked out afresh, from what this request allows."""
        content, allowed = body.get("content") or "", body["allowed_mentions"].get("users", ())
        shown = {key: body.get(key) or [] for key in ("embeds", "components")}
        mentioned = {int(found) for found in re.findall(r"<@(\d+)>", content)} & {
            *map(int, allowed)
        }
        shown |= {"content": content, "mentioned": sorted(mentioned)}
        self.messages[message_id] = message = self.messages[message_id] | shown
        self.on_show(message)
        return message
