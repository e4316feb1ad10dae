from pathlib import Path

from cogs.main import main

if __name__ == "__main__":
    main(home=Path(__file__).resolve().parent)
