from pathlib import Path

from cogs.hosting.main import main

if __name__ == "__main__":
    main(home=Path(__file__).resolve().parent)
