"""Folders that are filled once from a registry, and filled again if they are found damaged."""

import shutil
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from bookbuild.run.cache import fingerprint


def intact(folder: Path, recipe: str, fill: Callable[[Path], None]) -> Path:
    """The folder, exactly as `fill` left it. Builds that ask at the same time take turns.

    `recipe` stands for all that decides the contents, such as versions.
    """
    with FileLock(folder.with_name(f"{folder.name}.lock")):
        if not is_intact(folder, recipe):
            if folder.exists():
                shutil.rmtree(folder)
            folder.mkdir()
            fill(folder)
            _receipt_of(folder).write_bytes(_receipt(folder, recipe))
    return folder


def is_intact(folder: Path, recipe: str) -> bool:
    receipt = _receipt_of(folder)
    return receipt.exists() and receipt.read_bytes() == _receipt(folder, recipe)


def _receipt_of(folder: Path) -> Path:
    return folder.with_name(f"{folder.name}.receipt")


def _receipt(folder: Path, recipe: str) -> bytes:
    return f"{recipe} {fingerprint(folder)}".encode()
