import re

import pytest
from playwright.sync_api import expect

from bookbuild.config import LANGUAGES
from bookbuild.contents import address, glossary, interface, site_folder
from website.browsing import FOLDERS, PAGES, Gate, empty_tab, sampled
from website.pastes import PASTES

SEARCH_ALL = """(queries) => queries.map((query) => {
    const input = document.querySelector("[type=search]");
    input.value = query;
    input.dispatchEvent(new Event("input"));
    return [...document.querySelectorAll(".search li a")].map((link) => link.href);
})"""
FROM_THE_TEXTS = ".search li:nth-child(5)"  # a term alone gives fewer results


@pytest.fixture(params=sampled(LANGUAGES, "ko"))
def language(request):
    return request.param


@pytest.fixture
def misses(visit, server, language):
    """The queries whose page is not among the first three results."""
    root = server[1] + site_folder(language)
    page = visit(site_folder(language) + "week3/numpy/")
    page.keyboard.press("/")
    page.keyboard.type("MSE")
    page.wait_for_selector(FROM_THE_TEXTS)

    def search(wanted):
        results = dict(zip(wanted, page.evaluate(SEARCH_ALL, list(wanted)), strict=True))
        for link in (link for links in results.values() for link in links):
            assert link.startswith(f"{server[1]}en/") == (language == "en")
        return {
            query: links[:3]
            for query, links in results.items()
            if root + address(wanted[query].partition("#")[0])
            not in [a.partition("#")[0] for a in links[:3]]
        }

    return search


@pytest.mark.parametrize("step", sampled([1, 11], 11))
def test_every_spelling_of_every_term(misses, step):
    wanted = {}
    for entry in (e for name in LANGUAGES for e in glossary(name)):
        for text in [entry["term"], *entry.get("also", [])]:
            korean = re.search("[가-힣]$", text)
            endings = ["", "은", "를", "이란?", "에서는", "이 뭐야"] if korean else ["", "s", "란"]
            for form in text, text.replace(" ", ""), text.upper():
                wanted |= dict.fromkeys([form + ending for ending in endings], entry["taught"])
    assert misses(dict([*wanted.items()][::step])) == {}


def test_every_error_pasted_alone_or_with_its_traceback(misses, language):
    wanted = {}
    for name in "reference/troubleshooting", "reference/api":
        for block in PAGES[site_folder(language) + address(name)].blocks:
            if block.shows:
                traceback = (
                    'Traceback (most recent call last):\n  File "<stdin>", line 1, in <module>\n'
                )
                wanted |= dict.fromkeys([block.expected, traceback + block.expected], name)
    assert misses(wanted) == {}


def test_queries_that_are_not_glossary_spellings(misses):
    wanted = {
        "NameError: name 'lr' is not defined": "reference/troubleshooting",
        "'utf-8' codec can't decode byte 0xc0 in position 7": "reference/troubleshooting",
        "Glyph 54620 missing from current font": "reference/troubleshooting",
        "what is a learning rate": "week4/gradient-descent",
        "경사하강법 학습률이 너무 크면": "week4/gradient-descent",
        "gradient decent": "week4/gradient-descent",
        "steps_per_execution": "week5/keras",
        "mse formula": "week4/mean-squared-error",
        "how to find slope": "week3/least-squares",
        "standardize": "week4/gradient-descent",
        "StandardScaler": "reference/troubleshooting",
        "결측치": "your-data",
        "정규화": "week4/gradient-descent",
        "normalization": "week4/gradient-descent",
        "ŷ": "week3/least-squares",
        "η": "week4/gradient-descent",
    }
    assert misses(wanted) == {}


def test_symptoms_and_everyday_words(misses):
    wanted = {
        "reference/troubleshooting": ["손실이 nan", "loss is nan", "그래프 한글이 깨져요"],
        "week5/multiple-regression": ["3차원 그래프", "plot in 3D"],
        "features": ["원핫 인코딩", "글자 데이터", "one hot"],
        "week3/least-squares": ["추세선", "trend line"],
        "week4/mean-squared-error": ["로스"],
    }
    assert misses({query: page for page, queries in wanted.items() for query in queries}) == {}


def test_typos_and_a_keyboard_left_in_the_other_language(misses):
    wanted = {
        "week4/gradient-descent": [
            "학슴률",
            "gkrtmqfbf",
            "경사하깅법",
            "rudtkgkrkdqjq",
            "gardient",
        ],
        "week3/least-squares": [
            "기율기",
            "slpoe",
            "rldnfrl",
            "최소제곰법",
            "intercpet",
            "reisdual",
        ],
        "week5/keras": ["가충치", "옵티마이져", "optimzer", "손실항수"],
        "week4/mean-squared-error": ["평균재곱오차", "평균재곱오차는", "ㅡㄴㄷ"],
        "week5/training-loop": ["epcoh", "dpvhzm", "데ㅐ초"],
    }
    assert misses({query: page for page, queries in wanted.items() for query in queries}) == {}


