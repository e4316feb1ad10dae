"""A strategy as it is typed: one of ours by name, or the user's own as FILE.py:FUNCTION."""

import importlib.util
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..duel.strategies import AnyStrategy, named
from ..errors import BadInput
from ..text import printable

HELP = "stand, any-points, yahtzee, best, or FILE.py:FUNCTION"


def strategy(typed: str) -> AnyStrategy:
    file, _, name = typed.strip().rpartition(":")
    if not file:
        if name.lower().endswith(".py"):
            raise BadInput(f"name the function too, as in {printable(name)}:careful")
        return named(typed)
    path, shown = Path(file).expanduser().absolute(), printable(file)
    spec = importlib.util.spec_from_file_location("own_strategy", path)
    if not (spec and spec.loader and path.is_file()):
        raise BadInput(f"there is no Python file {shown}")
    sys.path.insert(0, str(path.parent))  # As `python FILE` does, for the files beside it.
    sys.modules[spec.name] = module = importlib.util.module_from_spec(spec)
    with _blaming(path, shown):
        spec.loader.exec_module(module)
    function = getattr(module, name, None)
    if not callable(function):
        raise BadInput(f"{shown} has no function {name!r}")

    def decide(points: int, tries: int) -> bool:
        with _blaming(path, shown):
            return bool(function(points, tries))

    return decide


@contextmanager
def _blaming(path: Path, shown: str) -> Iterator[None]:
    """Turn whatever the user's code raises into one line with its place."""
    try:
        yield
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(path)]
        if isinstance(error, SyntaxError) and not lines:
            lines = [error.lineno]
        place = f"{shown}, line {lines[-1]}" if lines else shown
        reason = error.msg if isinstance(error, SyntaxError) else error
        raise BadInput(printable(f"{place}: {type(error).__name__}: {reason}")) from None
