import io
import sys
from typing import NamedTuple

import pytest

from yahtzee.cli.main import main


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def yahtzee(monkeypatch, capsys):
    def run(*arguments, typed=""):
        monkeypatch.setattr(sys, "argv", ["yahtzee", *arguments])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        status = 0
        try:
            main()
        except SystemExit as stop:
            status = stop.code
        return Run(status, *capsys.readouterr())

    return run