@pytest.mark.parametrize("folder", FOLDERS)
def test_the_first_result_is_the_right_section(visit, server, folder):
    wanted = {
        "t test": "regression-table/#t",
        "경사하강": "week4/gradient-descent/#descent",
        "loss가 안 떨어져요": "reference/troubleshooting/#relu",
        "왜 제곱": "week3/least-squares/#sse",
        "범례": "week5/training-loop/#final-line",
        "dashed line": "week5/training-loop/#final-line",
    }
    page = visit(folder)
    page.click(".open-search")
    page.fill("[type=search]", "MSE")
    page.wait_for_selector(FROM_THE_TEXTS)
    found = [links[0] for links in page.evaluate(SEARCH_ALL, list(wanted))]
    assert found == [server[1] + folder + section for section in wanted.values()]


def test_a_swap_in_a_short_english_word_is_mended(visit):
    page = visit("en/")
    page.click(".open-search")
    for typed, meant in {"bais": "bias", "lsos": "loss", "sme": "mse", "maen": "mean"}.items():
        page.fill("[type=search]", typed)
        page.wait_for_selector(".search li")
        expect(page.locator(".search [role=status]")).to_contain_text(f"“{meant}”")


def test_a_right_word_is_not_corrected(visit):
    page = visit("")
    page.click(".open-search")
    page.fill("[type=search]", "학슴률")
    status = page.locator(".search [role=status]")
    expect(status).to_contain_text("‘학습률’")
    for word in "불러오기", "나와요", "모르겠어요", "안돼요", "lasso":
        page.fill("[type=search]", word)
        expect(status).not_to_contain_text("‘")


def test_an_error_with_no_entry_says_so_and_offers_no_other_fix(visit):
    page = visit("en/")
    page.click(".open-search")
    for message in [
        "ModuleNotFoundError: No module named 'seaborn'",
        "AttributeError: module 'numpy' has no attribute 'float'",
        "TypeError: fit() got an unexpected keyword argument 'epoch'",
        "RecursionError: maximum recursion depth exceeded",
    ]:
        page.fill("[type=search]", f"Traceback (most recent call last): {message}")
        expect(page.locator(".search [role=status]")).to_contain_text("no entry")
        expect(page.locator(".search li a")).to_have_attribute("href", re.compile("python/#errors"))


def test_a_hit_in_a_folded_box_opens_the_box(visit):
    source = PAGES["en/derivation/"]
    box = [box for box in source.boxes if box.mark == "???"][-1]
    query = max(re.findall("[a-z ]+", source.text[box.start : box.end]), key=len)
    for start in "en/", "en/derivation/":
        page = visit(start)
        page.click(".open-search")
        page.fill("[type=search]", query)
        page.click(f".search a[href$='derivation/#{source.box_id(box)}']")
        page.wait_for_url(f"**/derivation/#{source.box_id(box)}")  # a click does not await the load
        expect(page.locator("details[open] > summary")).to_be_in_viewport()


COLAB = """{line}
{kind}                       Traceback (most recent call last)
/tmp/ipython-input-1.py in <cell line: 0>()
----> 1 {code}
      2 plt.title(font)

{kind}: {message}
"""
NOTE = """
NOTE: If your import is failing due to a missing package, you can
manually install dependencies using either !pip or !apt.
"""
TRACEBACKS = {
    "no-linreg": ("ModuleNotFoundError", "import linreg", f"No module named 'linreg'\n{NOTE}"),
    "no-tensorflow": ("ModuleNotFoundError", "import keras", "No module named 'tensorflow'"),
    "name-error": ("NameError", "a = a - lr * a_diff", "name 'a_diff' is not defined"),
}
OVERFLOW = """/tmp/ipython-input-7.py:9: RuntimeWarning: overflow encountered in multiply
  a_diff = -(2 / n) * sum(x * error)"""


