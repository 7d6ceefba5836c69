"""The table of load's messages: complete, in use, and the same in both languages."""

import re
from pathlib import Path
from string import Formatter

import pytest

import linreg
from linreg.files import messages

PHRASES = {name: value for name, value in vars(messages).items() if type(value) is messages.Phrase}
SOURCE = "".join(path.read_text("utf-8") for path in Path(messages.__file__).parent.glob("*.py"))


def fields(text):
    return {field.partition(".")[0] for _, field, _, _ in Formatter().parse(text) if field}


@pytest.mark.parametrize("name", PHRASES)
def test_both_languages_give_the_same_facts_and_options(name):
    english, korean = PHRASES[name]
    assert fields(english) == fields(korean)
    assert set(re.findall(r"\w+=", english)) == set(re.findall(r"\w+=", korean))
    assert re.search(rf"messages\.{name}\b", SOURCE)


def test_a_stop_is_in_korean_on_request(tmp_path):
    grades = {"이름": ["가", "나", "합계"], "시간": [2, 4, 6], "점수": [81, 93, 174]}
    with pytest.raises(ValueError, match=r"^4행\(합계\): 합계나.*\n- .*drop=\['합계'\] 옵션"):
        linreg.load(grades, "시간", "점수", language="ko")
    with pytest.raises(FileNotFoundError, match="파일이 없습니다"):
        linreg.load(tmp_path / "없음.csv", "시간", "점수", language="ko")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"header": "0", "names": ["x", "y"]}, "header takes one row number"),
        ({"header": -1}, "header takes one row number"),
        ({"date_format": ["%Y"]}, "date_format=.* fits no column"),
    ],
)
def test_an_option_of_the_wrong_type_is_named(tmp_path, options, cause):
    (tmp_path / "table.csv").write_text("x,y\n2,81\n4,93\n", "utf-8")
    with pytest.raises(ValueError, match=cause):
        linreg.load(tmp_path / "table.csv", "x", "y", **options)


def test_a_tables_text_in_place_of_its_name_is_no_file():
    with pytest.raises(FileNotFoundError, match="There is no file"):
        linreg.load("x,y\n" + "2,81\n" * 100, "x", "y")
