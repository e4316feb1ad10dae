"""The real Makefile, on a project so small that it installs with no network."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PROJECT = {
    "bot.py": "import pip; print('started')",
    "requirements.txt": "",
    "pyproject.toml": """
[build-system]
requires = []
build-backend = "backend"
backend-path = ["."]
""",
    "backend.py": r"""
from zipfile import ZipFile

def build_editable(folder, *args, **kwargs):
    with ZipFile(f"{folder}/tiny-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("tiny-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: tiny\nVersion: 1")
        wheel.writestr("tiny-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr("tiny-1.dist-info/RECORD", "")
    return "tiny-1-py3-none-any.whl"
""",
}
MAKING, INSTALLING = "Making .venv", "Installing the packages"


@pytest.fixture
def clone(tmp_path):
    (tmp_path / "clone" / "tools").mkdir(parents=True)
    for name in ("Makefile", "tools/environment.py"):
        shutil.copy(ROOT / name, tmp_path / "clone" / name)
    for name, content in PROJECT.items():
        (tmp_path / "clone" / name).write_text(content)
    return tmp_path / "clone"


def make_run(clone, python=None):
    """The lines that it prints, without those of make itself. `python3` is this test's."""
    path = os.pathsep.join([str(Path(sys.executable).parent), os.defpath])
    said = subprocess.run(
        [shutil.which("make"), "run", *([f"PYTHON={python}"] if python else [])],
        cwd=clone,
        env={"PATH": path, "PIP_NO_INDEX": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ).stdout
    return [line for line in said.splitlines() if not line.startswith("make:")]


def python_that(clone, pretends):
    """A command for PYTHON=, which runs this line before the script that it is given."""
    script = clone.parent / "python.py"
    script.write_text(
        f"import runpy, sys\n{pretends}\ndel sys.argv[0]\n"
        "runpy.run_path(sys.argv[0], run_name='__main__')"
    )
    return f"{sys.executable} {script}"


def test_a_half_made_environment_is_made_again_and_then_kept(clone):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", clone / ".venv"], check=True)
    assert make_run(clone)[-1] == "started"
    assert make_run(clone) == ["started"]


def test_new_pins_that_cannot_be_had_leave_the_environment_working(clone):
    make_run(clone)
    (clone / "requirements.txt").write_text("missing==1")
    failed = make_run(clone)
    assert failed[0].startswith(INSTALLING)
    assert failed[-1].startswith("pip failed")
    (clone / "requirements.txt").write_text("")
    assert make_run(clone) == ["started"]


def test_an_install_that_was_killed_is_not_trusted(clone):
    (clone / "backend.py").write_text("import os; os.kill(os.getppid(), 9)")
    assert make_run(clone)[-1].startswith("pip failed")
    (clone / "backend.py").write_text(PROJECT["backend.py"])
    making, _, started = make_run(clone)
    assert making.startswith(MAKING)
    assert started == "started"


def test_a_python_that_has_gone_is_replaced_and_nothing_else_is_deleted(clone):
    make_run(clone)
    for python in clone.glob(".venv/bin/python*"):
        python.unlink()
        python.symlink_to("/gone/python3")
    (clone / ".env").write_text("DISCORD_TOKEN=kept")
    assert make_run(clone)[-1] == "started"
    assert {file.name for file in clone.iterdir()} >= {*PROJECT, ".env"}


def test_a_python_that_is_named_wins_over_the_one_in_use(clone):
    make_run(clone)
    another = python_that(clone, "sys.base_prefix += '/.'")
    assert make_run(clone, another)[0].startswith(MAKING)


def test_the_folder_behind_a_link_is_left_alone(clone, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "elsewhere" / "notes").touch()
    (clone / ".venv").symlink_to(tmp_path / "elsewhere")
    assert make_run(clone)[-1] == "started"
    assert [file.name for file in tmp_path.glob("elsewhere/*")] == ["notes"]


@pytest.mark.parametrize(
    ("pretends", "remedy"),
    [
        ("sys.version_info = (3, 99, 0)", "PYTHON=python3.15"),
        ("sys.version_info = (3, 9, 0)", "PYTHON=python3.15"),
        ("sys.modules['ensurepip'] = None", "apt install python3.{}-venv"),
    ],
    ids=["too new", "too old", "no venv"],
)
def test_a_python_that_will_not_do_gets_one_line_and_deletes_nothing(clone, pretends, remedy):
    (clone / ".venv").mkdir()
    (clone / ".venv" / "kept").touch()
    (line,) = make_run(clone, python_that(clone, f"import shutil, subprocess, venv; {pretends}"))
    assert line.endswith(remedy.format(sys.version_info.minor))
    assert (clone / ".venv" / "kept").exists()
