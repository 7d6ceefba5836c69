"""The first served page, the cold build and a rebuild, against running the pages' code once."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.timing import header, row, seconds
from bookbuild.config import ROOT

# Each plot is drawn once, as a notebook would, and not saved. Equal pages run once.
RUN_ONCE = """
import os, tempfile
import matplotlib.pyplot as plt
from bookbuild.browser.block import run_block
from bookbuild.source.page import Page
from bookbuild.contents import page_paths

def show():
    plt.gcf().canvas.draw()
    plt.close("all")

plt.switch_backend("agg")
plt.show = show
for sources, _ in {Page.read(path).program for path in page_paths()}:
    os.chdir(tempfile.mkdtemp(dir="."))
    namespace = {}
    for source in sources:
        run_block(source, namespace, "<block>")
"""


def first_page(folder):
    """Seconds until `mkdocs serve` says that it is serving."""
    command = [sys.executable, "-m", "mkdocs", "serve", "-a", "127.0.0.1:0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, **within(folder)) as server:
        took = seconds(next, (line for line in server.stderr if b"Serving on" in line))
        server.terminate()
    return took


def within(folder):
    own = {"PYTHONPATH": f"{folder}/src", "BOOK_CACHE": f"{folder}/.cache/book"}
    return {"cwd": folder, "env": os.environ | own}


def main():
    with TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "docs", Path(folder, "docs"))
        shutil.copytree(ROOT / "src", Path(folder, "src"))
        shutil.copytree(ROOT / ".cache/npm", Path(folder, ".cache/npm"), symlinks=True)
        for name in "mkdocs.yml", "pyproject.toml":
            shutil.copy(ROOT / name, folder)

        def timed(*command):
            command = [sys.executable, *command]
            return seconds(
                subprocess.run, command, check=True, capture_output=True, **within(folder)
            )

        serving = first_page(folder)
        shutil.rmtree(Path(folder, ".cache/book"))
        code = timed("-c", RUN_ONCE)
        cold = timed("-m", "mkdocs", "build", "--strict")
        with Path(folder, "docs/en/week5/keras.md").open("a", encoding="utf-8") as page:
            page.write("\nOne more sentence.\n")
        warm = timed("-m", "mkdocs", "build", "--strict")
    header("First page (s)", "Code once (s)", "Cold build (s)", "Cold ÷ code", "Prose change (s)")
    row(f"{serving:.1f}", f"{code:.1f}", f"{cold:.1f}", f"{cold / code:.2f}", f"{warm:.1f}")
