"""Run, in Chromium, held to the page's own output, and after an edit to 64-bit CPython's."""

import ast
import random
import re
import warnings
from pathlib import Path

import pytest

from bookbuild.browser.block import run_block
from bookbuild.browser.running import fresh_start
from bookbuild.run.needs import needs_of
from website.browsing import CHAPTERS, FOLDERS, PAGES, sampled
from website.running import Block, run_all, start_again

WITH_CODE = [url for url, page in PAGES.items() if page.blocks]
CORE = ("primer", "derivation", "week3/", "week4/", "week5/")


def lines(text):
    return [line.rstrip() for line in text.rstrip().split("\n")]


def blocks_of(site, url):
    """Each block's opening tag. Parsing the whole of every page would take seconds."""
    html = (site / url / "index.html").read_text("utf-8")
    tags = re.findall(r'<div [^>]*data-block="[^>]*>', html)
    assert len(tags) == len(PAGES[url].blocks)
    return tags


@pytest.mark.parametrize("url", sampled(WITH_CODE, "week3/numpy/"))
def test_each_runnable_block_prints_the_pages_output(shared_tab, site, url):
    blocks = blocks_of(site, url)
    shared_tab.goto(url)
    found = run_all(shared_tab)
    assert len(found) == sum("runnable" in block for block in blocks)
    wrong = [f"{code}printed\n{live}" for code, live, book in found if lines(live) != lines(book)]
    assert not wrong, "\n\n".join(wrong)
    assert not shared_tab.locator(".live.failed:not(:has(.fault))").count()  # no false alarm


@pytest.mark.parametrize("folder", FOLDERS)
def test_most_of_the_course_runs_in_the_page(site, folder):
    urls = [url for url in PAGES if url.startswith(tuple(folder + name for name in CORE))]
    blocks = [block for url in urls if "keras" not in url for block in blocks_of(site, url)]
    assert sum("runnable" in block for block in blocks) >= 0.85 * len(blocks) > 0


INTEGERS = """\
import numpy as np; won = np.array([250000, 310000, 470000])
np.array([35000, 52000, 61000, 79000]) ** 2, np.mean((won - np.array([1, 2, 3])) ** 2)
won.dtype, won[0], won.sum(), won.argmax(), won.argsort()
np.sum([2_000_000_000, 2_000_000_000]), np.sum((2**30, 2**30)), np.prod(range(1, 20))
np.dot([50000, 60000], [50000, 60000]), np.outer([50000], [50000]), np.cumsum([2**30] * 3)
np.square(50000), np.power(10, 12), np.multiply(50000, 50000), np.power(2, [31, 40])
np.polyval([1, 0, 0], 50000), np.poly1d([1, 0, 0])(50000), np.vander([50000], 3)
np.arange(50000, 50003) ** 2, np.full(2, 50000) ** 2, np.ones(2, dtype=int) * 2**40
np.array([3e9]).astype(int), np.array([3e9], int), np.array([3e9]).astype("int")
np.array([3e9], dtype=np.int_), np.iinfo(int).max, np.array(["3000000000"]).astype(int)
((won > 0) * 50000) ** 2, (won > 0).sum() * 2**30, sum(won > 0) * 2**30
np.where(won > 0, 50000, 0) ** 2, np.where(won > 0), np.unique(won, return_counts=True)
np.r_[50000, 1] ** 2, np.c_[[50000], [1]] ** 2, np.add.reduce([2**30] * 4)
[v**2 for v in map(np.array, ([50000], [60000]))]
np.repeat(won, np.array([1, 0, 2])), np.bincount(np.array([0, 2, 2])), won.repeat(won // won)
won[np.array([2, 0])], np.take(won, np.array([1])), np.delete(won, np.array([1]))
np.zeros((1, 2)), np.ones([2]), won.reshape((3, 1)).sum(axis=(0, 1)), list(np.ndindex((1, 2)))
np.concatenate([[1], [2, 3]]), np.column_stack(([1, 2], [3, 4])), np.isscalar(5)
np.random.seed(1), np.random.randint(10**5, size=2) ** 2, np.random.randint(10**10, size=2)
np.random.seed(1), np.random.randint(9), np.random.permutation(4), np.random.choice([5, 6], 2)
np.random.shuffle(values := [1, 2, 3, 4]), values
(rng := np.random.default_rng(1)).integers(10**5, size=2) ** 2, rng.permutation(4)
np.array([50000], dtype=np.int32) ** 2, np.array([50000], "int32") ** 2, np.int32(7)
won.astype(np.int32) * won.astype("int32"), np.square(won.astype(np.int32)), won.astype("i4")[0]
np.full(3, 2**30, np.int32).sum(), np.cumsum(np.full(3, 2**30, np.int32))
np.maximum(0, np.float32([1.5])), np.int8([100]) * 2, np.array([1, 2], dtype=object)
won.dtype == np.int64, np.issubdtype(won.dtype, int), 2**100, sum([[1], [2]], [])
P = [250000, 310000, 470000]; np.einsum("i,i", P, P), np.einsum("i,i->i", tuple(P), P)
np.select([won > 0], [P]) ** 2, np.select([won > 3e5], [won], 50000) ** 2, np.dot(a=P, b=P)
np.linalg.multi_dot([[P], [[1], [2], [3]], [[50000]]]), np.polyval(p=[1, 0, 0], x=P)
(won > 0) @ ([2**30] * 3), (won > 0).dot([2**30] * 3), won.astype(np.int32) * P, (won > 0) * 2**40
np.vectorize(lambda v: v * v)(P), [np.square][0](P), np.apply_along_axis(np.prod, 0, P)
import functools; functools.reduce(np.multiply, P), np.array(P, object) ** 9, np.array([2**70])
np.float32([1.5]) * 2, np.clip(np.int8([100]), 0, 5), np.int8([100]).clip(0, 5), 2 * [1]
from numpy import *; array([50000]) ** 2, sum([2**30] * 4), ones(1, int32)
"""
NUMBER = re.compile(r"(-?(?:\d+\.?\d*(?:e[-+]\d+)?|\binf\b|\bnan\b))")
# Ways to change a list or an array without assigning to its name.
CHANGES = [
    "for values in [{0}]:\n    values[0] += 1",
    "alias, _ = {0}, 0\nalias[1] -= 1",
    "def bump():\n    {0}[-1] += 2\nbump()",
    "from math import *\n{0}[0] = floor({0}[0] * 1.5)",
]


