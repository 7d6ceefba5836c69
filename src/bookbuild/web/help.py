"""Which entry explains an error, from the messages that it quotes. Run and the search both ask."""

import re
from collections.abc import Iterator
from functools import lru_cache

from bookbuild.source.nodes import Block, CodeSpan, Heading, Node
from bookbuild.source.page import Page

QUOTE = re.compile(r"^\w+(?:Error|Warning): .*?(?=\. |$)", re.M)  # as far as its first sentence
# What differs from one case of a fault to the next: names, shapes and numbers.
PARTICULAR = re.compile(r"(?<!\w)'[^']*'|\"\w+\"|\([\d, ]+\)|\b\d\w*|\b[xy]\b|…")


def quoted_errors(page: Page) -> Iterator[tuple[Node, str, str]]:
    """Each error or warning in an output, a heading or a code span: its node, text and pattern."""
    for node in page.all(Node):
        match node:
            case Block(expected=text) | Heading(title=text) | CodeSpan(code=text):
                for quote in QUOTE.findall(text):
                    yield node, quote, _pattern(quote, page.section_of(node).title)


@lru_cache(maxsize=1)
def help_patterns(troubleshooting: Page) -> list[tuple[str, str]]:
    """Each entry's id, with a pattern of an error that it explains."""
    pairs = [
        (troubleshooting.section_of(node).id or "", pattern)
        for node, _, pattern in quoted_errors(troubleshooting)
    ]
    return list(dict.fromkeys(pairs))  # each once, in order


def _pattern(quote: str, heading: str) -> str:
    """A regular expression for other cases of the error, which Python and JavaScript read alike.

    A name that ends the entry's heading, as in "No module named 'linreg'", is what the entry is
    about, so it stays.
    """
    message = quote.rstrip(".: ")
    name = re.search(r"'\w+'$", heading)
    subject = name[0] if name and message.endswith(name[0]) else ""
    fixed_parts = PARTICULAR.split(message.removesuffix(subject))
    return "^" + ".+".join(re.escape(part) for part in fixed_parts) + subject
