import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
TRY_IT = """
import asyncio, pathlib
from tools.driver import Driver, text

async def main():
    async with Driver.open(pathlib.Path("test.db")) as world:
        world.dice.queue("11111", "66666")
        await world.slash(world.ada, "dice")
        print(text(world.board))
        await world.press(world.ada, "Again")
        print(text(world.board))

asyncio.run(main())
"""


def test_the_worked_example_adds_a_command_and_changes_no_other_file(tmp_path):
    for folder in ("cogs", "tools"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    for name, code in re.findall(r"```python\n# (cogs/\S+)\n(.*?)```", page, re.DOTALL):
        (tmp_path / name).write_text(code, encoding="utf-8")
    shown = subprocess.check_output([sys.executable, "-c", TRY_IT], cwd=tmp_path, text=True)
    assert re.findall(r"die_(\d)", shown) == list("1111166666")
