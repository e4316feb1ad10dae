"""The coach: that it charges no move that it advises, and how long its reviews take."""

import asyncio
import tempfile
from pathlib import Path
from random import Random

from cogs.hosting import tables
from tests.engine.end_games import charges
from tests.process.running import controls, menus, running
from tests.process.stand_in import StandIn

from .load import report

END_GAMES, MEMBERS, CARDS = 2100, 12, 5


def end_games():
    charged, spent = zip(*map(charges, range(END_GAMES)), strict=True)
    wrongly, to_win = (sum(points > 1e-3 for points in each) for each in (charged, spent))
    print(f"{END_GAMES:,} end games: {wrongly} charged, and {to_win} with points spent to win")


async def sloppy_members(discord):
    """Each plays five games on the buttons, at random. Practice is timed with nothing cached."""
    chance, times = Random(1), {"a review": [], "practice": [], "its Next": []}

    async def press(user_id, message, custom_id, timed=""):
        await (call := await discord.click(user_id, message, custom_id))
        times.get(timed, []).append(call.seconds * 1000)
        return call.message

    async def play(user_id):
        board = await (await discord.slash(user_id, user_id, "start"))
        while menu := menus(board, "Score in"):
            buttons = [c for c in controls(board, ".") if ":keep:" in c or ":score:" in c]
            first_box = menu[0]["custom_id"] + menu[0]["options"][0]["value"]
            board = await press(user_id, board, chance.choice(buttons or [first_box]))
        return board

    for user_id in range(1, MEMBERS + 1):
        for _ in range(CARDS):
            await play(user_id)
        board = await (call := await discord.slash(user_id, user_id, "practice"))
        times["practice"].append(call.seconds * 1000)
        for _ in range(3):
            (menu,) = menus(board, "Score in")
            board = await press(user_id, board, menu["custom_id"] + menu["options"][0]["value"])
            board = await press(user_id, board, controls(board, "Next")[0], "its Next")
        result = await play(user_id)
        await press(user_id, result, controls(result, "Review")[0], "a review")
    for what, taken in times.items():
        report(what, taken)


async def main(folder):
    async with StandIn.open() as discord, running(discord, folder / "coach.db"):
        await sloppy_members(discord)


if __name__ == "__main__":
    tables.prepare()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
    end_games()
