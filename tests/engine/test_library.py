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
        (lambda: yahtzee.score("12345"), "'1' is not a die"),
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
        (lambda: yahtzee.SoloGame().score("sevens"), "box must be one of aces"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(yahtzee.BadInput, match=cause):
        call()
