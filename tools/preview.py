"""Mend simcord's browser page where it is unlike Discord in ways that a player would notice."""

import asyncio
import itertools
import time
from functools import cache

from simcord.preview import _media

_MENU = 3


class Pictures(_media.MediaWorker):
    """simcord starts a process for each picture, and refuses a ninth while eight wait.

    These pictures are the bot's own, so they are decoded right here.
    """

    async def validate(self, key, blob, *, media_time=None):
        return _decoded(blob, media_time)


_decoded = cache(_media._process_media)


def clear_picks_on_edit(backend):
    """Discord does so. simcord keeps a menu's picks for as long as its component ID is the same."""
    edit, fresh_ids = backend.edit_message, itertools.count(100)

    def edit_with_new_menus(channel_id, message_id, fields):
        message = edit(channel_id, message_id, fields)
        for row in message.components:
            for component in row["components"]:
                if component["type"] == _MENU:
                    component["id"] = next(fresh_ids)
        return message

    backend.edit_message = edit_with_new_menus


async def keep_time(env, preview, clock=time.time, seconds=1):
    """Run simcord's clock, which otherwise stands still, and show what the bot's timers do."""
    started, act, one_at_a_time = clock() - env._virtual_time, preview._action, asyncio.Lock()

    async def catch_up():
        await env.advance_time(max(0.001, clock() - started - env._virtual_time))

    async def tap(page_id, body):
        async with one_at_a_time:
            await catch_up()
            # simcord refuses a tap on a page that a timer has just changed. Discord takes it.
            current = {"published_revision": preview._get_page(page_id).revision}
            return await act(page_id, {**body, **current})

    preview._action = tap
    while True:
        await asyncio.sleep(seconds)
        async with one_at_a_time:
            requests = len(env.http_requests)
            await catch_up()
            if len(env.http_requests) > requests:
                await preview.refresh()
