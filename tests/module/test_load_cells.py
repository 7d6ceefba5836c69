"""load reads numbers, dates and words. Where it asks, the advice that it gives works."""

import unicodedata
from datetime import date

import pandas as pd
import pytest

import linreg
from module.tables import CLEAN, NAMED, ROWS, X, Y, with_x
from module.tables import load_fixture as load_fixture


@pytest.mark.parametrize(
    ("cells", "sep", "values", "unit"),
    [
        ("1%|2 %|0|7%", ",", [1, 2, 0, 7], "%"),
        ("$1.50|-$2.00|$-4|$1,200.25", ",", [1.5, -2, -4, 1200.25], "$"),
        ("900원|1,200원|4,000원|7,000,000원", "\t", [900, 1200, 4000, 7e6], "원"),
        ("1 hour|2 hours|4 hours|7 hours", ",", X, "hour"),
        ("1,5 €|2 €|1.400,25 €|7 €", ";", [1.5, 2, 1400.25, 7], "€"),
        ("−1|．５|1e3|1 200", ",", [-1, 0.5, 1000, 1200], ""),
        ("1.234|2.5|4.125|7", ",", [1.234, 2.5, 4.125, 7], ""),
        ("1.234|2.500|4.125|7.000", ",", [1.234, 2.5, 4.125, 7], ""),
        ("2030-05-02|2030-05-01|2030-05-04|2030-06-01", ",", [1, 0, 3, 31], "2030-05-01"),
        ("2030. 5. 1.|2030. 5. 2.|2030. 5. 4.|2030. 5. 13.", ",", [0, 1, 3, 12], "2030-05-01"),
        ("2030년 1월|2030년 2월|2030년 3월|2031년 1월", ",", [0, 31, 59, 365], "2030-01-01"),
        ("01/05/2030|02/05/2030|04/05/2030|13/05/2030", ",", [0, 1, 3, 12], "2030-05-01"),
        ("1 May 2030|2 May 2030|1 Jun 2030|2 June 2030", ",", [0, 1, 31, 32], "2030-05-01"),
        ("May 2030|Jun 2030|Jul 2030|Aug 2030", ",", [0, 31, 61, 92], "2030-05-01"),
        ("April-2030|May-2030|June-2030|May-2030", ",", [0, 30, 61, 30], "2030-04-01"),
        ("05/01/2030|05/02/2030|05/04/2030|05/13/2030", ",", [0, 1, 3, 12], "2030-05-01"),
        ("2030-05-01(수)|2030-05-02(목)|2030-05-04(토)|2030-05-08(수)", ",", [0, 1, 3, 7], "05-01"),
        ("2월 28일|2월 29일|3월 1일|3월 2일", ",", [0, 1, 2, 3], "February 28"),
        ("2030/1/1 06:00|2030/1/1 18:00|2030/1/2 06:00|2030/1/3 06:00", ",", [0, 0.5, 1, 2], "06:"),
    ],
)
def test_units_and_dates_are_read_and_reported(load, capsys, cells, sep, values, unit):
    assert load(with_x(cells, sep)) == [values, Y]
    title = capsys.readouterr().out.splitlines()[1].partition(": ")[0]
    assert unit in title and title.endswith(")") == bool(unit)


