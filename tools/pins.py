"""`make pins`: pin every package, and check that each has a wheel wherever the project may run.

Arguments go to uv. Without `--upgrade`, a version stays for as long as pyproject.toml allows it.
"""

import itertools
import subprocess
import sys
import tomllib
from pathlib import Path

from .environment import PINS, PYTHONS

SYSTEMS = [
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
]
RESOLVE = [sys.executable, "-m", "uv", "pip", "compile", "--quiet", "--only-binary", ":all:"]


def write(purpose, *options, also=()):
    """`also` names packages besides those of pyproject.toml."""
    everywhere = ["--universal", "--python-version", PYTHONS[0]]
    output = ["--custom-compile-command", "make pins", "--no-annotate", "-o", PINS[purpose]]
    command = [*RESOLVE, *everywhere, *output, *options, "pyproject.toml", "-"]
    if subprocess.run(command, input="\n".join(also), text=True).returncode:
        sys.exit(f"{PINS[purpose]} could not be written, for the reason above.")


def has_wheels(python, system):
    target = ["--python-version", python, "--python-platform", system]
    command = [*RESOLVE, *target, PINS["dev"], PINS["pins"]]
    return subprocess.run(command, stdout=subprocess.DEVNULL).returncode == 0


if __name__ == "__main__":
    project = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))
    write("dev", "--extra", "dev", *sys.argv[1:], also=project["build-system"]["requires"])
    # The smaller sets take their versions from the one that is tested.
    write("demo", "--extra", "demo", "--constraint", PINS["dev"])
    write("run", "--constraint", PINS["dev"])
    targets = list(itertools.product(PYTHONS, SYSTEMS))
    if lacking := [" on ".join(target) for target in targets if not has_wheels(*target)]:
        sys.exit(f"The packages named above have no wheel for Python {', '.join(lacking)}.")
    print(f"Every package has a wheel for {len(PYTHONS)} Pythons on {len(SYSTEMS)} systems.")
