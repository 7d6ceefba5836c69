"""Which entry explains an error, from the messages that it quotes. Run and the search both ask.

A message matches a quote if it starts with the same words. Numbers and shapes may differ, and "…"
stands for any text. A quoted name must be the same, because "has no attribute 'append'" and "has
no attribute 'coef_'" are different faults. docs/assets/site/errors.js applies the patterns.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from runpy import run_path
from typing import NamedTuple

from bookbuild.config import ROOT
from bookbuild.source.nodes import Block, CodeSpan, Heading, Node
from bookbuild.source.page import Page

API = "reference/api"
LOAD_MESSAGES = ROOT / "src/linreg/files/messages.py"
QUOTE = re.compile(r"^\w+(?:Error|Warning): .*?(?=\. |$)", re.M)  # as far as its first sentence
# Keras puts this before many different errors, so it tells none of them apart.
KERAS_OPENING = re.compile(r"Exception encountered when calling \S+\s+")
VARIES = re.compile(r"…|\([\d, ]+\)|(?<![\w'-])-?\d[\w.]*")  # any text, a shape or a number
# In linreg's own messages, the names are those of the reader's columns and arguments.
READERS_NAME = re.compile(r"\[?'[^']*'\]?")
ARGUMENT = re.compile(r"\b[xy]\b")
FIELD = re.compile(r"\{.*?\}")
# At a line's end, or a full stop after fixed words: "{rows}: {name} has {cell}." says too little.
OPENING_ENDS = re.compile(r"\n|(?<!…)\. ")
FEWEST_WORDS = 6  # in a message of `load`; a shorter phrase is a part of one, such as "Row 7"


class Quote(NamedTuple):
    """An error or warning, with a regular expression that Python and JavaScript read alike."""

    text: str
    pattern: str

    @property
    def precision(self) -> int:
        """Where two quotes match one error, the one that fixes more of its text explains it."""
        return len(VARIES.sub("", self.text))


def quoted_errors(page: Page) -> list[tuple[Node, Quote]]:
    """Each error or warning in an output, a heading or a code span, the most precise first."""
    read = _linreg_quote if page.name == API else _quote
    found = []
    for node in page.all(Node):
        match node:
            case Block(expected=text) | Heading(title=text) | CodeSpan(code=text):
                for message in QUOTE.findall(KERAS_OPENING.sub("", text)):
                    found.append((node, read(message)))
    return sorted(found, key=lambda pair: -pair[1].precision)


def load_errors() -> Iterator[Quote]:
    """The opening of each message of `linreg.load`, in both languages."""
    table = run_path(str(LOAD_MESSAGES))  # an import would make every build wait for pandas
    for name, phrase in table.items():
        if not isinstance(phrase, table["Phrase"]):
            continue
        if len(FIELD.sub("", phrase.en).split()) < FEWEST_WORDS:
            continue
        kind = "FileNotFoundError" if name == "NO_FILE" else "ValueError"
        for template in phrase:
            opening = OPENING_ENDS.split(FIELD.sub("…", template))[0]
            yield _quote(f"{kind}: {opening}")


@lru_cache(maxsize=1)
def help_patterns(troubleshooting: Page) -> list[tuple[str, str]]:
    """Each entry's id, with a pattern of an error that it explains. The first match counts."""
    pairs = [
        (troubleshooting.section_of(node).id or "", quote.pattern)
        for node, quote in quoted_errors(troubleshooting)
    ]
    return list(dict.fromkeys(pairs))  # each once, in order


def _quote(message: str) -> Quote:
    fixed_parts = VARIES.split(message.rstrip(".: "))
    return Quote(message, "^" + ".*".join(map(re.escape, fixed_parts)))


def _linreg_quote(message: str) -> Quote:
    pattern = _quote(READERS_NAME.sub("…", message)).pattern
    return Quote(message, ARGUMENT.sub(r"\\w+", pattern))
