"""Where the project's files are, and its settings."""

import os
import tomllib
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
DOCS = ROOT / "docs"
CACHE = Path(os.environ.get("BOOK_CACHE", ROOT / ".cache" / "book"))
LANGUAGES = ("ko", "en")
WORKERS = min(os.cpu_count() or 1, 4)
STUDENTS = {"x": [2.0, 4, 6, 8], "x2": [0.0, 4, 2, 3], "y": [81.0, 93, 91, 97]}


def settings() -> dict[str, Any]:
    """The `[tool.bookbuild]` table of pyproject.toml."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    return dict(project["tool"]["bookbuild"])


def files_in(folder: Path, pattern: str) -> list[Path]:
    """The files that match, in order, without the hidden ones that editors and systems leave."""
    found = sorted(folder.glob(pattern))
    return [path for path in found if not _is_hidden(path.relative_to(folder))]


def _is_hidden(path: Path) -> bool:
    return any(part.startswith(".") for part in path.parts)


def linreg_sources() -> dict[str, str]:
    """Each file of the module, by its path within the package, such as `files/cells.py`."""
    package = ROOT / "src" / "linreg"
    files = files_in(package, "**/*.py")
    return {path.relative_to(package).as_posix(): path.read_text("utf-8") for path in files}