MONTHS = with_x("2030.09|2030.1|2030.11|2030.12")
DAYS = with_x("01/02/2030|01/03/2030|01/04/2030|01/05/2030")
DOTS = with_x("800|950|1.200|1.450")
FILLED = with_x("2030-05-01|2030-05-02|2030-05-04|2030-05-07") + "1970-01-01,0\n"
COMMAS = 'x,y,wind\n1.001,30,"2,5"\n2.002,34,"3,1"\n4.004,33,"0,4"\n7.007,45,"1,0"\n'
AMBIGUOUS = [
    (CLEAN + "14,142\n", "Row 6: may be a total", "drop=[6]", X),
    (CLEAN + "3.5,142\n", "Row 6: may be a total", "drop=[6]", X),
    (NAMED + "합계,14,142\n최고점,7,45\n", r"7 \(최고점\)", "drop=['합계', '최고점']", X),
    ("x,y\n14,142\n" + ROWS, "Row 2: may be a total", "drop=[2]", X),
    (NAMED + "Max,7,45\nMean,3.5,35.5\nSD,2.65,6.56\n", "Rows 6", "drop=['Max', 'Mean', 'SD']", X),
    (NAMED.replace("C,", "평균값,1.5,32\nC,"), r"Row 4 \(평균값\)", "drop=['평균값']", X),
    (NAMED + "평균 점수,3.5,35.5\n", r"Row 6 \(평균 점수\)", "drop=['평균 점수']", X),
    (NAMED + "Total,14,36.1\n", r"Row 6 \(Total\)", "drop=['Total']", X),
    (CLEAN + "5,-999\n", "Row 6: 'y' has '-999'", "na_values={'y': ['-999']}", X),
    (CLEAN + "5,-200\n6,-200\n", "Rows 6, 7", "na_values={'y': ['-200']}", X),
    (CLEAN + "5,998\n6,999\n", "code for missing", "na_values={'y': ['998', '999']}", X),
    (CLEAN + "5,absent\n", "Row 6: 'y' has 'absent'", "na_values={'y': ['absent']}", X),
    (CLEAN.replace("4,", "2-3,9-12\n4,"), "Row 4", "na_values={'x': ['2-3']}", X),
    (FILLED, "code for missing", "na_values={'x': ['1970-01-01']}", [0, 1, 3, 6]),
    (MONTHS, "If it is 2030-09-01", "date_format='%Y.%m'", [0, 30, 61, 91]),
    (MONTHS, "the number 2030.09", "decimal='.'", [2030.09, 2030.1, 2030.11, 2030.12]),
    (with_x("20300131|20300201|20300202|20300203"), "Row 2", "date_format='%Y%m%d'", range(4)),
    (DAYS, "2030-01-02, pass date_format='%m", "date_format='%m/%d/%Y'", range(4)),
    (DAYS, "2030-02-01, pass date_format='%d", "date_format='%d/%m/%Y'", [0, 28, 59, 89]),
    (with_x("1/5/30|2/5/30|3/5/30|4/5/30"), "Row 2", "date_format='%d/%m/%y'", range(4)),
    (with_x("May-30|Jun-30|Jul-30|Aug-30"), "Row 2", "date_format='%b-%y'", [0, 31, 61, 92]),
    (DOTS, "1200, pass thousands", "thousands='.'", [800, 950, 1200, 1450]),
    (DOTS, r"1\.2, pass decimal", "decimal='.'", [800, 950, 1.2, 1.45]),
    (COMMAS, "the number 1001", "thousands='.'", [1001, 2002, 4004, 7007]),
    (with_x("1,125|2|4|7", ";"), "the number 1.125", "decimal=','", [1.125, 2, 4, 7]),
    (NAMED.encode().replace(b"B", b"\x90\x81\xff"), "not readable", "encoding='utf-8'", X),
]


@pytest.mark.parametrize(("content", "message", "offer", "values"), AMBIGUOUS)
def test_an_ambiguous_file_stops_and_its_offer_works(load, content, message, offer, values):
    with pytest.raises(ValueError, match=message) as stop:
        load(content)
    assert offer in str(stop.value)
    assert load(content, **eval(f"dict({offer})")) == [list(values), Y]


def test_words_are_a_category_and_rows_have_labels():
    typed = {"car": [*"ABCBE"], "fuel": ["none", "gas", "none", "gas", "oil"], "y": [*Y, None]}
    inputs, target = linreg.load(typed, "fuel", "y")
    assert inputs["fuel"].cat.categories.tolist() == ["gas", "none"]
    assert target.index.tolist() == inputs.index.tolist() == ["A", "B (3)", "C", "B (5)"]
    with pytest.raises(ValueError, match="get_dummies"):
        linreg.least_squares(inputs, target)
    for drop in ["B (3)"], [3]:
        assert linreg.load(typed, "fuel", "y", drop=drop)[1].tolist() == [30, 33, 45]
    assert linreg.load(typed, "fuel", "y", drop=["none"])[1].tolist() == [34, 45]


def test_day_zero_is_handed_back():
    typed = pd.DataFrame({"day": [date(2030, 5, day) for day in X], "x": X, "y": Y})
    inputs, _ = linreg.load(typed, ["day", "x"], "y", drop=["2030-05-01"])
    assert inputs.attrs["since"] == {"day": pd.Timestamp("2030-05-02")}
    assert inputs["day"].tolist() == [0, 2, 5]


def test_advice_keeps_earlier_arguments_and_spares_other_columns(load):
    with pytest.raises(ValueError, match=r"na_values=\{'x': \[\], 'y': \['-999'\]\}"):
        load(CLEAN + "-999,31\n5,-999\n", na_values={"x": []})
    content = "x,y\n1,97\n2,99\n4,90\n7,100\n99,95\n"
    with pytest.raises(ValueError, match=r"na_values=\{'x': \['99'\]\}"):
        load(content)
    assert load(content, na_values={"x": [99]}) == [X, [97, 99, 90, 100]]


