"""Computer players. The weaker ones err as people do, and all roll the same dice as anyone."""

from functools import cache

from ..dice import ROLLS, Roller
from ..events import Choice
from ..game import Game
from ..players import Player, Skill
from ..rules import Box, Rules
from .advisor import advisor
from .winning import ranked


def choice(game: Game, skill: Skill) -> Choice:
    """What a computer of this skill would do in the seat in turn.

    The medium one makes the most of each turn with no thought for the next, so it spends Chance
    early, neglects the bonus and gives up the wrong box.
    """
    if skill is Skill.EASY:
        return _beginners_choice(game)
    card, dice = game.seat.card, game.turn.dice
    if skill is Skill.MEDIUM:
        return advisor(game.rules).options(card, dice, game.rolls_left, foresight=False)[0].choice
    return ranked(card, dice, game.rolls_left, game.rivals)[0].choice


def _beginners_choice(game: Game) -> Choice:
    """Chase a Yahtzee, never draw to a straight, and take the most points on offer."""
    dice, offers = game.turn.dice, game.offers
    box = max(offers, key=offers.__getitem__)
    face = max(dice, key=dice.count)
    group = (face,) * dice.count(face)
    lucky = group == dice or (offers[box] > 0 and _is_rare(box))
    return box if lucky or not game.rolls_left else group


@cache
def _is_rare(box: Box) -> bool:
    """Such as a straight of all five dice, which even a beginner keeps."""
    return sum(box.points(roll) > 0 for roll in ROLLS) <= 2


def play_computers(game: Game, roll: Roller) -> Game:
    """Play on until a person is in turn, or nobody is."""
    while game.current is not None and (skill := game.seat.player.skill):
        game = game.choose(game.seat.player.id, choice(game, skill), roll)
    return game


def solo(skill: Skill, rules: Rules, roll: Roller) -> Game:
    """A whole game, played by a computer alone."""
    return play_computers(Game.start(rules, [Player.computer(skill)], roll), roll)
