"""Errors as a reader meets them, and the troubleshooting entries that they lead to."""

import re

import pytest

from bookbuild.browser.block import run_block
from bookbuild.config import DOCS, LANGUAGES
from bookbuild.source.page import Page
from bookbuild.web.help import help_patterns


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("print(점수)", "name-error"),
        ("print(“a”)", "pasted-characters"),
        ("np.array([1e300]) ** 2", "nan-loss"),
        ("np.zeros(1) / 0", "nan-or-inf"),
        ("np.ones(1) / 0", "nan-or-inf"),
        ("np.sqrt(-1)", "nan-or-inf"),
        ("1e200 ** 2", "nan-or-inf"),
        ("f'{np.ones(3):.1f}'", "format-array"),
        ("'%.1f' % np.ones(3)", "format-array"),
        ("import nunpy", None),
        ("{}['a']", "key-error"),
        ("np.float", None),
        ("1 / 0", None),
    ],
)
def test_an_error_leads_to_its_entry_or_to_none(language, code, expected):
    patterns = help_patterns(Page.read(DOCS / language / "reference/troubleshooting.md"))
    message = run_block(f"import numpy as np\n{code}", {}, "<reader>").output
    assert message
    assert next((id for id, pattern in patterns if re.match(pattern, message)), None) == expected
