"""The code exercises' checks, as a notebook carries them."""

import json
from base64 import b64encode
from pathlib import Path

from bookbuild.activities.exercises import Exercise, Exercises
from bookbuild.browser import exercise_checker
from bookbuild.config import files_in
from bookbuild.notebooks.snippets import writes
from bookbuild.reading import read_text
from bookbuild.source.page import Page

SETUP = """
import base64 as _base64, json as _json
import book_marking as _marking

# {note}
_exercises, _words = _json.loads(_base64.b64decode("{packed}"))


def check_exercise(name):
    _marking.report(globals(), _exercises[name], _words)
"""


def checker_code(exercises: Exercises, page: Page) -> str:
    """Follows the set-up cell's own code, and defines `check_exercise`."""
    placed = exercises.for_checker(page)
    if not placed:
        return ""
    modules = files_in(Path(exercise_checker.__file__).parent, "*.py")
    package = "".join(writes(f"book_marking/{path.name}", read_text(path)) for path in modules)
    data = json.dumps([placed, exercises.words], ensure_ascii=False)
    packed = b64encode(data.encode()).decode()
    return package + SETUP.format(note=exercises.words["encoded"], packed=packed)


def with_check(exercise: Exercise, function: str) -> str:
    """One cell, so that a single press marks the reader's code, even if the example then fails."""
    return exercise.program(f'{function}\n\ncheck_exercise("{exercise.id}")')
