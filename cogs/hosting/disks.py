"""Keep data off the parts of a container that are lost with it."""

import os
import re
from pathlib import Path

from ..core.errors import StartupError

_MOUNTS = Path("/proc/self/mountinfo")


def volume() -> Path | None:
    """The Docker image names the folder on which a volume belongs."""
    return Path(named) if (named := os.environ.get("YAHTZEE_VOLUME")) else None


def require_lasting(path: Path) -> None:
    """In the image, whatever is under no mount point but the root is lost with the container."""
    if volume() and not _mount_points() & {path.resolve(), *path.resolve().parents[:-1]}:
        raise StartupError(
            f"{path} would be lost with this container. "
            f"Mount a volume, as with -v yahtzee-data:{volume()}, and use a path on it."
        )


def require_log_beside(database: Path) -> None:
    """If the file is mounted alone, its log, which has the newest moves, is not."""
    if database.resolve() in _mount_points():
        raise StartupError(
            f"{database} is mounted alone, so its newest games could be lost. Mount its folder."
        )


def _mount_points() -> set[Path]:
    """Linux lists them in the fifth column, where it writes a space as an octal escape."""
    lines = _MOUNTS.read_text(errors="replace").splitlines() if _MOUNTS.exists() else []
    return {
        Path(re.sub(r"\\(\d{3})", lambda escape: chr(int(escape[1], 8)), line.split(" ")[4]))
        for line in lines
    }
