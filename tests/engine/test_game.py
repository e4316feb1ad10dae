from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from yahtzee import errors
from yahtzee.dice import Throw, keyed_roller, roller
from yahtzee.events import Decision
from yahtzee.game import Game
from yahtzee.players import Player
from yahtzee.rules import Box
from yahtzee.rulesets import OFFICIAL, QUICK, YATZY
from yahtzee.seat import Presence

from .helpers import ADA, BO, BOX, CY, always, dice, scripted

ROLL = always("12346")


def play(game, turns, roll=ROLL):
    for _ in range(turns):
        game = game.score(game.seat.player.id, next(iter(game.offers)), roll)
    return game


def test_holds_last_from_roll_to_roll_and_can_be_released():
    roll = scripted("41426", "435", "1234")
    game = Game.start(OFFICIAL, [ADA], roll).hold(1, 0).hold(1, 2).hold(1, 2).reroll(1, roll)
    assert game.turn.dice == dice("44435")
    assert game.turn.kept == (4, 4)
    assert game.hold(1, 0, held=False).reroll(1, roll).turn.dice == dice("12434")


@pytest.mark.parametrize(("rules", "rerolls"), [(OFFICIAL, 2), (QUICK, 1)])
def test_the_rules_limit_the_rolls(rules, rerolls):
    game = Game.start(rules, [ADA], ROLL)
    for _ in range(rerolls):
        game = game.reroll(1, ROLL)
    with pytest.raises(errors.NoRollsLeft):
        game.reroll(1, ROLL)


@pytest.mark.parametrize(
    ("move", "error"),
    [
        (lambda game: game.reroll(2, ROLL), errors.NotYourTurn),
        (lambda game: game.score(3, BOX["aces"], ROLL), errors.NotPlaying),
        (lambda game: game.reroll(1, ROLL, keep=(1, 1)), errors.NoSuchDice),
        (lambda game: game.reroll(1, ROLL, keep=dice("12346")), errors.NothingToRoll),
        (lambda game: game.skip(1, ROLL), errors.OwnTurn),
        (lambda game: game.join(BO, ROLL), errors.AlreadySeated),
        (lambda game: play(game, 1).join(CY, ROLL), errors.TooLateToJoin),
        (lambda game: game.leave(2, ROLL).join(BO, ROLL), errors.HasLeft),
        (lambda game: game.skip(2, ROLL).reroll(1, ROLL), errors.Skipped),
        (lambda game: play(game, 25).leave(1, ROLL), errors.CardFull),
        (lambda game: play(game, 26).reroll(1, ROLL), errors.GameOver),
    ],
)
def test_an_illegal_move_is_named(move, error):
    with pytest.raises(error):
        move(Game.start(OFFICIAL, [ADA, BO], ROLL))


def test_a_second_yahtzee_built_from_held_dice_earns_100():
    roll = scripted("66666", "33312", "35", "3", "12346")
    game = Game.start(OFFICIAL, [ADA], roll).score(1, BOX["yahtzee"], roll)
    game = game.reroll(1, roll, keep=dice("333")).reroll(1, roll, keep=dice("3333"))
    assert game.score(1, BOX["threes"], roll).seat.card.total == 50 + 15 + 100


def test_seats_are_kept_for_those_invited():
    friends = [Player(number) for number in range(10, 15)]
    game = Game.start(OFFICIAL, [ADA], ROLL, friends)
    with pytest.raises(errors.NotInvited):
        game.join(BO, ROLL)
    assert len(game.join(friends[0], ROLL).seats) == 2


def test_a_late_friend_catches_up():
    game = play(Game.start(OFFICIAL, [ADA], ROLL, [BO]), 2).join(BO, ROLL)
    order = [play(game, turns).seat.player for turns in range(6)]
    assert order == [ADA, BO, BO, BO, ADA, BO]


def test_a_skipped_player_comes_back_to_the_same_dice():
    roll = roller(Random(5))
    game = Game.start(OFFICIAL, [ADA, BO], roll).hold(1, 3).reroll(1, roll)
    waiting = play(game.skip(2, roll), 13, roll)
    assert waiting.current is None
    assert not waiting.over
    assert waiting.join(ADA, roll).turn == game.turn


def test_equal_totals_share_the_win():
    game = play(Game.start(QUICK, [ADA, BO], ROLL), 26)
    assert [(seat.player, seat.card.total) for seat in game.leaders] == [(ADA, 62), (BO, 62)]


def test_leaving_on_the_last_turn_ends_the_game_and_cannot_win():
    game = play(Game.start(QUICK, [ADA, BO], ROLL), 25).leave(2, ROLL)
    assert game.over
    assert [seat.player for seat in game.leaders] == [ADA]


def test_keyed_dice_do_not_depend_on_earlier_rounds():
    def second_round(key, keep):
        roll = keyed_roller(key)
        game = Game.start(OFFICIAL, [ADA], roll)
        game = game.reroll(1, roll, game.turn.dice[:keep]).score(1, BOX["chance"], roll)
        return game.turn.dice, game.reroll(1, roll).turn.dice

    assert second_round(b"a", keep=0) == second_round(b"a", keep=3) != second_round(b"b", keep=0)


@pytest.mark.parametrize("roll", [roller(Random(1)), keyed_roller(b"key")])
def test_dice_are_fair(roll):
    faces = roll(Throw(6000, 1, 1))
    chi_square = sum((faces.count(face) - 1000) ** 2 / 1000 for face in range(1, 7))
    assert chi_square < 20.5  # Five degrees of freedom, p = 0.001.


@given(st.integers(0, 10**6), st.integers(1, 6), st.sampled_from([OFFICIAL, QUICK, YATZY]))
def test_any_game_ends_with_consistent_cards(seed, players, rules):
    chance = Random(seed)
    roll = roller(chance)
    people = [Player(number) for number in range(1, players + 1)]
    game = Game.start(rules, people, roll)
    boxes, bonus = (15, 50) if rules is YATZY else (13, 35)
    while not game.over:
        before, anyone, luck = game, chance.choice(people), chance.random()
        with suppress(errors.IllegalMove):
            if luck < 0.002:
                game = game.leave(anyone.id, roll)
            elif luck < 0.02:
                game = game.skip(anyone.id, roll)
            elif luck < 0.1:
                game = game.join(anyone, roll)
            elif luck < 0.6:
                game = game.hold(anyone.id, chance.randrange(5)).reroll(anyone.id, roll)
            else:
                game = game.score(anyone.id, chance.choice(list(game.offers)), roll)
                here = [s.card.filled for s in game.seats if s.presence is Presence.HERE]
                assert min(here) == (boxes if game.current is None else game.seat.card.filled)
        if game.current is not None and game.step == before.step:
            assert game.turn.dice == before.turn.dice

    for index, seat in enumerate(game.seats):
        made = [e for e in game.events if isinstance(e, Decision) and e.seat == index]
        used = [decision.choice for decision in made if isinstance(decision.choice, Box)]
        assert all(decision.roll <= rules.rolls for decision in made)
        assert len(set(used)) == len(used) == seat.card.filled
        if seat.presence is not Presence.LEFT:
            points = seat.card.points
            earned = bonus if sum(points[:6]) >= 63 else 0
            assert seat.card.total == sum(points) + earned + seat.card.yahtzee_bonus
