"""Once it has connected, only a refused token ends the bot."""

import asyncio
import sqlite3
import time
from contextlib import closing

import pytest
from aiohttp import web

from tools.driver import BOX

from ..sql import query
from .messages import error
from .running import controls, running, step, until
from .stand_in import StandIn


async def unavailable(request):
    return web.Response(status=503)


async def cut(request):
    request.transport.abort()
    return web.Response()


def socket_that(*frames, closes=1000):
    async def fault(request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        for frame in frames:
            await socket.send_str(frame)
        await socket.close(code=closes)
        return socket

    return fault


HELLO = '{"op": 10, "d": {"heartbeat_interval": 41250}}'
FAULTS = {
    "503": unavailable,
    "cut": cut,
    "closed before HELLO": socket_that(closes=1001),
    "told to reconnect": socket_that(HELLO, '{"op": 7, "d": null}'),
    "invalid session": socket_that(HELLO, '{"op": 9, "d": true}'),
    "no JSON": socket_that("<html>"),
    "needs more shards": socket_that(HELLO, closes=4011),
}


async def drop(discord, code=4000):
    for socket in list(discord.sockets):
        await socket.close(code=code)


async def outlives(fault, database):
    async with StandIn.open() as discord, running(discord, database) as bot:
        board = await (await discord.slash(1, 1, "start"))
        discord.gateway_fault, discord.knocks = fault, 0
        await drop(discord)
        await until(lambda: discord.knocks)
        await asyncio.sleep(3)
        assert discord.knocks <= 12, bot.log
        discord.gateway_fault = None
        await until(lambda: discord.sockets or bot.returncode is not None)
        assert bot.returncode is None, bot.log
        assert step(await (await discord.click(1, board, controls(board, "Roll")[0])))[1] == 2
        assert "Traceback" not in bot.log, bot.log


async def test_it_outlives_every_way_in_which_the_gateway_fails(tmp_path):
    for name in FAULTS:
        (tmp_path / name).mkdir()
    await asyncio.gather(*(outlives(FAULTS[name], tmp_path / name / "test.db") for name in FAULTS))


async def test_it_waits_ever_longer_while_all_of_discord_is_down(discord, bot):
    discord.broken["users/@me"] = lambda: web.Response(text="<html>", status=403)
    await drop(discord, 4011)
    await until(lambda: "again in 4 s" in bot.log)
    discord.broken.clear()
    await until(lambda: discord.sockets)
    assert (await (await discord.slash(1, 1, "help")))["embeds"]


async def test_a_token_that_was_reset_ends_it(discord, bot):
    discord.broken["users/@me"] = lambda: error(401)
    await drop(discord, 4004)
    assert await asyncio.wait_for(bot.wait(), 20) == 1
    await until(lambda: "refused the token" in bot.log, 5)


@pytest.mark.parametrize(("remaining", "waits"), [(100, True), (101, False)])
async def test_it_waits_for_the_reset_when_few_connections_are_left(
    discord, database, remaining, waits
):
    discord.limit |= {"remaining": remaining, "reset_after": 2000 if waits else 10**8}
    async with running(discord, database) as bot:
        assert (f"only {remaining} more connections" in bot.log) is waits
        if waits:
            said_at = time.mktime(
                time.strptime(bot.log.split(" WARNING")[0][-23:-4], "%Y-%m-%d %X")
            )
            assert time.time() >= said_at + 2


async def test_a_move_under_way_when_the_bot_is_replaced_keeps_its_result(discord, database, bot):
    """The sixth break ends the bot from our side too, while discord.py is closing it."""
    board = await (await discord.slash(1, 1, "start"))
    for _ in range(12):
        board = await (await discord.click(1, board, controls(board, BOX)[0]))
    for resumed in range(5):
        await drop(discord)
        await until(lambda resumed=resumed: discord.resumed > resumed)
    with closing(sqlite3.connect(database)) as lock:
        await discord.quiet()
        lock.execute("BEGIN IMMEDIATE")
        last = await discord.click(1, board, controls(board, BOX)[0])
        await asyncio.sleep(0.05)
        await drop(discord, 4011)
        await asyncio.sleep(0.1)
    assert controls(await last, "Review")
    await until(lambda: discord.identified == 2)
    assert query(database, "SELECT count(*) FROM results") == [(1,)]
    assert bot.log.count("Created a new database") == 1


async def test_a_break_while_the_dice_are_uploaded_leaves_no_traceback(discord, database):
    async def hang_after_one(request):
        if request.path.endswith("emojis") and len(discord.emojis) == discord.identified == 1:
            await drop(discord, 4011)
            await asyncio.sleep(60)

    discord.interfere = hang_after_one
    async with running(discord, database) as bot:
        await until(lambda: "Ready as" in bot.log)
    assert len(discord.emojis) == 12
    assert "Traceback" not in bot.log
