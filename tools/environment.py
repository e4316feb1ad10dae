"""Make `.venv` ready for a target of the Makefile: `python3 tools/environment.py run`.

This runs before anything is installed, and on a Python that may be too old for the project.
"""

import importlib.util
import shutil
import subprocess
import sys
import venv
from pathlib import Path

PYTHONS = ["3.11", "3.12", "3.13", "3.14", "3.15"]
"""Those that the pins are made for."""
PINS = {
    "run": "requirements.txt",
    "demo": "requirements/demo.txt",
    "dev": "requirements/dev.txt",
    "pins": "requirements/uv.txt",
}
THIS_PYTHON = ".".join(map(str, sys.version_info[:2]))

VENV = Path(".venv")
PYTHON = VENV / "bin" / "python"
FINISHED = VENV / "finished"
"""Names the Python and the folder that `.venv` was made for. It is absent while pip is at work."""


def prepare(purpose):
    if purpose != "pins" and THIS_PYTHON not in PYTHONS:
        sys.exit(
            f"This is Python {THIS_PYTHON}, and the pinned packages are for {PYTHONS[0]} to "
            f"{PYTHONS[-1]}. Name one of those, as in: make run PYTHON=python{PYTHONS[-1]}"
        )
    made_for = f"{THIS_PYTHON} {sys.base_prefix} {Path.cwd()}".encode()
    if not PYTHON.exists() or not holds(FINISHED, made_for):
        make_anew()
    installed = VENV / f"installed-{purpose}"
    wanted = Path(PINS[purpose]).read_bytes() + Path("pyproject.toml").read_bytes()
    if not holds(installed, wanted):
        FINISHED.unlink(missing_ok=True)
        status = install(purpose)
        if status >= 0:  # pip was not killed. If it gave up, as offline, what worked still works.
            FINISHED.write_bytes(made_for)
        if status:
            sys.exit("pip failed, for the reason above. The next make tries again.")
        installed.write_bytes(wanted)


def holds(file, content):
    return file.exists() and file.read_bytes() == content


def make_anew():
    if not importlib.util.find_spec("ensurepip"):
        sys.exit(
            "This Python cannot make a virtual environment. On Debian or Ubuntu, "
            f"run: sudo apt install python{THIS_PYTHON}-venv"
        )
    print(f"Making .venv with Python {THIS_PYTHON}", flush=True)
    if VENV.is_symlink():
        VENV.unlink()  # The folder that it points to may not be ours.
    elif VENV.exists():
        shutil.rmtree(VENV)
    venv.create(VENV, symlinks=True, with_pip=True)


def install(purpose):
    """Returns pip's exit status. With `--no-deps`, nothing comes in that is not pinned."""
    print(f"Installing the packages in {PINS[purpose]}", flush=True)
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps"]
    project = [] if purpose == "pins" else ["--editable", "."]
    return subprocess.call([*pip, "--requirement", PINS[purpose], *project])


if __name__ == "__main__":
    prepare(sys.argv[1])
