"""End games of two, for checking that a review never charges what a hint advises."""

from random import Random

from yahtzee.dice import roller
from yahtzee.game import Game
from yahtzee.players import Skill
from yahtzee.rulesets import RULES
from yahtzee.solver.opponents import choice
from yahtzee.solver.review import review
from yahtzee.solver.winning import ranked

from .helpers import ADA, BO, decisions


def charges(seed):
    """Ada follows the first line. Bo takes the highest chance, if a hint shows that as higher.

    Before that both play perfectly. Gives what they were charged, and what they spent to win.
    """
    roll, rules = roller(Random(seed)), list(RULES.values())[seed % len(RULES)]
    game = Game.start(rules, [ADA, BO], roll)
    while not game.over:
        move = choice(game, Skill.PERFECT)
        if game.rivals and game.seat.player == BO:
            moves = ranked(game.seat.card, game.turn.dice, game.rolls_left, game.rivals)
            likeliest = max(moves, key=lambda each: each.win)
            for_points = max(moves, key=lambda each: round(each.expected, 4))
            if round(likeliest.win, 3) > round(for_points.win, 3):
                move = likeliest.choice
        game = game.choose(game.seat.player.id, move, roll)
    reviews = [review([d for d in decisions(game) if d.seat == n], rules) for n in (0, 1)]
    return sum(each.given_away for each in reviews), sum(each.for_the_win for each in reviews)
