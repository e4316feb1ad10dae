import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from tools.driver import BOX

from .running import REDIRECT, ROOT, controls, running


def run(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def install_wheel(folder):
    """Into an environment that borrows our libraries, but cannot see this checkout."""
    source, venv = folder / "source", folder / "venv"
    shutil.copytree(
        ROOT, source, ignore=shutil.ignore_patterns(".*", "*.egg-info", "build", "data")
    )
    # An older version was built here, and had a file that has since been deleted.
    (source / "build/lib/yahtzee_bot").mkdir(parents=True)
    (source / "build/lib/yahtzee_bot/deleted.py").touch()
    pip = (sys.executable, "-m", "pip")
    run(*pip, "wheel", "--no-deps", "--no-index", "--no-build-isolation", "-w", folder, source)
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    python = venv / "bin" / "python"
    run(*pip, "--python", python, "install", "--no-deps", "--no-index", *folder.glob("*.whl"))
    libraries = Path(sysconfig.get_path("purelib", vars={"base": venv}))
    (libraries / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    assert not (libraries / "cogs").exists()
    assert not (libraries / "yahtzee_bot/deleted.py").exists()
    return venv / "bin"


async def test_the_installed_commands_work(discord, database, tmp_path):
    installed = install_wheel(tmp_path)
    (wheel,) = tmp_path.glob("*.whl")
    assert "189.3009" in run(installed / "yahtzee", "solve", "--rules", "quick")
    for command in ("yahtzee", "yahtzee-bot"):
        assert run(installed / command, "--version").split() == [command, wheel.name.split("-")[1]]
    settings = {"PYTHONPATH": str(REDIRECT), "XDG_DATA_HOME": str(tmp_path)}
    async with running(discord, database, installed / "yahtzee-bot", **settings) as process:
        board = await (await discord.slash(1, 1, "start"))
        board = await (await discord.click(1, board, controls(board, BOX)[0]))
        assert "round 2" in board["embeds"][0]["description"]
    assert "Traceback" not in process.log
