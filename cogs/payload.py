"""A screen as the arguments of discord.py's send and edit calls."""

import io
from typing import Any

import discord

from yahtzee.dice import FACES

from .emojis import Emojis
from .ui.screen import Button, Die, Embed, Menu, Screen
from .ui.text import DIE_MARKS

_CHART = "chart.png"


def to_edit(screen: Screen, emojis: Emojis) -> dict[str, Any]:
    faces = {
        ord(mark): str(emojis.get(Die(face), face))
        for face, mark in zip(FACES, DIE_MARKS, strict=True)
    }
    view = discord.ui.View(timeout=None)
    for row, controls in enumerate(screen.rows):
        for control in controls:
            view.add_item(_item(control, row, emojis))
    view.stop()  # A stopped view is sent but never stored: clicks are routed by their custom_id.
    embeds = [_embed(embed, faces) for embed in screen.embeds]
    return {"content": screen.content or None, "embeds": embeds, "view": view}


def to_send(screen: Screen, emojis: Emojis) -> dict[str, Any]:
    arguments = to_edit(screen, emojis) | {"ephemeral": screen.private}
    if screen.ping:
        users = [discord.Object(user_id) for user_id in screen.ping]
        arguments["allowed_mentions"] = discord.AllowedMentions(users=users)
    for embed in screen.embeds:
        if embed.image:
            arguments["file"] = discord.File(io.BytesIO(embed.image), _CHART)
    return arguments


def _embed(embed: Embed, faces: dict[int, str]) -> discord.Embed:
    made = discord.Embed(
        title=embed.title or None, description=embed.text.translate(faces), colour=embed.colour
    )
    for name, value in embed.fields:
        made.add_field(name=name, value=value.translate(faces), inline=False)
    if embed.footer:
        made.set_footer(text=embed.footer)
    if embed.image:
        made.set_image(url=f"attachment://{_CHART}")
    return made


def _item(item: Button | Menu, row: int, emojis: Emojis) -> discord.ui.Item[Any]:
    if isinstance(item, Menu):
        options = [discord.SelectOption(label=text, value=value) for value, text in item.options]
        return discord.ui.Select(
            custom_id=item.control.custom_id, placeholder=item.label, options=options, row=row
        )
    emoji = item.die and emojis.get(item.die)
    return discord.ui.Button(
        custom_id=item.control.custom_id,
        label=None if emoji else item.label,
        emoji=emoji,
        style=discord.ButtonStyle[item.style],
        disabled=item.disabled,
        row=row,
    )
