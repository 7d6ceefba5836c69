"""load finds the table in any ordinary file, reports what it read, and refuses what it cannot."""

import re
import subprocess
import sys
import unicodedata
from datetime import date

import numpy as np
import openpyxl
import pandas as pd
import pytest
import xlwt

import linreg
from module.tables import CLEAN, NAMED, ROWS, X, Y, with_x
from module.tables import load_fixture as load_fixture

ORDINARY = {
    "title": "Shop log, 2030\n\n# by week\n" + CLEAN,
    "footer": CLEAN + "\nSource: a log, 2030, page 4\nPrinted on Monday, by the shop\n",
    "comment": CLEAN.replace("4,33", "# closed for weeks 3, 5\n4,33"),
    "blank rows": CLEAN.replace("\n", "\n\n,\n"),
    "row of units": "x,y\n(weeks),(cm)\n" + ROWS,
    "header again": CLEAN.replace("4,33", "x,y\n4,33"),
    "missing": CLEAN + "8,NA\n9,-\nn/a,1\n10,없음\n11,\n12\n13,#DIV/0!\n",
    "case and spaces": " X , Ｙ \n" + ROWS.replace(",", " , "),
    "quoted header": '\ufeff"a, b",x,y\n' + "".join(f'"p\nq",{r}\n' for r in ROWS.split()),
    "total beside numbers": CLEAN + "Total,142\n",
    "footnote marks": CLEAN.replace("34", "34**").replace("7,", "7*,"),
    "merged header": "x,score\n,y\n" + ROWS,
    "a memo on one row": "x,y,memo\n" + ROWS.replace("34", "34,ill"),
    "trailing commas": CLEAN.replace("\n", ",,\n"),
    "total as a category": "kind,x,y\n" + "".join(f"합계,{row}\n" for row in ROWS.split()),
    **{f"sep {sep!r}": CLEAN.replace(",", sep) for sep in ";\t| "},
    **{code: ("제목\n" + CLEAN).encode(code) for code in ("cp949", "utf-16", "utf-8-sig")},
    "cp1252": ("Température, °C\n" + CLEAN).encode("cp1252"),
}


@pytest.mark.parametrize("content", ORDINARY.values(), ids=ORDINARY)
def test_an_ordinary_file_needs_no_argument(load, content):
    assert load(content) == [X, Y]


@pytest.mark.parametrize("encoding", ["utf-8", "cp949", "utf-16"])
@pytest.mark.parametrize("names", ["키,값", "시간,점수", "기온(℃),판매량", "면적,가격", "년,수"])
def test_hangul_names_are_found_in_a_tiny_file(load, encoding, names):
    typed = unicodedata.normalize("NFD", names.replace("℃", "°C")).split(",")
    assert load(f"{names}\n{ROWS}".encode(encoding), *typed) == [X, Y]


def test_the_result_and_the_report(tmp_path, capsys):
    (path := tmp_path / "t.csv").write_text("Title\nY,b,a\n5,1%,2\n6,,3\n\n9,4%,8\n", "utf-8")
    inputs, target = linreg.load(path, ["a", "b"], "y")
    pd.testing.assert_frame_equal(inputs, pd.DataFrame({"a": [2.0, 8], "b": [1.0, 4]}, [3, 6]))
    pd.testing.assert_series_equal(target, pd.Series([5.0, 9], [3, 6], name="y"))
    report = "Rows: 2 used, 1 dropped (4)\nRows above the table: 1\n"
    report += (
        "a: 2 (row 3) to 8 (row 6)\nb (%): 1 (row 3) to 4 (row 6)\ny: 5 (row 3) to 9 (row 6)\n"
    )
    assert capsys.readouterr().out == report


@pytest.mark.parametrize(
    ("content", "options", "values"),
    [
        (ROWS, {"names": ["x", "y"]}, X),
        (CLEAN, {"names": ["x", "y"], "header": 0}, X),
        (ROWS.replace(",", "  ").replace("\n", '\t"a b"\n'), {"names": ["x", "y", "z"]}, X),
        (CLEAN.replace(",", ":"), {"sep": ":"}, X),
        (CLEAN.replace(",", " \t"), {"sep": r"\s+"}, X),
        (CLEAN + "14,142\n", {"skiprows": [5]}, X),
        (CLEAN + "5,-999.0\n", {"na_values": [-999]}, X),
        (CLEAN + "5,absent\n", {"na_values": "absent"}, X),
        (with_x("301230|301231|310101|310102"), {"date_format": "%y%m%d"}, [0, 1, 2, 3]),
    ],
)
def test_each_argument_takes_effect(load, content, options, values):
    assert load(content, **options) == [values, Y]


