import json
import sys

import pytest

MINE = """\
def careful(points, tries):
    return points == 0

def greedy(points, tries):
    assert tries in (1, 2) and points in (0, 5, 6, 7, 8, 9, 10, 15, 20)
    return True

def broken(points, tries):
    return points / 0

def deaf():
    pass
"""


@pytest.fixture(autouse=True)
def _mine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "Mine.py").write_bytes(("\ufeff" + MINE).replace("\n", "\r\n").encode())
    (tmp_path / "typo.py").write_text("x = 1\ndef careful(:\n")
    (tmp_path / "quits.py").write_text("import sys\nsys.exit('no')\n")


def test_it_plays_as_the_named_strategy_with_the_same_rule(yahtzee):
    duel = ("duel", "--games", "300", "--seed", "1", "--strategy")
    assert yahtzee(*duel, "Mine.py:careful", "best") == yahtzee(*duel, "ANY_POINTS", "best")


def test_it_can_import_a_file_beside_it(yahtzee, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.path", [*sys.path])
    (tmp_path / "homework.py").write_text("from Mine import careful")
    assert yahtzee("duel", "--strategy", "homework.py:careful", "best").status == 0


def test_the_engine_keeps_it_to_three_tries(yahtzee):
    duel = json.loads(yahtzee("duel", "--strategy", "stand", "Mine.py:greedy", "--json").out)
    assert {game[1]["tries"] for game in duel["games"]} == {3}


def test_it_joins_the_exact_comparison_under_its_own_name(yahtzee):
    command = ("strategies", "--strategy", "Mine.py:careful", "Mine.py:greedy")
    table = json.loads(yahtzee(*command, "--json").out)
    assert table["Mine.py:greedy"]["mean"] == pytest.approx(table["stand"]["mean"] - 4)
    assert table["Mine.py:careful"]["against"]["stand"] == table["any-points"]["against"]["stand"]
    assert "Mine.py:careful   6.4131" in yahtzee(*command).out


@pytest.mark.parametrize("command", [("duel", "--strategy", "best"), ("strategies", "--strategy")])
@pytest.mark.parametrize(
    ("strategy", "line"),
    [
        ("gone.py:careful", "there is no Python file gone.py"),
        ("Mine.py", "name the function too"),
        ("Mine.py:carful", "Mine.py has no function 'carful'"),
        ("Mine.py:broken", "Mine.py, line 9: ZeroDivisionError"),
        ("Mine.py:deaf", "Mine.py: TypeError: deaf() takes 0"),
        ("typo.py:careful", "typo.py, line 2: SyntaxError"),
        ("quits.py:careful", "quits.py, line 2: SystemExit: no"),
    ],
)
def test_a_fault_is_one_line_with_its_place(yahtzee, command, strategy, line):
    status, out, err = yahtzee(*command, strategy)
    assert status == 2
    assert out == ""
    assert err.count("\n") == 1
    assert err.startswith(f"yahtzee: {line}")
