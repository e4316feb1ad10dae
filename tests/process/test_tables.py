"""The solver's tables on disk are a cache, and can cost time but never a wrong figure."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from .running import ROOT

# Each process prepares `quick` alone, the fastest to solve. Its perfect average is published.
START = """
import logging, sys
from cogs.hosting import tables
from yahtzee.rulesets import QUICK, RULES
from yahtzee.scorecard import Scorecard
from yahtzee.solver.advisor import advisor

logging.basicConfig(level=logging.INFO, stream=sys.stdout)
del RULES["official"], RULES["yatzy"]
tables.prepare()
print(f"{advisor(QUICK).average:.4f}")
"""
AVERAGE, SOLVING = "189.3009", "Working out perfect play"


@pytest.fixture
def saved(tmp_path):
    (folder := tmp_path / "yahtzee-bot").mkdir()
    return Path(shutil.copy(Path(os.environ["XDG_CACHE_HOME"], folder.name, "quick.npz"), folder))


def start(cache, code=START, cwd=ROOT):
    environment = os.environ | {"XDG_CACHE_HOME": str(cache)}
    return subprocess.check_output(
        [sys.executable, "-c", code], cwd=cwd, env=environment, text=True
    )


def of_other_rules(content):
    return Path(os.environ["XDG_CACHE_HOME"], "yahtzee-bot", "official.npz").read_bytes()


def flip_a_bit(content):
    middle = len(content) // 4
    return content[:middle] + bytes([content[middle] ^ 64]) + content[middle + 1 :]


@pytest.mark.parametrize(
    "damage", [flip_a_bit, lambda content: content[:-999], lambda content: b"", of_other_rules]
)
def test_a_damaged_file_is_solved_again_once(saved, tmp_path, damage):
    saved.write_bytes(damage(saved.read_bytes()))
    first, second = start(tmp_path), start(tmp_path)
    assert SOLVING in first
    assert first.split()[-1] == AVERAGE
    assert second.split() == [AVERAGE]


def test_tables_from_other_code_are_not_used(saved, tmp_path):
    shutil.copytree(ROOT / "yahtzee", tmp_path / "yahtzee")
    (tmp_path / "cogs").symlink_to(ROOT / "cogs")
    rules = tmp_path / "yahtzee" / "rulesets" / "quick.py"
    rules.write_text(rules.read_text().replace("rolls=2", "rolls=2, bonus=0"))
    assert float(start(tmp_path, cwd=tmp_path).split()[-1]) < float(AVERAGE) - 1


def test_a_folder_that_cannot_be_written_only_costs_time(tmp_path):
    (tmp_path / "file").touch()
    said = start(tmp_path / "file")
    assert "the next start is slow too" in said
    assert said.split()[-1] == AVERAGE


def test_a_disk_that_fills_up_is_left_with_none_of_the_cache(tmp_path):
    """One table is in the cache, and there is room for only a part of the next."""
    (folder := tmp_path / "yahtzee-bot").mkdir()
    shutil.copy(Path(os.environ["XDG_CACHE_HOME"], folder.name, "official.npz"), folder)
    nearly_full = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (9999, 9999))"
    said = start(tmp_path, nearly_full + START.replace('RULES["official"], ', ""))
    assert "the next start is slow too" in said
    assert said.split()[-1] == AVERAGE
    assert list(folder.iterdir()) == []


def test_a_user_with_no_home_folder_only_has_a_slow_start(tmp_path):
    homeless = """
import os, pwd
os.environ.pop("HOME", None), os.environ.pop("XDG_CACHE_HOME")
pwd.getpwuid = {}.__getitem__
"""
    (tmp_path / "cogs").symlink_to(ROOT / "cogs")
    said = start(tmp_path, homeless + START, cwd=tmp_path)
    assert "the next start is slow too" in said
    assert said.split()[-1] == AVERAGE
    assert [file.name for file in tmp_path.iterdir()] == ["cogs"]


def test_the_library_writes_no_file(tmp_path):
    start(tmp_path, "import yahtzee; yahtzee.best_move([1, 2, 3, 4, 6], 1, rules='quick')")
    assert list(tmp_path.iterdir()) == []