def test_a_name_can_be_long_repeated_or_misdecoded(load):
    name = "How many hours did you study in the week before the exam?"
    with pytest.raises(ValueError, match=re.escape(repr(name))):
        load(f"{name},y\n{ROWS}")
    twice = "x,y,y\n,,quality\n" + ROWS.replace("\n", ",8\n")
    with pytest.raises(ValueError, match=r"'y \(2\)', 'y \(3\)'"):
        load(twice)
    assert load(twice, y="y (2)") == [X, Y]
    degrees = f"x(°C),y\n{ROWS}".encode("cp1252")
    with pytest.raises(ValueError, match="encoding='cp1252'"):
        load(degrees, "x(°C)")
    assert load(degrees, "x(°C)", encoding="cp1252") == [X, Y]


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("", {}, "The file is empty"),
        ("x,y\n", {}, "no rows below"),
        ("x,z\n" + ROWS, {}, "No row holds all .*\n  1: 'x', 'z'\n  2: '1', '30'"),
        ("x,y,x\n1,2,3\n", {}, "Several columns are named 'x'"),
        ("x,1,2,4\ny,30,34,33\n", {}, "paste it transposed"),
        (CLEAN + "9,1,200\n", {}, "Row 6: more cells"),
        (CLEAN + "\nage,cost\n5,6\n", {}, "'x' has 'age'.*\n.* second table"),
        ('c,x,y\nA,1,30\n",2,34\n",4,33\nB,7,45\n', {}, "quotation mark .* near row 3"),
        ("x,y,memo\n1,900\n2,1,200\n3,1,500\n", {}, "Rows 3, 4: more cells"),
        ("x,y,memo\n1,900,\n2,1,200,\n3,950,\n", {}, "Row 3: more cells"),
        (ROWS, {}, "name all 2 in order with names="),
        (CLEAN.replace(",", ":"), {}, "as in sep=':'"),
        (CLEAN, {"date_format": "%Y"}, "fits no column"),
        (CLEAN, {"sheet_name": "May"}, "only for Excel"),
        (CLEAN, {"na_values": {"z": [1]}}, "na_values names 'z'"),
        (CLEAN, {"drop": ["Kim"]}, "No row is called 'Kim'"),
        (CLEAN, {"header": 2}, "header=0 is row 1"),
        (CLEAN, {"keep": [3], "drop": [3]}, "both kept and left out"),
        (
            NAMED + "Mean,3.5,35.5\nRange,6,15\n",
            {"drop": ["Mean"]},
            r"7 \(Range\): may be a total",
        ),
        ("x,y\n10,1\n20,2\n30,3\n40,4\n100,10\n", {}, "Row 6: may be a total"),
        (CLEAN, {"keep": [6]}, "No row is called 6"),
        (CLEAN, {"skiprows": [5]}, "row numbers from 0"),
        (with_x("a|b|a|b"), {"x": "y", "y": "x"}, "y must be a column of numbers"),
        (with_x("1kg|2kg|400g|7kg"), {}, "Row 4: 'x' has '400g', .* like '1kg'"),
        (with_x("1%|2%|0.04|7%"), {}, "'0.04', .* like '1%'"),
        (with_x("1.5|2.5|4,5|7"), {}, "'x' has '4,5'"),
        (with_x("1|2|inf|7"), {}, "Row 4: 'x' has 'inf'"),
        (with_x("2030.1/4|2030.2/4|2030.3/4|2030.4/4"), {}, "different word in most rows"),
        (with_x("a|b|c|d"), {}, "different word in most rows"),
        (bytes(range(256)), {}, "not readable text"),
        (b"PK\x03\x04broken", {}, "workbook cannot be read"),
        (CLEAN, {"y": "x"}, "different columns"),
        (CLEAN, {"y": "X"}, "different columns"),
        (CLEAN, {"y": ["y"]}, "one column, and not a list"),
        (CLEAN, {"skiprows": "2"}, "row numbers from 0"),
        (CLEAN, {"skiprows": -1}, "row numbers from 0"),
        (CLEAN, {"thousands": "_"}, "thousands may also be a space"),
        (CLEAN + "8,5\x000\n", {"encoding": "utf-8"}, "Row 6: 'y' has '5.0'"),
        (CLEAN, {"encoding": "utf-9"}, "no encoding 'utf-9'"),
        (CLEAN, {"categories": ["y"]}, "categories names 'y'"),
        (CLEAN, {"date_format": "%Q"}, "fits no column"),
        (CLEAN, {"language": "fr"}, "'en' or 'ko'"),
        (CLEAN, {"drop": [2, 3, 4, 5]}, "No row is left"),
        (CLEAN + '8,"50\n', {}, "quotation mark .* near row 6"),
        (CLEAN + "5 or more,50 or more\n", {}, "Row 6.*'5 or more'"),
        ("x,y,memo\n1,900,a\n2,1,200,\n3,950,b\n", {}, "Row 3.*: more cells"),
        ("x,y,memo\n1,900\n2,1,200,a\n3,950,b\n", {}, "Row 3.*: more cells"),
        (with_x("12월 30일|12월 31일|1월 1일|1월 2일"), {}, "Row 4.* a new year may have begun"),
        (CLEAN, {"sep": ", "}, "one character"),
        (CLEAN, {"decimal": ",", "thousands": ","}, "differ from thousands"),
        (ROWS, {"names": ["x", "y", "z"]}, "one name for each column"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(load, content, options, message):
    with pytest.raises(ValueError, match=message):
        load(content, **options)


def test_workbooks_are_searched_for_the_sheet_with_the_names(tmp_path):
    table = pd.DataFrame({"day": [date(2030, 5, day) for day in X], "x": X, "y": Y})
    with pd.ExcelWriter(tmp_path / "new.xlsx") as book:
        pd.DataFrame({"about": ["notes"]}).to_excel(book, sheet_name="first")
        table.to_excel(book, sheet_name="second", startrow=3, startcol=2)
        table[["x", "y"]].mul(2).to_excel(book, sheet_name="third")
    assert linreg.load(tmp_path / "new.xlsx", "day", "y")[0]["day"].tolist() == [0, 1, 3, 6]
    with pytest.raises(ValueError, match="Sheets 'second', 'third' all have these columns"):
        linreg.load(tmp_path / "new.xlsx", "x", "y")
    assert linreg.load(tmp_path / "new.xlsx", "x", "y", sheet_name="second")[1].tolist() == Y

    sheet = (old := xlwt.Workbook()).add_sheet("only")
    for (i, j), cell in np.ndenumerate(np.array([["x", *X, 14], ["y", *Y, 142]], object).T):
        sheet.write(i + 2, j, cell)
    old.save(tmp_path / "old.xls")
    with pytest.raises(ValueError, match="Row 8: may be a total"):
        linreg.load(tmp_path / "old.xls", "x", "y")
    assert linreg.load(tmp_path / "old.xls", "x", "y", skiprows=[7])[1].tolist() == Y


@pytest.mark.parametrize(
    ("last", "message"),
    [
        ("", None),
        ("7,NA\nSource: a log, 2030, page 2\n", None),
        ("7,-9999\n", "Row 6003: 'y' has '-9999'"),
        ("7,1.200\n", r"Row 6003: 'y' has '1\.200'"),
        ("7,1,200\n", "Row 6003: more cells"),
        ("{},{}\n", "Row 6003: may be a total"),
    ],
)
def test_a_long_file_gets_the_same_checks(load, last, message):
    table = pd.DataFrame(np.random.default_rng(0).integers(1, 900, (6000, 2)), columns=["x", "y"])
    content = "Title\n" + table.to_csv(index=False) + last.format(*table.sum())
    if message:
        with pytest.raises(ValueError, match=message):
            load(content)
    else:
        assert load(content) == table.T.to_numpy().tolist()


def test_a_file_is_found_in_either_unicode_form_and_refused_past_the_limit(tmp_path):
    (path := tmp_path / unicodedata.normalize("NFD", "성적.csv")).write_text(CLEAN, "utf-8")
    assert linreg.load(tmp_path / "성적.csv", "x", "y")[1].tolist() == Y
    with pytest.raises(FileNotFoundError, match="There is no file"):
        linreg.load(tmp_path / "other.csv", "x", "y")
    with path.open("r+b") as stream:
        stream.truncate(200_000_001)
    with pytest.raises(ValueError, match="over 200 MB"):
        linreg.load(path, "x", "y")


def test_the_rest_works_without_pandas(tmp_path):
    code = (
        "import sys; sys.modules['pandas'] = None; from linreg import *; import linreg;"
        "print(least_squares([0, 1], [1, 3])); linreg.load('t.csv', 'x', 'y')"
    )
    run = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True)
    assert run.stdout == "y = 2 x + 1\n" and "pip install" in run.stderr.splitlines()[-1]


