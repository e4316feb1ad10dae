import asyncio
import resource
import sqlite3
import sys
from contextlib import closing

import pytest

from tools.driver import BOX

from .messages import VIEW, error, reply
from .running import checkout, controls, environment, running, step, stored, until

CODES = {10062: 404, 40060: 400, 10008: 404, 10003: 404, 50001: 403, 50013: 403, 50083: 400}
CODES |= {50027: 401, 50035: 400, 30046: 429}


def fail_once(discord, failure, route, channel=None):
    """Name the channel if discord.py may still be retrying a request in another."""

    async def interfere(request):
        if route not in request.path or channel not in (None, request.channel):
            return None
        discord.interfere = None
        return failure(request)

    discord.interfere = interfere


def hang_up(request):
    request.transport.close()
    return error(500)


async def test_play_carries_on_after_any_failed_answer(discord, database, bot):
    failures = [lambda _, c=code: error(CODES[c], c) for code in CODES]
    failures += [lambda _: error(429), lambda _: error(500), hang_up]
    for channel, failure in enumerate(failures, start=1):
        board = await (await discord.slash(1, channel, "start"))
        match_id, roll = step(board)[0], controls(board, "Roll")[0]
        fail_once(discord, failure, "callback", channel)
        await discord.click(1, board, roll)
        await until(lambda: not discord.interfere)
        rolled = stored(database, match_id)
        await (await discord.click(1, board, roll))
        await discord.quiet(channel, 0.06)
        assert [step(message) for message in discord.public(channel)] == [(match_id, 2)]
        assert stored(database, match_id) == rolled

    for channel, failure in enumerate(failures, start=101):
        discord.permissions[channel] = VIEW
        board = await (await discord.slash(3, channel, "start"))
        joining = await discord.click(2, board, controls(board, "Join")[0])
        await until(lambda joining=joining: joining.follow_ups)
        await discord.quiet(channel, 0.06)
        (board,) = joining.follow_ups
        fail_once(discord, failure, "webhooks")
        await (await discord.click(3, board, controls(board, BOX)[0]))
        await until(lambda: not discord.interfere)
        again = await (await discord.slash(2, channel, "start"))
        assert "user2's turn" in again["embeds"][0]["description"]


async def test_play_carries_on_after_the_gateway_drops_and_the_board_is_deleted(discord, bot):
    board = await (await discord.slash(1, 1, "start"))
    for socket in list(discord.sockets):
        await socket.close(code=4000)
    await until(lambda: "Connected to Discord again" in bot.log)
    assert "Lost the connection" in bot.log
    del discord.messages[board["id"]]
    await (await discord.click(1, board, controls(board, "Roll")[0]))
    assert [step(message) for message in discord.public(1)] == [(step(board)[0], 2)]


async def test_a_locked_database_is_told_to_everyone_in_time(discord, database, bot):
    board = await (await discord.slash(1, 1, "start"))
    roll = controls(board, "Roll")[0]
    with closing(sqlite3.connect(database)) as lock:
        lock.execute("BEGIN IMMEDIATE")
        for call in [await discord.click(1, board, roll) for _ in range(20)]:
            assert "can't save" in (await call)["content"]
            assert call.seconds < 3  # Discord's deadline.
        assert (await (await discord.slash(1, 1, "help")))["embeds"]
    assert stored(database, step(board)[0]).step == 1
    assert step(await (await discord.click(1, board, roll)))[1] == 2


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process with prlimit")
async def test_a_full_disk_leaves_the_game_as_it_was(discord, database, bot):
    board = await (await discord.slash(1, 1, "start"))
    roll = controls(board, "Roll")[0]
    await discord.quiet()
    before = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
    assert "can't save" in (await (await discord.click(1, board, roll)))["content"]
    assert stored(database, step(board)[0]).step == 1
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, before)
    assert step(await (await discord.click(1, board, roll)))[1] == 2


async def test_a_backup_made_while_running_restores_the_game(discord, database, bot, tmp_path):
    board = await (await discord.slash(1, 1, "start"))
    copy = tmp_path / "copy.db"
    for status in (0, 1):  # The second would overwrite the first.
        backup = await asyncio.create_subprocess_exec(
            *(sys.executable, checkout(tmp_path), "backup", copy),
            env=environment(discord, YAHTZEE_DB=str(database)),
        )
        assert await backup.wait() == status
    bot.terminate()
    await bot.wait()
    async with running(discord, copy) as restored:
        assert f"Opened the database {copy} (games: 1)" in restored.log
        assert step(await (await discord.click(1, board, controls(board, "Roll")[0])))[1] == 2


async def test_a_refused_request_is_one_line_with_its_occasion_and_reason(discord, bot):
    fault = {"_errors": [{"code": "BAD", "message": 'Value "123456789012345678" is bad'}]}
    refusal = {"code": 50035, "message": "Invalid Form Body", "errors": {"users": fault}}
    board = await (await discord.slash(1, 1, "start"))
    discord.interfere = lambda request: asyncio.sleep(0, reply(refusal, 400))
    await discord.slash(1, 1, "help")
    await discord.click(1, board, controls(board, "Roll")[0])
    why = 'HTTP 400, code 50035, Invalid Form Body In users: Value "ID" is bad\n'
    for occasion in ("/yahtzee help", "the action roll"):
        line = f"The response for {occasion} did not reach Discord: {why}"
        await until(lambda line=line: line in bot.log, 10)
