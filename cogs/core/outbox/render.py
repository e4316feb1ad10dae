"""Turn a screen into the arguments of discord.py's send and edit calls."""

import io
import logging
import re
from collections.abc import Awaitable, Callable, Collection
from typing import Any

import discord

from ..ui.screen import Button, Die, Embed, Menu, Screen
from ..ui.text import DIE_MARKS
from . import failures
from .emojis import Emojis

log = logging.getLogger(__name__)

Request = Callable[..., Awaitable[Any]]

_INVALID_FORM = 50035
_CHART = "chart.png"


class Renderer:
    """Makes a request with a screen. Dice are digits while Discord lacks or refuses the emojis."""

    def __init__(self) -> None:
        self.emojis: Emojis = {}

    async def send(self, request: Request, screen: Screen, pings: Collection[int]) -> Any:
        return await self._request(request, lambda emojis: to_send(screen, emojis, pings))

    async def edit(self, request: Request, screen: Screen) -> Any:
        return await self._request(request, lambda emojis: to_edit(screen, emojis))

    async def _request(self, request: Request, draw: Callable[[Emojis], dict[str, Any]]) -> Any:
        try:
            return await request(**draw(self.emojis))
        except discord.HTTPException as error:
            if error.code != _INVALID_FORM or not self.emojis:
                raise
            log.warning(
                "Discord refused a message for %s, so it is sent again with digits: %s",
                failures.occasion.get(),
                failures.reason(error),
            )
            return await request(**draw({}))


def to_edit(screen: Screen, emojis: Emojis) -> dict[str, Any]:
    """An edit keeps only the mentions that it allows, and notifies nobody."""
    embeds = [_embed(embed, emojis) for embed in screen.embeds]
    arguments = {
        "content": screen.content or None,
        "embeds": embeds,
        "view": _view(screen, emojis),
    }
    return arguments | _allow(screen.mentions)


def to_send(screen: Screen, emojis: Emojis, ping: Collection[int]) -> dict[str, Any]:
    """With nobody to ping, the message keeps its mentions and is sent silently."""
    arguments = to_edit(screen, emojis) | (_allow(ping) or {"silent": bool(screen.mentions)})
    for embed in screen.embeds:
        if embed.picture:
            png, description = embed.picture
            arguments["file"] = discord.File(io.BytesIO(png), _CHART, description=description)
    return arguments


def _allow(user_ids: Collection[int]) -> dict[str, Any]:
    users = [discord.Object(user_id) for user_id in user_ids]
    return {"allowed_mentions": discord.AllowedMentions(users=users)} if users else {}


def _embed(embed: Embed, emojis: Emojis) -> discord.Embed:
    made = discord.Embed(
        title=embed.title or None, description=_with_dice(embed.text, emojis), colour=embed.colour
    )
    for name, value in embed.fields:
        if value:
            made.add_field(name=name, value=_with_dice(value, emojis), inline=False)
    if embed.footer:
        made.set_footer(text=embed.footer)
    if embed.picture:
        image = {"url": f"attachment://{_CHART}", "description": embed.picture.description}
        return discord.Embed.from_dict({**made.to_dict(), "image": image})
    return made


def _with_dice(text: str, emojis: Emojis) -> str:
    def die(mark: re.Match[str]) -> str:
        face = DIE_MARKS.index(mark[0]) + 1
        return str(emojis.get(Die(face), face))

    return re.sub(f"[{DIE_MARKS}]", die, text)


def _view(screen: Screen, emojis: Emojis) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(filter(None, screen.rows)):
        for item in row:
            view.add_item(_component(item, number, emojis))
    view.stop()  # A stopped view is sent but never stored: clicks are routed by custom_id.
    return view


def _component(item: Button | Menu, row: int, emojis: Emojis) -> discord.ui.Item[Any]:
    if isinstance(item, Menu):
        options = [
            discord.SelectOption(value=value, label=label, description=about)
            for value, label, about in item.options
        ]
        return discord.ui.Select(
            custom_id=item.control.custom_id,
            placeholder=item.label,
            options=options,
            max_values=item.most,
            row=row,
        )
    emoji = emojis.get(item.die) if item.die else None
    return discord.ui.Button(
        custom_id=item.control.custom_id,
        style=discord.ButtonStyle[item.style],
        disabled=item.disabled,
        emoji=emoji,
        label=None if emoji else item.label,
        row=row,
    )
