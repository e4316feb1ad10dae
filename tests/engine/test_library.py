import doctest
import json
import subprocess
import sys
from pathlib import Path

import pytest

import yahtzee

PAGE = Path(__file__).parents[2] / "docs" / "library.md"


def python(*arguments):
    return subprocess.check_output([sys.executable, *arguments], text=True)


def test_the_examples_run():
    failed, tried = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert failed == 0
    assert tried > 10


def test_the_page_shows_every_name():
    assert len(yahtzee.__all__) <= 12
    assert all(name in PAGE.read_text(encoding="utf-8") for name in yahtzee.__all__)


def test_importing_it_is_light():
    assert (
        python("-c", "import sys, yahtzee; print({'numpy', 'discord'} & {*sys.modules})")
        == "set()\n"
    )


def test_a_seed_gives_the_duel_of_the_terminal():
    printed = json.loads(python("-m", "yahtzee", "duel", "--seed", "9", "--json"))
    games = [tuple(hand["points"] for hand in game) for game in printed["games"]]
    assert yahtzee.run_duel("best", seed=9).games == games


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: yahtzee.score([1, 2, 3, 4, 7]), "7 is not a die"),
        (lambda: yahtzee.score("1234x"), "'x' is not a die"),
        (lambda: yahtzee.score([1] * 5, "house"), "one of official, quick, yatzy"),
        (lambda: yahtzee.best_move([1] * 5, 3), "from 0 to 2"),
        (lambda: yahtzee.best_move([1] * 5, 1, {"fours": 13}), "Fours cannot hold 13"),
        (lambda: yahtzee.best_move([1] * 5, 1.0), "rolls_left must be an integer"),
        (lambda: yahtzee.best_move([1] * 5, 1, {"fours": 12.0}), "fours must be an integer"),
        (lambda: yahtzee.best_move([1] * 5, 1, ["fours"]), "must be a mapping"),
        (lambda: yahtzee.best_move([1] * 5, 1, rivals=[None]), "total must be an integer"),
        (lambda: yahtzee.score(12345), "must be a list"),
        (lambda: yahtzee.run_duel("best", games=2.0), "games must be an integer"),
        (lambda: yahtzee.run_duel(None), "no strategy"),
        (lambda: yahtzee.SoloGame(seed=[1]), "seed must be"),
        (lambda: yahtzee.SoloGame().roll(4), "must be a list"),
        (lambda: yahtzee.run_duel("wild"), "no strategy"),
        (lambda: yahtzee.SoloGame(seed=2024).roll([4]), "not on the table"),
        (lambda: yahtzee.SoloGame().score("sevens"), "no box 'sevens'; the boxes are aces"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(yahtzee.BadInput, match=cause):
        call()


@pytest.mark.parametrize("dice", ["12335", "1 2 3 3 5", " 1,2,3,3,5\r\n"])
def test_dice_are_taken_as_the_terminal_takes_them(dice):
    assert yahtzee.score(dice)["threes"] == 6
    assert yahtzee.score_hand(dice) == ("pair", 5)


@pytest.mark.parametrize("name", ["Full House", "full-house", " FULL_HOUSE "])
def test_names_are_taken_as_the_terminal_takes_them(name):
    game = yahtzee.SoloGame(seed=2024)
    game.roll(keep="3 2")
    game.score(name)
    assert game.scored == {"full_house": 0}
    assert "full_house" not in [move.box for move in yahtzee.moves("22333", 0, {name: 25})]


def test_moves_lists_every_legal_move_best_first():
    moves = yahtzee.moves("11666", 2)
    assert len(moves) == 13 + 3 * 4 - 1  # Up to two 1s and three 6s can be kept, but not all.
    assert moves[0] == yahtzee.best_move([1, 1, 6, 6, 6], 2)
    assert [move.expected for move in moves] == sorted((m.expected for m in moves), reverse=True)
    assert [round(m.expected, 2) for m in moves if m.box == "full_house"] == [253.91]


def test_a_solo_game_has_its_bonus_from_63():
    game, bonuses = yahtzee.SoloGame(seed=1), set()
    while not game.over:
        move = yahtzee.best_move(game.dice, game.rolls_left, game.scored)
        game.score(move.box) if move.box else game.roll(move.keep)
        upper = sum(game.scored.get(box, 0) for box in list(yahtzee.score("11111"))[:6])
        bonuses.add((upper >= 63, game.bonus))
    assert bonuses == {(False, 0), (True, 35)}
