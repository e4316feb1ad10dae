"""Kill the bot under play, then hold the database against all that players were shown."""

import asyncio
import re
import sqlite3
from contextlib import closing

from cogs.storage import moves
from tools.driver import BOX
from yahtzee.duel.series import Duel
from yahtzee.rules import Box
from yahtzee.scorecard import Scorecard

from .running import FREE_DIE, controls, menus, running, stored


class Witness:
    """Remembers every roll that was shown: by match and seat, then by round and roll."""

    def __init__(self):
        self.rolls = {}

    def see(self, message):
        if not (found := controls(message, BOX, "Done")):
            return
        embed, match_id = message["embeds"][0], int(found[0].split(":")[2])
        for game, dice, extra in re.findall(
            r"(?m)^ ?(\d+) (\d{5}) .*\d(\**)$", embed["description"]
        ):
            self._note(match_id, None, (int(game), 1 + len(extra)), dice)
        if turn := re.search(r"(\w+)'s turn.. · round (\d+)", embed["description"]):
            dice, left, *_ = embed["footer"]["text"].split(" · ")
            self._note(match_id, turn[1], (int(turn[2]), 3 - int(left[0].replace("n", "0"))), dice)

    def _note(self, match_id, who, place, dice):
        faces = sorted(map(int, re.findall(r"\d", dice)))
        earlier = self.rolls.setdefault((match_id, who), {}).setdefault(place, faces)
        assert earlier == faces, "a roll that was shown was rolled again"

    def check(self, database):
        with closing(sqlite3.connect(database)) as sql:
            assert sql.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            for (match_id, who), shown in self.rolls.items():
                state = stored(database, match_id)
                if isinstance(state, Duel):
                    _check_duel(state.sheets[1], shown)
                else:
                    _check_game(sql, match_id, state, who, shown)
        return sum(map(len, self.rolls.values()))


def _check_game(sql, match_id, game, who, shown):
    index = game.require_seat(int(who.removeprefix("user")))
    seat, card, saved = game.seats[index], Scorecard.blank(game.rules), {}
    for made in moves.load(sql, match_id, index, game.rules):
        saved[made.round, made.roll] = sorted(made.dice)
        if isinstance(made.choice, Box):
            card = card.scored(made.choice, made.dice)
    if seat.turn:
        saved[card.filled + 1, seat.turn.roll] = sorted(seat.turn.dice)
    assert card == seat.card, "the log and the snapshot disagree"
    assert all(saved.get(place) == faces for place, faces in shown.items()), "a roll was lost"
    query = "SELECT count(*) FROM results WHERE match_id = ? AND user_id = ?"
    assert sql.execute(query, (match_id, seat.player.id)).fetchone() == (card.full,)


def _check_duel(sheet, shown):
    for (game, number), faces in shown.items():
        saved = sheet.hands[game - 1]
        assert saved.number > number or (saved.number, sorted(saved.dice)) == (number, faces)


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


async def interrupted(discord, database, chance, signal):
    """Play for a random while, then signal. Returns the ended process."""
    async with running(discord, database) as process:
        players = [
            *(play_games(discord, chance, user_id) for user_id in (1, 2, 3)),
            play_games(discord, chance, 4, computer="perfect"),
            *(play_duels(discord, chance, user_id) for user_id in (5, 6)),
        ]
        tasks = list(map(asyncio.create_task, players))
        failed, _ = await asyncio.wait(
            tasks, timeout=chance.uniform(0.2, 1), return_when=asyncio.FIRST_COMPLETED
        )
        process.send_signal(signal)
        for task in tasks:
            task.cancel()
        for task in failed:
            task.result()
        await asyncio.wait_for(process.wait(), 5)
    return process
