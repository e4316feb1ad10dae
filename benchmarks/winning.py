"""Playing to win: what it gains, how long it takes, and what it costs other clicks."""

import asyncio
import gc
import tempfile
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from time import perf_counter

from tests.process.running import controls
from tools.driver import BOX
from yahtzee.dice import roller
from yahtzee.game import Game
from yahtzee.players import Player, Skill
from yahtzee.rulesets import YATZY
from yahtzee.solver.advisor import advisor
from yahtzee.solver.opponents import choice
from yahtzee.solver.winning import final_scores, worth_of_scores

from . import databases
from .load import RATE, SHORT, crowd_at, report, steadily

GAMES = 4000
SECONDS, ENDINGS_A_SECOND = 30, 2


def chance_if_averages_follow(game, move):
    ends = advisor(game.rules).turn_ends(game.seat.card, game.turn.dice, game.rolls_left, move)
    worth = worth_of_scores(game.rivals)
    return sum(end.chance * (final_scores(end.card) @ worth) for end in ends)


def play(rules, roll, times):
    """The first seat plays for the highest average. Gives the second's gain, and whether it won.

    Two such players would win half each. So the second's rate is a half, plus what each of its
    other moves adds to its chance if averages follow. That sum is free of the luck of the dice.
    """
    game, gain = Game.start(rules, [Player(1), Player(2)], roll), 0.0
    while not game.over:
        card = game.seat.card
        usual = move = advisor(rules).options(card, game.turn.dice, game.rolls_left)[0].choice
        if game.current == 1 and game.rivals:
            started, move = perf_counter(), choice(game, Skill.PERFECT)
            if len(card.open_boxes) == 3 and game.turn.roll == 1:
                times.append((perf_counter() - started) * 1000)
        if move != usual:
            gain += chance_if_averages_follow(game, move) - chance_if_averages_follow(game, usual)
        game = game.choose(game.seat.player.id, move, roll)
    return gain, (game.seats[1] in game.leaders) / len(game.leaders)


def gains(rules):
    roll, times = roller(Random(1)), []
    gained, won = zip(*(play(rules, roll, times) for _ in range(GAMES)), strict=True)
    for how, start, values in (("by the gains", 0.5, gained), ("by counting", 0, won)):
        error = stdev(values) / sqrt(GAMES)
        print(f"{rules.name}, {how}: wins {start + fmean(values):.2%}, standard error {error:.2%}")
    report("a position of three boxes", times)


async def beside_other_clicks(folder):
    """Games against the perfect computer play their last three rounds, with a hint in each."""
    databases.create(folder / "bot.db", SHORT.players)
    async with crowd_at(SHORT, folder / "bot.db", SHORT.players) as crowd:
        games, hints = [], []

        async def score(user_id, board):
            return (await crowd.press(user_id, board, controls(board, BOX)[0])).message

        for user_id in range(5001, 5001 + SECONDS * ENDINGS_A_SECOND):
            board = (await crowd.slash(user_id, "start", computer="perfect")).message
            for _ in range(10):
                board = await score(user_id, board)
            games.append((user_id, board))

        async def end_a_game():
            user_id, board = games.pop()
            for _ in range(3):
                hints.append(await crowd.hint_on(user_id, board) * 1000)
                board = await score(user_id, board)
            return (await crowd.press(user_id, board, controls(board, "Review")[0])).seconds

        clicks, reviews = await asyncio.gather(
            steadily(crowd.click, RATE, SECONDS), steadily(end_a_game, ENDINGS_A_SECOND, SECONDS)
        )
        for what, times in (("hints", hints), ("reviews", reviews), ("other clicks", clicks)):
            report(what, times)
        print(f"  at most {crowd.megabytes('VmHWM'):.0f} MB")


if __name__ == "__main__":
    gains(YATZY)
    gc.disable()  # The stand-in's own pauses would be charged to the bot.
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(beside_other_clicks(Path(folder)))
