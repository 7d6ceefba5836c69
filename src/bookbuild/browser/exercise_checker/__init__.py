"""Marks a reader's function by what it does. The page, the build and the notebooks all use this.

It needs only NumPy and linreg. A notebook carries it under another name, so its imports of itself
are relative. docs/maintainers/exercises.md describes an exercise's fields.
"""

from .calls import Call
from .cases import cases_of
from .diagnosis import slipped
from .verdicts import mark, report

__all__ = ["Call", "cases_of", "mark", "report", "slipped"]
