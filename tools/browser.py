"""Find a Chromium for Playwright to drive. Run as a script, it downloads one if there is none."""

import os
import shutil
import subprocess
import sys


def chromium():
    """The one named by CHROMIUM, or one on the PATH. None stands for Playwright's own."""
    return os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")


if __name__ == "__main__" and not chromium():
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