def runnable(url):
    sources = [block.source for block in PAGES[url].blocks]
    return [
        code for code, needs in zip(sources, needs_of(sources), strict=True) if not needs.missing
    ]


def in_cpython(sources):
    with fresh_start() as namespace:
        return [run_block(code, namespace, f"<{i}>") for i, code in enumerate(sources)]


def edited(source, rng):
    """Its data become whole numbers, with scores as large as prices in won, and then change."""
    reseeded = re.sub(r"(?<=default_rng\()\d+", lambda _: str(rng.randrange(10**6)), source)
    tree, names = ast.parse(reseeded), []
    for statement in tree.body:
        match statement:
            case ast.Assign([ast.Name(name)], ast.List(items) | ast.Call(args=[ast.List(items)])):
                values = [getattr(item, "value", None) for item in items]
                if len(values) > 2 and all(type(value) in (int, float) for value in values):
                    scale = 5000 if max(values) > 20 else 1
                    for item in items:
                        item.value = round(item.value * scale * rng.uniform(0.8, 1.2))
                    statement.value.keywords = []  # dtype=float
                    names.append(name)
    if not names:
        return reseeded
    return f"{ast.unparse(tree)}\n{rng.choice(CHANGES).format(rng.choice(names))}"


def parts(text):
    """Words, and numbers. The page gives no warning of overflow, and errors' wording varies."""
    text = re.sub(r"(?m)^RuntimeWarning: .*|(?<=Error): .*", "", text)
    pieces = NUMBER.split(text)
    return ["".join(words.split()) for words in pieces[::2]], [*map(float, pieces[1::2])]


def test_integers_are_those_of_a_64_bit_machine(shared_tab):
    first, *lines = INTEGERS.splitlines()
    steps = [line.rpartition("; ") for line in lines]
    code = "\n".join([first, *(f"{setup}\nprint(({last}))" for setup, _, last in steps)])
    (expected,) = in_cpython([code])
    assert not expected.error and "dtype=int32" in expected.printed
    block = Block(start_again(shared_tab, "en/start/"))
    assert block.write(code).run().splitlines() == expected.printed.splitlines()


EVERY_FUNCTION = Path(__file__).with_name("every_function.py").read_text("utf-8")


def test_every_function_of_numpy_treats_prices_as_a_64_bit_machine_does(shared_tab):
    with fresh_start() as namespace, warnings.catch_warnings(action="ignore"):
        exec(EVERY_FUNCTION, namespace)
        due = namespace["results"]()
    assert len(due) > 500 and ("np.einsum", 6) in due and ("np.select", 7) in due
    block = Block(start_again(shared_tab, "en/start/"))
    block.write(f"{EVERY_FUNCTION}\nprint(differences({due!r}))")
    assert block.run().splitlines()[-1] == "[]"


WITH_DATA = [
    url
    for url in dict.fromkeys([*CHAPTERS, "en/course-code/"])
    if url.startswith("en/")
    and any(edited(code, random.Random(0)) != code for code in runnable(url))
]


@pytest.mark.parametrize("url", sampled(WITH_DATA, "en/week3/numpy/"))
def test_an_edited_chapter_prints_what_cpython_prints_from_the_top(shared_tab, url):
    rng, book = random.Random(url), runnable(url)
    sources = [edited(code, rng) for code in book]
    shared_tab.goto(url)
    shared_tab.evaluate("for (const box of document.querySelectorAll('details')) box.open = true")
    for number, code in enumerate(sources):
        if code != book[number]:
            Block(shared_tab, number).write(code)
    found = run_all(shared_tab)
    outcomes, originals = in_cpython(sources), in_cpython(book)
    assert outcomes != originals
    for (code, shown, _), outcome, original in zip(found, outcomes, originals, strict=True):
        (words, numbers), (right_words, right) = parts(shown), parts(outcome.output)
        assert words == right_words, code
        # Three figures are kept of a number that has diverged.
        close = [pytest.approx(n, 1e-3 if abs(n) > 1e30 else 1e-6, 1e-3, True) for n in right]
        assert numbers == close, code
        if outcome.error and not original.error:
            break  # as "Run all" does