@pytest.mark.parametrize("suffix", ["xlsx", "xls"])
def test_a_merged_cell_holds_its_value_in_every_row(tmp_path, suffix):
    path = tmp_path / f"merged.{suffix}"
    rows = [["shop", "y"], ["north", 30], [None, 34], ["south", 33], [None, 45]]
    if suffix == "xlsx":
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.active.merge_cells("A2:A3")
        book.active.merge_cells("A4:A5")
    else:
        book = xlwt.Workbook()
        sheet = book.add_sheet("only")
        for (i, j), cell in np.ndenumerate(np.array(rows, object)):
            if cell is not None:
                sheet.write(i, j, cell)
        sheet.merge(1, 2, 0, 0)
        sheet.merge(3, 4, 0, 0)
    book.save(path)
    inputs, target = linreg.load(path, "shop", "y")
    assert inputs["shop"].tolist() == ["north", "north", "south", "south"]
    assert target.tolist() == Y
    with pytest.raises(ValueError, match="There is no sheet 'May'"):
        linreg.load(path, "shop", "y", sheet_name="May")


def test_a_column_with_no_name_is_shown_and_the_advice_names_it(load):
    content = "Title:,growth\n,y\n" + ROWS + "Source:,a log\n"
    with pytest.raises(ValueError, match=r"(?s)2: '', 'y'.* name all 2 .* add header=1"):
        load(content)
    assert load(content, names=["x", "y"], header=1) == [X, Y]


