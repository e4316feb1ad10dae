"""Keep data off the parts of a container that are lost with it."""

import os
import re
from pathlib import Path

from ..core.errors import StartupError

_MOUNTS = Path("/proc/self/mountinfo")


def volume() -> Path | None:
    """The Docker image names the folder on which a volume belongs."""
    return Path(named) if (named := os.environ.get("YAHTZEE_VOLUME")) else None


def require_lasting(path: Path, home: Path) -> None:
    """In the image, `home` is on the container's own disk."""
    folder = next(each for each in (path.resolve(), *path.resolve().parents) if each.is_dir())
    if volume() and folder.stat().st_dev == home.stat().st_dev:
        raise StartupError(
            f"{path} would be lost with this container. "
            f"Mount a volume, as with -v yahtzee-data:{volume()}, and use a path on it."
        )


def require_log_beside(database: Path) -> None:
    """If the file is mounted alone, its log, which has the newest moves, is not."""
    mounts = _MOUNTS.read_text(errors="replace").splitlines() if _MOUNTS.exists() else []
    escaped = re.sub(r"[\s\\]", lambda found: f"\\{ord(found[0]):03o}", str(database.resolve()))
    if escaped in (line.split(" ")[4] for line in mounts):
        raise StartupError(
            f"{database} is mounted alone, so its newest games could be lost. Mount its folder."
        )
