from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from yahtzee import errors
from yahtzee.duel.hands import FULL, SIMPLE, Terms
from yahtzee.duel.odds import hand_counts
from yahtzee.duel.series import Answer, Duel
from yahtzee.duel.strategies import Strategy, against, mean

from .helpers import ADA, BO, always, scripted

SMALL_DICE = [(2, 2), (2, 10), (3, 7), (4, 4), (5, 6), (6, 5), (9, 4), (8, 5), (20, 2), (20, 3)]


def points_by_the_book(roll):
    counts = sorted([*Counter(roll).values(), 0], reverse=True)

    def run(length):
        return any(set(range(low, low + length)) <= set(roll) for low in roll)

    return max(
        5 * (counts[0] >= 2),
        6 * (counts[1] >= 2),
        7 * (counts[0] >= 3),
        8 * run(4),
        9 * run(5),
        10 * (counts[0] >= 3 and counts[1] >= 2),
        15 * (counts[0] >= 4),
        20 * (counts[0] >= 5),
    )


def brute_force(sides, dice):
    return Counter(map(points_by_the_book, product(range(1, sides + 1), repeat=dice)))


def counted(level, sides, dice):
    return {hand.value: rolls for hand, rolls in hand_counts(level, sides, dice).items()}


def accepted(roll, **terms):
    return Duel.challenge(Terms(**terms), ADA, BO).accept(BO.id, roll)


def test_the_odds_of_five_ordinary_dice():
    assert counted(SIMPLE, 6, 5) == {0: 720, 5: 5400, 7: 1500, 15: 150, 20: 6}
    full = {0: 240, 5: 2880, 6: 1800, 7: 1200, 8: 960, 9: 240, 10: 300, 15: 150, 20: 6}
    assert counted(FULL, 6, 5) == full
    assert round(float(mean(Strategy.STAND, Terms())), 4) == 6.2770
    assert round(float(mean(Strategy.BEST, Terms())), 4) == 6.4131


@pytest.mark.parametrize(("sides", "dice"), SMALL_DICE)
def test_counted_odds_match_brute_force(sides, dice):
    listed = brute_force(sides, dice)
    assert counted(FULL, sides, dice) == listed

    def average(worth):
        return sum(Fraction(rolls, sides**dice) * worth(points) for points, rolls in listed.items())

    third = average(lambda points: points - 4)
    second = average(lambda points: max(points - 2, third))
    best = average(lambda points: max(points, second))
    assert mean(Strategy.BEST, Terms(sides=sides, dice=dice)) == best


def test_every_roll_of_the_largest_dice_is_counted():
    assert sum(counted(FULL, 20, 10).values()) == 20**10


def test_chances_with_two_coins():
    # A pair comes half the time: stand has 5 or 0, any-points 5 (1/2), 3 (1/4), 1 or -4 (1/8 each).
    chances = against(Strategy.STAND, Strategy.ANY_POINTS, Terms(sides=2, dice=2))
    assert chances == (Fraction(5, 16), Fraction(4, 16), Fraction(7, 16))


@pytest.mark.parametrize(
    ("strategy", "faces", "tries", "points"),
    [
        (Strategy.STAND, "12456", 1, 0),
        (Strategy.ANY_POINTS, "12456", 3, -4),
        (Strategy.ANY_POINTS, "11456", 1, 5),
        (Strategy.YAHTZEE, "11116", 3, 11),
        (Strategy.YAHTZEE, "11111", 1, 20),
        (Strategy.BEST, "12456", 3, -4),
    ],
)
def test_a_strategy_follows_its_rule(strategy, faces, tries, points):
    duel = Duel.between(Terms(games=1), [strategy] * 2, always(faces))
    assert [(kept.number, kept.points) for kept in duel.games[0]] == [(tries, points)] * 2


@pytest.mark.parametrize(
    ("ada", "bo", "winner"),
    [
        (["11111", "12456", "12456"], ["11234", "11245", "11245"], 1),
        (["11111", "12456", "11245"], ["11245", "11245", "11245"], 0),
        (["11122", "11245", "12345"], ["11245", "11122", "23456"], None),
    ],
)
def test_games_decide_then_points_then_it_is_a_draw(ada, bo, winner):
    duel = accepted(scripted(*ada, *bo), level=FULL, games=3)
    assert duel.played
    assert duel.winner == winner


def test_any_hand_can_be_tried_again_up_to_its_three_tries():
    roll = scripted("66666", "12456", "11245", "12456", *["11245"] * 4, "12456", "12456", "11123")
    duel = accepted(roll, games=4)
    for game in (1, 1, 3):
        assert duel.sheets[0].worth_retrying(duel.terms)[-2:] == [2, 3]
        duel = duel.try_again(ADA.id, [game], roll)
    for game in (0, 1):
        with pytest.raises(errors.WrongStage):
            duel.try_again(ADA.id, [game], roll)
    assert [hand.points for hand in duel.sheets[0].hands] == [20, -4, 5, 5]


@pytest.mark.parametrize(
    ("move", "error"),
    [
        (lambda duel, roll: duel.accept(ADA.id, roll), errors.NotChallenged),
        (lambda duel, roll: duel.withdraw(BO.id), errors.NotChallenger),
        (lambda duel, roll: duel.decline(3), errors.NotPlaying),
        (lambda duel, roll: duel.hand_over(ADA.id, Strategy.STAND, roll), errors.WrongStage),
        (lambda duel, roll: duel.decline(BO.id).accept(BO.id, roll), errors.WrongStage),
        (lambda duel, roll: duel.accept(BO.id, roll).take_over(1, roll), errors.HandsUnfinished),
    ],
)
def test_an_illegal_move_is_named(move, error):
    with pytest.raises(error):
        move(Duel.challenge(Terms(), ADA, BO), always("11245"))


def test_forgetting_a_player_ends_their_challenge():
    duel = Duel.challenge(Terms(), ADA, BO).forget(ADA.id, always("11245"))
    assert duel.answer is Answer.WITHDRAWN
    assert ADA not in duel.players
