"""A blank's code is right only if it differs from the key by no more than rounding."""

import pytest

from bookbuild.browser.blanks import mark


@pytest.mark.parametrize("code", ["value = ____", "print(____)", "values = [1, ____]"])
@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("sum(y / len(y))", "right"),
        ("y.mean() * 1.005", "wrong"),
        ("y.mean() * 1.000001", "wrong"),
        ("y.mean() + 0.001", "wrong"),
    ],
)
def test_a_near_miss_is_wrong(code, given, expected):
    program = {"setup": "", "code": code, "keys": ["y.mean()"], "names": ["y"]}
    assert mark(lambda **_: None, program, 0, [given], []) == {"is": expected}
