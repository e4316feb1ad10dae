"""Members who play games, duels and tournaments at random, until the bot is killed."""

import asyncio
import re
from random import Random
from time import time

from tools.driver import BOX

from ..sql import query
from .running import FREE_DIE, controls, menus, running, until
from .witness import Witness


def nothing_pending(database, channel=None):
    pending = "SELECT channel_id FROM outbox"
    return all(channel not in (None, found) for (found,) in query(database, pending))


async def play_games(discord, chance, user_id, **options):
    while True:
        board = await (await discord.slash(user_id, user_id, "start", **options))
        while moves := controls(board, FREE_DIE, "Roll", "Keep ", BOX):
            answer = await (await discord.click(user_id, board, chance.choice(moves)))
            board = discord.messages[board["id"]] if answer["flags"] else answer


async def play_duels(discord, chance, user_id):
    """The challenger hands over unseen, and `user_id` tries hands again at random."""
    rival = user_id + 1000

    async def press(who, message, *says):
        found = controls(message, *says)
        return await (await discord.click(who, message, chance.choice(found))) if found else message

    while True:
        public = await (await discord.slash(rival, user_id, "duel", opponent=user_id, games=12))
        if accept := controls(public, "Accept"):
            await (await discord.click(user_id, public, accept[0]))
            continue
        hand = await press(user_id, public, "Play my hands")
        while found := menus(hand, "Try again"):
            games = [option["value"] for option in found[0]["options"]]
            picked = chance.sample(games, chance.randint(1, len(games)))
            hand = await (await discord.click(user_id, hand, found[0]["custom_id"], picked=picked))
        await press(user_id, hand, "Done")
        match_id = controls(public, "Play my hands")[0].split(":")[2]
        await (await discord.click(rival, hand, f"yz:delegate:{match_id}:0:best"))


async def play_pairs(discord, chance, database, first):
    """Nobody clicks while a ping is pending, so after a kill the bot has to send it by itself."""
    channel, second = first, first + 1000
    while True:
        await until(lambda: nothing_pending(database, channel))
        board = (discord.public(channel) or [None])[-1]
        if board is None or controls(board, "Play again"):
            await (await discord.slash(first, channel, "start", friend=second))
        elif join := controls(board, "Join"):
            await (await discord.click(second, board, join[0]))
        else:
            in_turn = int(re.match(r"<@(\d+)>, your turn", board["content"])[1])
            move = chance.choice(controls(board, "Roll", BOX))
            await (await discord.click(in_turn, board, move))


async def play_tournaments(discord, chance, database, starter):
    """Two members play some or all of their cards, and then the closing time is brought forward."""
    channel = starter

    async def enter(public, user_id):
        call = await discord.click(user_id, public, controls(public, "Play")[0])
        board = await call.private_answer()
        while (moves := controls(board, "Roll", "Keep ", BOX)) and chance.random() < 0.96:
            board = await (await discord.click(user_id, board, chance.choice(moves)))

    while True:
        public = await (await discord.slash(starter, channel, "tournament"))
        await asyncio.gather(*(enter(public, starter + n) for n in (1000, 2000)))
        standings = controls(public, "Standings")[0]
        close = "UPDATE matches SET snapshot = json_set(snapshot, '$.closes_at', ?) WHERE id = ?"
        query(database, close, time(), int(standings.split(":")[2]))
        await (await discord.click(starter, public, standings))


async def interrupted(discord, database, chance):
    """Play for a random while, then kill the bot. Returns the ended process."""
    async with running(discord, database) as process:
        players = [
            *(play_games(discord, chance, user_id) for user_id in (1, 2, 3)),
            play_games(discord, chance, 4, computer="perfect"),
            *(play_duels(discord, chance, user_id) for user_id in (5, 6)),
            *(play_pairs(discord, chance, database, user_id) for user_id in (7, 8, 9)),
            *(play_tournaments(discord, chance, database, user_id) for user_id in (10, 11)),
        ]
        tasks = list(map(asyncio.create_task, players))
        failed, _ = await asyncio.wait(
            tasks, timeout=chance.uniform(0.2, 1), return_when=asyncio.FIRST_COMPLETED
        )
        process.kill()
        for task in tasks:
            task.cancel()
        for task in failed:
            task.result()
        await asyncio.wait_for(process.wait(), 5)
    return process


async def kill_again_and_again(discord, database, kills):
    """Check the database after each kill. After the last, the bot runs until nothing is pending."""
    witness, chance = Witness(), Random(1)
    discord.on_show = witness.see
    for _ in range(kills):
        process = await interrupted(discord, database, chance)
        assert "ERROR" not in process.log, process.log
        await discord.quiet(seconds=0.05)
        witness.check(database)
    async with running(discord, database):
        await until(lambda: nothing_pending(database))
    witness.check(database, everything=True)
    assert witness.pending <= witness.told, "a ping that was pending was never sent"
    return witness
