"""Pick the subcommand, and turn every way of ending into one line and an exit status."""

import argparse
import io
import os
import sys

from .. import __version__
from ..errors import BadInput
from . import advice, duel, play, score, strategies


def main() -> None:
    parser = argparse.ArgumentParser(prog="yahtzee", description="Yahtzee in a terminal.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in (play, score, advice, duel, strategies):
        module.register(commands)
    arguments = parser.parse_args(sys.argv[1:] or ["--help"])
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        arguments.run(arguments)
        sys.stdout.flush()
    except BadInput as fault:
        parser.exit(2, f"yahtzee: {fault}\n")
    except EOFError:
        parser.exit(1, "\nThe input ended before the game did.\n")
    except KeyboardInterrupt:
        parser.exit(130, "\nStopped.\n")
    except OSError as error:
        # Python flushes once more on its way out, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            sys.exit(141)
        parser.exit(1, f"yahtzee: {error.strerror}\n")
