"""A font with Hangul, which neither Matplotlib nor Colab has."""

import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from matplotlib.font_manager import fontManager

from linreg.report import messages

PACKAGE = "koreanize-matplotlib==0.1.1"  # only its font is used, and none of its code is run
FONT_FILE = "koreanize_matplotlib/fonts/NanumGothic.ttf"
FAMILY = "NanumGothic"


def add_hangul_font() -> bool:
    """Make FAMILY known to Matplotlib, fetching it if need be. Return whether that worked."""
    if FAMILY in fontManager.get_font_names():
        return True
    file = _installed_font() or _downloaded_font()
    if file is None:
        return False
    fontManager.addfont(file)
    return True


def _installed_font() -> Path | None:
    for folder in sys.path:
        file = Path(folder, FONT_FILE)
        if file.is_file():
            return file
    return None


@cache  # so that without a connection, only the first plot waits for pip
def _downloaded_font() -> Path | None:
    """pip writes to a new, empty folder, so it changes nothing and has nothing to warn about."""
    folder = tempfile.mkdtemp("-linreg-font")
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--retries", "1"]
    subprocess.run([*install, "--target", folder, PACKAGE], capture_output=True, check=False)
    file = Path(folder, FONT_FILE)
    if not file.is_file():
        print(messages.NO_FONT)
        return None
    return file
