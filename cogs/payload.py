"""A screen as the arguments of discord.py's send and edit calls."""

import io
import re
from typing import Any

import discord

from .emojis import Emojis
from .ui.screen import Button, Die, Embed, Menu, Screen
from .ui.text import DIE_MARKS

Json = dict[str, Any]

_CHART = "chart.png"
_ROW, _BUTTON, _MENU = 1, 2, 3


class _Rows(discord.ui.View):
    """Ready-made components. Building discord.py's items costs a tenth of a click's time."""

    def __init__(self, rows: list[list[Json]]) -> None:
        super().__init__(timeout=None)
        self._rows = [{"type": _ROW, "components": row} for row in rows]
        self.stop()  # A stopped view is sent but never stored: clicks are routed by custom_id.

    def to_components(self) -> list[Json]:
        return self._rows


def to_edit(screen: Screen, emojis: Emojis) -> dict[str, Any]:
    rows = [[_component(item, emojis) for item in row] for row in screen.rows if row]
    embeds = [_embed(embed, emojis) for embed in screen.embeds]
    return {"content": screen.content or None, "embeds": embeds, "view": _Rows(rows)}


def to_send(screen: Screen, emojis: Emojis) -> dict[str, Any]:
    arguments = to_edit(screen, emojis) | {"ephemeral": screen.private}
    if screen.ping:
        users = [discord.Object(user_id) for user_id in screen.ping]
        arguments["allowed_mentions"] = discord.AllowedMentions(users=users)
    for embed in screen.embeds:
        if embed.image:
            arguments["file"] = discord.File(io.BytesIO(embed.image), _CHART)
    return arguments


def _embed(embed: Embed, emojis: Emojis) -> discord.Embed:
    made = discord.Embed(
        title=embed.title or None, description=_with_dice(embed.text, emojis), colour=embed.colour
    )
    for name, value in embed.fields:
        made.add_field(name=name, value=_with_dice(value, emojis), inline=False)
    if embed.footer:
        made.set_footer(text=embed.footer)
    if embed.image:
        made.set_image(url=f"attachment://{_CHART}")
    return made


def _with_dice(text: str, emojis: Emojis) -> str:
    def die(mark: re.Match[str]) -> str:
        face = DIE_MARKS.index(mark[0]) + 1
        return str(emojis.get(Die(face), face))

    return re.sub(f"[{DIE_MARKS}]", die, text)


def _component(item: Button | Menu, emojis: Emojis) -> Json:
    custom_id = item.control.custom_id
    if isinstance(item, Menu):
        options = [{k: v for k, v in option._asdict().items() if v} for option in item.options]
        return {
            "type": _MENU,
            "custom_id": custom_id,
            "placeholder": item.label,
            "options": options,
        }
    emoji = item.die and emojis.get(item.die)
    return {
        "type": _BUTTON,
        "custom_id": custom_id,
        "style": discord.ButtonStyle[item.style].value,
        "disabled": item.disabled,
        **({"emoji": emoji.to_dict()} if emoji else {"label": item.label}),
    }
