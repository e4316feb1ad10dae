"""Computer players. The weaker ones err as people do, and all roll the same dice as anyone."""

from ..dice import Roller
from ..events import Choice
from ..game import Game
from ..players import Player, Skill
from ..rules import Rules
from .advisor import advisor

_GOOD_ENOUGH = 40


def choice(game: Game, skill: Skill) -> Choice:
    """What a computer of this skill would do in the seat in turn.

    The medium one makes the most of each turn with no thought for the next, so it spends Chance
    early, neglects the bonus and gives up the wrong box.
    """
    if skill is Skill.EASY:
        return _beginners_choice(game)
    options = advisor(game.rules).options(
        game.seat.card, game.turn.dice, game.rolls_left, foresight=skill is Skill.PERFECT
    )
    return options[0].choice


def _beginners_choice(game: Game) -> Choice:
    """Chase a Yahtzee, never draw to a straight, and take the most points on offer."""
    dice, offers = game.turn.dice, game.offers
    box = max(offers, key=offers.__getitem__)
    face = max(dice, key=dice.count)
    group = (face,) * dice.count(face)
    return box if not game.rolls_left or offers[box] >= _GOOD_ENOUGH or group == dice else group


def play_computers(game: Game, roll: Roller) -> Game:
    """Play on until a person is in turn, or nobody is."""
    while game.current is not None and (skill := game.seat.player.skill):
        game = game.choose(game.seat.player.id, choice(game, skill), roll)
    return game


def solo(skill: Skill, rules: Rules, roll: Roller) -> Game:
    """A whole game, played by a computer alone."""
    return play_computers(Game.start(rules, [Player.computer(skill)], roll), roll)
