"""Errors as a reader meets them, and the troubleshooting entries that they lead to."""

import re

import pytest

from bookbuild.browser.block import run_block
from bookbuild.config import DOCS, LANGUAGES
from bookbuild.source.page import Page
from bookbuild.web.help import help_patterns, load_errors

IMPORTS = "import io, numpy as np, pandas as pd"
SKLEARN = "from sklearn.linear_model import Ridge; "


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
        ("np.exp(800)", "nan-or-inf"),
        ("print(1\u200b)", "pasted-characters"),
        ("def area(r):\nreturn r", "missing-indent"),
        ("if True:\npass", "missing-indent"),
        ("rate = 0.2; rate(3 + 1)", "not-callable"),
        ("np.arange(3)(0)", "not-callable"),
        ("[1.5, 2.5] ** 3", "list-arithmetic"),
        ("[1.5] - [2.5]", "list-arithmetic"),
        ("0.5 - [2.5]", "list-arithmetic"),
        ("None - 1", None),
        ("'3' - 1", None),
        ("np.zeros(3).append(1)", "array-append"),
        ("pd.DataFrame().append({})", None),
        ("(1, 2).append(3)", None),
        ("pd.Series([1]).reshape(-1, 1)", "no-reshape"),
        ("[1].shape", "no-reshape"),
        ("[1].mean()", "no-reshape"),
        ("pd.DataFrame().reshape(1)", "no-reshape"),
        ("None.head()", None),
        ("pd.DataFrame().dropna.shape", "not-subscriptable"),
        ("np.array[1, 2]", "not-subscriptable"),
        ("f = lambda: 0; f[1]", "not-subscriptable"),
        ("None[0]", None),
        ("np.ones((9, 5)) @ np.ones((9, 1))", "matmul"),
        ("pd.DataFrame({'a': [1]})[['키']]", "key-error"),
        ("pd.DataFrame({'a': [1]})[['a', '키']]", "key-error"),
        ("pd.Series([1])[5]", None),
        ("pd.read_csv(io.StringIO('a\\n1\\n1,2,3'))", "tokenizing"),
        ("np.polyfit([1, 2], np.array([1, 2], object), 1)", "object-dtype"),
        ("np.polyfit([], [], 1)", "no-samples"),
        ("'가'.encode().decode('cp949')", None),
        ("print 'total'", "python-2"),
        ("xrange(3)", "python-2"),
        ("np.datetime64('2020-01-01') * 2", "dates"),
        ("np.array(['1']) * 2.5", None),
        (SKLEARN + "Ridge().predict([[1]])", "not-fitted"),
        (SKLEARN + "Ridge().fit(np.ones((0, 6)), [])", "no-samples"),
        (SKLEARN + "Ridge().fit([[1], [2]], [1, 2]).predict(3)", "expected-2d"),
        (SKLEARN + "Ridge().fit(pd.Series([1, 2]), [1, 2])", "expected-2d"),
        (SKLEARN + "Ridge().fit([[1], [2]], [1, 2]).predict([[3, 4]])", "input-shape"),
        ("from sklearn.metrics import f1_score; f1_score([1.5], [2.5])", "accuracy-score"),
    ],
)
def test_an_error_leads_to_its_entry_or_to_none(language, code, expected):
    patterns = help_patterns(Page.read(DOCS / language / "reference/troubleshooting.md"))
    message = run_block(f"{IMPORTS}\n{code}", {}, "<reader>").output
    assert message
    assert next((id for id, pattern in patterns if re.match(pattern, message)), None) == expected


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("table", "x"),
    [
        ("nowhere.csv", "area"),
        (7, "area"),
        ({"area": [1, 2], "rent": [3]}, "area"),
        ({"area": [1, 2], "rent": [3, 4]}, "floor"),
        ({"area": [1, 2], "rent": [3, 4]}, "rent"),
        ({"area": [1, 2, 3, "about 4"], "rent": [3, 4, 6, 9]}, "area"),
        ({"area": [*"abcdefghijkl"], "rent": [*range(12)]}, "area"),
    ],
)
def test_a_message_of_load_is_recognised(language, table, x):
    code = f"import linreg; linreg.load({table!r}, {x!r}, 'rent', language={language!r})"
    error = run_block(code, {}, "<reader>").error
    assert any(re.match(quote.pattern, error) for quote in load_errors()), error


def test_no_pattern_of_load_takes_another_error():
    for error in [
        "ValueError: math domain error",
        "ValueError: Length mismatch: Expected axis has 3 elements, new values have 2 elements",
        "ValueError: Row 7 is too long",
    ]:
        assert not any(re.match(quote.pattern, error) for quote in load_errors())
