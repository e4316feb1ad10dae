"""Every turn and result reaches the person it is for, as the real service would show it."""

import asyncio
import sqlite3
from contextlib import closing
from random import Random
from time import perf_counter

from tools.driver import BOX

from .messages import VIEW, error
from .promise import Scene, Stage, every_case, run_all
from .running import FREE_DIE, controls, running, step, stored, until


def scene(discord, database, channel=1):
    return Scene(Stage(discord, database), channel)


async def test_every_flow_and_a_sample_of_single_faults(database):
    async with Stage.open(database) as stage:
        cases, chance = await every_case(stage), Random(1)
        kills = chance.sample([case for case in cases if case.kills], 3)
        others = chance.sample([case for case in cases if not case.kills], 24)
        await run_all(stage, kills + others)


async def test_a_mention_outlasts_edits_and_replacements_and_notifies_once(discord, database, bot):
    s = scene(discord, database)
    await s.done(s.slash(s.ada, "start", friend=s.bo, friend2=s.cy))
    await s.done(s.press(s.ada, FREE_DIE))
    assert s.board["mentioned"] == [s.bo, s.cy]
    await s.done(s.slash(s.ada, "start"))
    assert s.board["mentioned"] == [s.bo, s.cy]
    await s.done(s.press(s.bo, "Join"))
    assert [message["mentioned"] for message in discord.public(1)] == [[s.ada, s.cy]]
    assert discord.notified[1] == [s.bo, s.cy, s.ada]


async def test_a_second_tap_on_a_replaced_message_gets_no_apology(discord, database, bot):
    s = scene(discord, database)
    await s.pair()
    await s.done(s.slash(s.cy, "duel", opponent=s.bo))
    board, challenge = discord.public(1)
    for who, says, message in ((s.ada, BOX, board), (s.bo, "Accept", challenge)):
        for _ in range(2):
            await s.done(s.press(who, says, message))
    assert "Sorry" not in str(discord.messages)
    assert len(discord.public(1)) == 2
    assert discord.notified[1][-2:] == [s.bo, s.cy]


async def test_a_follow_up_that_is_made_private_replaces_nothing(discord, database, bot):
    s, discord.permissions[1] = scene(discord, database), VIEW
    await s.pair()
    board = s.board
    discord.forced_private.add(1)
    await (await s.press(s.ada, BOX))
    await discord.quiet()
    assert [(m["id"], m["mentioned"]) for m in discord.public(1)] == [(board["id"], [s.bo])]


async def test_a_slow_redraw_after_forget_ends_on_the_stored_dice(discord, database, bot):
    s = scene(discord, database)
    await s.pair()
    question = await s.done(discord.slash(s.bo, 2, "forget"))
    board, limited = s.board, []

    async def rate_limit(request):
        if "/channels/" in request.path and not limited:
            limited.append(request)
            await asyncio.sleep(0.5)
            return error(429)
        return None

    discord.interfere = rate_limit
    await s.press(s.bo, "Forget me", question)
    await until(lambda: limited)
    await s.done(s.press(s.ada, "Roll", board))
    await discord.quiet()
    assert step(s.board)[1] == stored(database, step(board)[0]).step == 2


async def test_a_backlog_keeps_to_the_rate_limit_and_holds_up_nothing(discord, database):
    async def refuse(request):
        return error(404, 10062) if "callback" in request.path else await asyncio.sleep(60)

    async with running(discord, database):
        discord.interfere = refuse
        for channel in range(1, 61):
            await discord.slash(channel, channel, "duel", opponent=100 + channel)
        await until(lambda: discord.busy == 60)
    with closing(sqlite3.connect(database)) as sql, sql:
        sql.execute("UPDATE timers SET due_at = due_at + 3600, attempts = 200")
    sent = []

    async def hang_in_the_first_channel(request):
        sent.append(perf_counter())
        await asyncio.sleep(60 if "/channels/1/" in request.path else 0)

    discord.interfere = hang_in_the_first_channel
    async with running(discord, database) as bot:
        await until(lambda: all(discord.notified[channel] for channel in range(2, 61)))
        assert all(later - first > 1 for first, later in zip(sent, sent[50:], strict=False))
        assert controls(await (await discord.slash(1, 1, "start")), "Roll")
        bot.terminate()
        assert await asyncio.wait_for(bot.wait(), 5) == 0
    assert "Traceback" not in bot.log


async def test_a_post_that_discord_took_is_neither_made_twice_nor_deleted(discord, database, bot):
    s, cut = scene(discord, database), []
    await s.pair()

    def cut_off(request):
        if request.method == "POST" and "callback" not in request.path and len(cut) < 3:
            cut.append(request.transport.abort())

    async def refuse_follow_ups(request):
        return error(400) if "webhooks" in request.path and request.method == "POST" else None

    discord.spoil, discord.interfere = cut_off, refuse_follow_ups
    await s.done(s.press(s.ada, BOX))
    await s.done(s.press(s.bo, FREE_DIE))
    assert [message["mentioned"] for message in discord.public(1)] == [[s.bo]]
    assert discord.notified[1] == [s.ada, s.bo]


async def test_a_tap_on_a_post_that_was_never_noted_keeps_it(discord, database, bot):
    s = scene(discord, database)
    await s.pair()
    old = s.board
    await s.done(s.press(s.ada, BOX))
    (nonce,) = (
        nonce for nonce, message in discord.nonces.items() if message["id"] == s.board["id"]
    )
    s.query(f"UPDATE matches SET message_id = {old['id']}")
    s.query(f"INSERT INTO outbox SELECT {nonce.partition('-')[2]}, id, 1, {s.bo} FROM matches")
    await s.done(s.press(s.bo, FREE_DIE))
    assert len(discord.public(1)) == 1
