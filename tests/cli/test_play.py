import os
import pty
import re
import select
import signal
import subprocess
import sys
from random import Random

import pytest

from tests.house_rules import HOUSE
from yahtzee.rulesets import RULES

WHOLE_GAME = "".join(f"\n{number}\n" for number in range(1, 14))


def test_the_dialogue(yahtzee):
    source = Random(2024)
    faces = "".join(str(int(source.random() * 6) + 1) for _ in range(8))
    assert faces == "35263522"  # The same on every platform and version.
    lines = yahtzee("play", typed="2024\nh R hrr\n15\nx\n\n2\n").out.splitlines()
    assert lines[:8] == [
        "Yahtzee Program",
        "Enter Seed: 2024",
        "",
        "Round 1",
        "The dice were  35263",
        "What re-rolls? h R hrr",
        "The dice were  35222",
        " 1. Aces             0",
    ]
    assert lines[20:26] == [
        "Which category? 15",
        "Bad Category Please retry? x",
        "Bad Category Please retry? ",
        "Bad Category Please retry? 2",
        "Score recorded for round: 6",
        "Score for first six Categories: 6",
    ]


def test_a_game_ends_with_the_sum_of_its_rounds(yahtzee):
    status, out, _ = yahtzee("play", "--seed", "1", typed=WHOLE_GAME)
    total = sum(map(int, re.findall(r"for round: (\d+)", out)))
    assert status == 0
    assert out.endswith(f"Bonus: 0\nFinal score: {total}\n")


def test_windows_input_plays_the_same(yahtzee):
    windows = "\ufeff7\n" + WHOLE_GAME
    assert yahtzee("play", typed=windows.replace("\n", "\r\n")) == yahtzee(
        "play", typed=windows[1:]
    )


def test_a_picked_seed_replays(yahtzee):
    picked = yahtzee("play", typed="\n" + WHOLE_GAME).out
    seed = re.search(r"^Seed: (\d+)", picked, re.MULTILINE)[1]
    again = yahtzee("play", "--seed", seed, typed=WHOLE_GAME).out
    assert again.partition("Round 1")[2] == picked.partition("Round 1")[2]


def test_bad_answers_are_explained_and_asked_again(yahtzee):
    out = yahtzee("play", typed="abc\n1\nrr\n\n1\n\n1\n").out
    assert "A seed is a whole number" in out
    assert "Type 5 characters, not 2" in out
    assert out.count("Bad Category Please retry?") == 1


@pytest.mark.parametrize(("rules", "prompts"), [("quick", 1), ("Official", 2)])
def test_the_rules_set_the_rerolls(yahtzee, rules, prompts):
    out = yahtzee("play", "--seed", "1", "--rules", rules, typed="rrrrr\n" * 2).out
    assert out.partition("Which category?")[0].count("What re-rolls?") == prompts


def test_the_review_follows_an_unchanged_dialogue(yahtzee):
    plain = yahtzee("play", "--seed", "1", typed=WHOLE_GAME).out
    reviewed = yahtzee("play", "--seed", "1", "--review", typed=WHOLE_GAME).out
    assert reviewed.startswith(plain)
    assert "189.3 perfect average" in reviewed
    assert reviewed.count("Better by") == 3


def test_end_of_input_is_one_line(yahtzee):
    status, _, err = yahtzee("play", "--seed", "1")
    assert status == 1
    assert err.strip() == "The input ended before the game did."


def test_ctrl_c_is_one_line():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-m", "yahtzee", "play"], text=True, **pipes) as game:
        game.stdout.readline()
        game.send_signal(signal.SIGINT)
        assert game.wait(10) == 130
        assert game.stderr.read().strip() == "Stopped."


@pytest.mark.parametrize("command", ["play --seed 1", "score 12345", "duel", "strategies"])
def test_commands_without_the_solver_do_not_import_numpy(command):
    arguments = [sys.executable, "-X", "importtime", "-m", "yahtzee", *command.split()]
    run = subprocess.run(arguments, input=WHOLE_GAME, text=True, capture_output=True, check=True)
    assert "yahtzee.scoring" in run.stderr
    assert "numpy" not in run.stderr


@pytest.mark.parametrize(("rules", "rounds"), [("yatzy", 15), ("house", 5)])
def test_other_rules_have_their_own_rounds(yahtzee, monkeypatch, rules, rounds):
    monkeypatch.setitem(RULES, "house", HOUSE)
    answers = "".join(f"\n{rounds + 1}\n{number}\n" for number in range(1, rounds + 1))
    status, out, _ = yahtzee("play", "--seed", "1", "--rules", rules, "--review", typed=answers)
    points = list(map(int, re.findall(r"for round: (\d+)", out)))
    assert status == 0
    assert len(points) == rounds
    assert out.count("Bad Category") == rounds
    assert f"Bonus: 0\nFinal score: {sum(points)}\n\nReview: {sum(points)} = " in out


def test_a_review_is_plain_ascii(yahtzee):
    out = yahtzee("play", "--seed", "1", "--review", typed=WHOLE_GAME).out
    assert "luck - " in out
    assert out.isascii()


def test_at_a_terminal_the_arrow_keys_edit_the_line():
    """Up recalls nothing here, and Left moves back in the line."""
    keyboard, terminal = pty.openpty()
    command = (sys.executable, "-m", "yahtzee", "play", "--seed", "2024")
    process = subprocess.Popen(command, stdin=terminal, stdout=terminal, stderr=terminal)

    def shown_until(words):
        shown = b""
        while words not in shown:
            assert select.select([keyboard], [], [], 30)[0], shown
            shown += os.read(keyboard, 1000)
        return shown

    try:
        shown_until(b"What re-rolls?")
        os.write(keyboard, b"\x1b[Arr\r")
        assert b"not 2:" in shown_until(b"What re-rolls?")
        os.write(keyboard, b"hrrr\x1b[D\x1b[Dh\r")  # It reads hrhrr, as in the manual.
        assert b"The dice were  35222" in shown_until(b"Which category?")
    finally:
        process.kill()
        process.wait()
        os.close(keyboard)
        os.close(terminal)