@pytest.mark.parametrize(
    ("name", "cells", "date_format"),
    [
        ("날짜", "3.30|3.31|4.1|4.2", "%m.%d"),
        ("OrderDate", "47604|47605|47606|47607", "excel"),
        ("일자", "301230|301231|310101|310102", "%y%m%d"),
    ],
)
def test_numbers_under_the_name_of_a_date_are_asked_about(load, name, cells, date_format):
    content = with_x(cells).replace("x", name)
    with pytest.raises(ValueError, match=f"date_format='{date_format}'"):
        load(content, name)
    assert load(content, name, date_format=date_format) == [[0, 1, 2, 3], Y]
    numbers = [float(cell) for cell in cells.split("|")]
    assert load(content, name, decimal=".") == load(with_x(cells)) == [numbers, Y]
    assert load(CLEAN.replace("x", name), name) == [X, Y]


@pytest.mark.parametrize(
    "form",
    [
        "2030/05/{} {}:00:00 {} GMT+9",
        "2030. 5. {0}. {2} {1}:00:00",
        "2030년 5월 {0}일 수요일 {2} {1}:00",
    ],
)
def test_korean_times_are_on_a_12_hour_clock(load, form):
    times = [(1, 12, "오전"), (1, 6, "오전"), (1, 12, "오후"), (2, 6, "오후")]
    cells = "|".join(form.format(*time) for time in times)
    assert load(with_x(cells)) == [[0, 0.25, 0.5, 1.75], Y]


def test_a_date_in_year_1_can_be_marked_as_missing(load):
    content = FILLED.replace("1970", "0001")
    with pytest.raises(ValueError, match=r"na_values=\{'x': \['0001-01-01'\]\}"):
        load(content)
    assert load(content, na_values={"x": ["0001-01-01"]}) == [[0, 1, 3, 6], Y]


def test_two_columns_of_dates_can_each_have_a_format(load):
    content = "a,b,y\n01/02/2030,20300101,1\n01/03/2030,20300105,2\n"
    formats = {"a": "%d/%m/%Y", "b": "%Y%m%d"}
    with pytest.raises(ValueError, match=f"date_format={formats}"):
        load(content, ["a", "b"], date_format="%d/%m/%Y")
    assert load(content, ["a", "b"], date_format=formats) == [[0, 28], [0, 4], [1, 2]]


def test_a_format_spares_numbers_that_fit_it_by_luck(load):
    content = "date,x,y\n3.30,1.5,2.1\n3.31,2.5,3.4\n"
    assert load(content, ["x", "date"], date_format="%m.%d") == [[1.5, 2.5], [0, 1], [2.1, 3.4]]


@pytest.mark.parametrize("cells", ["10대|20대|20대|50대 이상", "원룸|2룸|3룸|2룸", "a|b|c|a2"])
def test_bands_stop_it_and_can_be_read_as_categories(load, cells):
    with pytest.raises(ValueError, match=r"categories=\['x'\]"):
        load(with_x(cells))
    assert load(with_x(cells), categories=["x"]) == [cells.split("|"), Y]


@pytest.mark.parametrize("cells", ["1호선|2호선|9호선|2호선", "01|02|09|02"])
def test_numbers_are_categories_only_on_request(load, cells):
    assert load(with_x(cells)) == [[1, 2, 9, 2], Y]
    assert load(with_x(cells), categories="x") == [cells.split("|"), Y]


def test_forms_of_one_word_are_one_category(load):
    cells = [
        "New York",
        "new york",
        "New York",
        "NewYork",
        "강남",
        unicodedata.normalize("NFD", "강남"),
    ]
    content = pd.DataFrame({"x": cells, "y": [*Y, 50, 52]}).to_csv(index=False)
    assert load(content)[0] == ["New York"] * 4 + ["강남"] * 2


def test_one_word_on_most_rows_does_not_make_numbers_into_categories(load):
    with pytest.raises(ValueError, match="'x' has 'trace', where other rows have"):
        load(CLEAN + "trace,31\n" * 9)


def test_a_column_of_1_and_minus_1_holds_no_code(load):
    assert load(with_x("1|-1|-1|1")) == [[1, -1, -1, 1], Y]


@pytest.mark.parametrize(("year", "days"), [(2031, 365), (2032, 366)])
def test_a_whole_year_of_dates_needs_no_year(year, days):
    dates = pd.date_range(f"{year}-01-01", periods=days)
    table = {"x": [f"{day.month}월 {day.day}일" for day in dates], "y": dates.day}
    assert linreg.load(table, "x", "y")[0]["x"].tolist() == list(range(days))
