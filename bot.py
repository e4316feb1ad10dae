import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"The bot needs Python 3.11 or later, and this is {sys.version.split()[0]}.")

from cogs.hosting.main import main

if __name__ == "__main__":
    main(home=Path(__file__).resolve().parent)