def test_months_can_name_columns_and_a_second_row_of_names_is_passed_over(load):
    assert load("2030.01,2030.02\n" + ROWS, "2030.01", "2030.02") == [X, Y]
    assert load("x,65 and over\nall,65 and over\n" + ROWS, y="65 and over") == [X, Y]


def test_the_report_names_the_rows_at_both_ends_in_either_language(capsys):
    towns = {"곳": ["가람", "나래", "온나라"], "해": [2030, 2031, 2032], "인구": [9000, None, 51e6]}
    linreg.load(towns, "해", "인구")
    assert capsys.readouterr().out.splitlines() == [
        "Rows: 2 used, 1 dropped (3)",
        "해: 2030 (가람) to 2032 (온나라)",
        "인구: 9,000 (가람) to 51,000,000 (온나라)",
    ]
    linreg.load(towns, "해", "인구", language="ko")
    assert capsys.readouterr().out.splitlines() == [
        "행: 2개 사용, 1개 제외 (행 번호 3)",
        "해: 2030 (가람) ~ 2032 (온나라)",
        "인구: 9,000 (가람) ~ 51,000,000 (온나라)",
    ]


def test_rows_are_sorted_by_a_column_that_need_not_be_an_input():
    days = ["13/05/2030", "01/06/2030", "02/05/2030", "20/04/2030"]
    inputs, target = linreg.load({"day": days, "x": X, "y": Y}, "x", "y", sort_by="day")
    assert inputs.to_dict("list") == {"x": [7, 4, 1, 2]}
    assert target.tolist() == [45, 33, 30, 34]
    assert inputs.index.equals(target.index)
    assert linreg.load({"x": X[::-1], "y": Y}, "x", "y", sort_by="X")[1].tolist() == Y[::-1]
    with pytest.raises(ValueError, match="sort_by must be a column of numbers or dates"):
        linreg.load({"day": [*"abab"], "x": X, "y": Y}, "x", "y", sort_by="day")


def test_most_of_a_long_file_can_be_skipped(load):
    content = "x,y\n" + "8,50\n" * 300 + ROWS
    assert load(content, skiprows=range(1, 301)) == [X, Y]


@pytest.mark.parametrize(
    ("table", "message"), [([X, Y], "not a list"), ({"x": X, "y": [1]}, "all of one length")]
)
def test_what_is_not_a_table_is_refused(table, message):
    with pytest.raises(ValueError, match=message):
        linreg.load(table, "x", "y")
