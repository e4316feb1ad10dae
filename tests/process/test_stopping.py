import asyncio
import signal
import time

import pytest

from cogs.core.storage.schema import prepare

from ..sql import query
from .crashes import kill_again_and_again
from .running import controls, running, step, stored, until


async def test_nothing_shown_is_lost_to_sigkill(discord, database):
    witness = await kill_again_and_again(discord, database, 3)
    assert witness.roll_count > 6


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
async def test_a_signal_finishes_the_move_and_closes_the_database(discord, database, bot, number):
    board = await (await discord.slash(1, 1, "start"))
    discord.interfere = lambda request: asyncio.sleep(1)
    under_way = await discord.click(1, board, controls(board, "Roll")[0])
    await until(lambda: discord.busy)
    bot.send_signal(number)
    await asyncio.sleep(0.1)
    bot.send_signal(number)
    late = await discord.slash(2, 1, "start")
    assert await asyncio.wait_for(bot.wait(), 5) == 0
    match_id, shown = step(await under_way)
    assert "restarting" in (await late)["content"]
    assert [path.name for path in database.parent.glob("test.db*")] == ["test.db"]
    assert stored(database, match_id).step == shown == 2


async def test_it_stops_in_time_when_discord_hangs(discord, bot):
    discord.interfere = lambda request: asyncio.sleep(30)
    await discord.slash(1, 1, "start")
    await until(lambda: discord.busy)
    bot.terminate()
    assert await asyncio.wait_for(bot.wait(), 5) == 0


async def test_a_long_gap_since_the_last_connection_is_stored(discord, database):
    prepare(database)
    query(database, "UPDATE installation SET connected_at = ?", began := time.time() - 7200)
    async with running(discord, database):
        await until(lambda: query(database, "SELECT * FROM outages"))
    assert query(database, "SELECT * FROM outages") == [
        (began, pytest.approx(began + 7200, abs=60))
    ]