@pytest.mark.parametrize("folder", FOLDERS)
def test_a_whole_pasted_traceback_opens_its_entry_first(visit, server, folder):
    pasted = {
        entry: COLAB.format(line="-" * 75, kind=kind, code=code, message=message)
        for entry, (kind, code, message) in TRACEBACKS.items()
    }
    page = visit(folder)
    for entry, text in (pasted | {"nan-loss": OVERFLOW}).items():
        page.evaluate("text => navigator.clipboard.writeText(text)", text)
        page.click(".open-search")
        page.keyboard.press("ControlOrMeta+v")
        page.keyboard.press("Enter")
        page.wait_for_url(f"{server[1]}{folder}reference/troubleshooting/#{entry}")


def test_a_pasted_output_gives_one_entry_or_none(visit, server, language):
    page = visit(site_folder(language))
    page.click(".open-search")
    page.fill("[type=search]", "MSE")
    page.wait_for_selector(FROM_THE_TEXTS)
    # A search field turns pasted line breaks into spaces, but drops those in a value that is set.
    pastes = [text.replace("\n", " ") for text, _ in PASTES]
    root = server[1] + site_folder(language)
    found = dict(zip(pastes, page.evaluate(SEARCH_ALL, pastes), strict=True))
    assert found == {paste: [root + url] for paste, (_, url) in zip(pastes, PASTES, strict=True)}


def test_troubleshooting_offers_no_code_to_copy_as_a_whole(visit):
    page = visit("reference/troubleshooting/")
    assert page.locator("[data-block]").count() > 0
    assert page.locator("[data-copy=all-code]").count() == 0


def test_lessons_outrank_docstrings(visit):
    page = visit("en/")
    page.click(".open-search")
    for query in "gradient", "weights and bias", "r2 score", "converged", "predict":
        page.fill("[type=search]", query)
        page.wait_for_selector(FROM_THE_TEXTS)
        assert "/api/" not in page.locator(".search li a").first.get_attribute("href")


def test_enter_waits_for_the_index_and_reopening_selects_the_query(visit, server):
    page = empty_tab(visit)
    index = Gate(page, "**/search/*")
    page.goto("en/week5/training-loop/")
    page.keyboard.press("/")
    page.keyboard.type("epoch")
    page.keyboard.press("Enter")
    assert page.is_visible("dialog.search")
    index.open()
    page.wait_for_url(f"{server[1]}en/week5/training-loop/#epochs")
    page.click(".open-search")
    page.keyboard.type("bias")
    assert page.input_value("[type=search]") == "bias"


def test_a_term_or_an_error_is_found_before_the_texts_come_and_stays_first(visit):
    page = empty_tab(visit)
    texts = Gate(page, "**/texts.json*")
    page.goto("en/")
    page.click(".open-search")
    links, status = page.locator(".search li a"), page.locator(".search [role=status]")
    page.fill("[type=search]", "NameError: name 'lr' is not defined")
    expect(links).to_have_attribute("href", re.compile("#name-error$"))
    page.fill("[type=search]", "why square the errors")
    expect(links).to_have_count(0)
    expect(status).to_have_text("Searching the text…")
    page.fill("[type=search]", "epoch")
    page.keyboard.press("ArrowDown")
    first = links.get_attribute("href")
    texts.open()
    expect(status).to_contain_text("Results")
    assert links.count() > 1 and links.first.get_attribute("href") == first
    expect(links.first).to_be_focused()


@pytest.mark.parametrize("file", ["outline", "texts"])
def test_a_failed_download_says_so_and_the_next_key_tries_again(visit, file):
    page = empty_tab(visit)
    gate = Gate(page, f"**/{file}.json*")
    gate.refuse()
    page.goto("en/")
    page.click(".open-search")
    status = page.locator(".search [role=status]")
    expect(status).to_contain_text("did not load")
    gate.open()
    page.fill("[type=search]", "why square")
    expect(status).to_contain_text("Results")


def test_a_mistyped_english_word_that_is_no_term_is_mended(visit):
    page = visit("en/")
    page.click(".open-search")
    page.fill("[type=search]", "polyfti")
    expect(page.locator(".search [role=status]")).to_contain_text("“polyfit”")


def test_a_lab_is_found_by_its_title(misses, language):
    assert misses({interface(language)["lab_title"].format(week=4): "week4/lab"}) == {}


def test_the_keyboard_alone_reaches_a_result_and_markup_stays_text(visit, server):
    page = visit("en/")
    page.keyboard.press("/")
    page.keyboard.type("<img src=x onerror=alert(1)> zzqx")
    page.wait_for_selector(".search [role=status]:not(:empty)")
    assert page.locator(".search img").count() == 0
    page.fill("[type=search]", "epoch")
    page.wait_for_selector(FROM_THE_TEXTS)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    page.wait_for_url(f"{server[1]}en/week5/training-loop/#epochs")
