"""What is made from load's inputs: a table of numbers, a new case and an axis label."""

from datetime import date

import pandas as pd
import pytest

import linreg

SHOPS = {
    "kind": ["cafe", "bar", "deli", "cafe", "bar", "deli"],
    "day": ["13/11/2030", "20/11/2030", "25/11/2030", "02/12/2030", "05/12/2030", "09/12/2030"],
    "area": ["20 m2", "35 m2", "18 m2", "1,100 m2", "41 m2", "27 m2"],
    "sales": ["31만원", "12만원", "60만원", "27만원", "25만원", "52만원"],
}


def shops(**options):
    return linreg.load(SHOPS, ["kind", "day", "area"], "sales", **options)[0]


def column(cells, **options):
    return linreg.load({"x": cells, "y": range(len(cells))}, "x", "y", **options)[0]


def test_each_row_of_the_table_reads_again_as_itself():
    inputs = shops()
    table = linreg.to_numbers(inputs)
    assert table.columns.tolist() == ["day", "area", "kind_cafe", "kind_deli"]
    for position, (*case, _) in enumerate(zip(*SHOPS.values(), strict=True)):
        expected = table.iloc[[position]].reset_index(drop=True)
        pd.testing.assert_frame_equal(linreg.read_case(inputs, case), expected)


@pytest.mark.parametrize(
    "case",
    [
        ["deli", "01/12/2030", "30 m2"],
        [" DELI", "2030-12-01", 30],
        ["deli", date(2030, 12, 1), "30"],
        {"area": 30.0, "Day": pd.Timestamp("2030-12-01"), "kind": "deli"},
        pd.Series({"area": 30, "day": "01/12/2030", "kind": "deli"}),
    ],
)
def test_a_case_is_read_as_its_table_was(case):
    assert linreg.read_case(shops(), case).to_numpy().tolist() == [[18, 30, 0, 1]]


@pytest.mark.parametrize(
    ("cells", "options", "value", "number"),
    [
        (["1,5", "2,25"], {}, "1.200,5", 1200.5),
        (["1,5", "2,25"], {}, 1.125, 1.125),
        (["3월 30일", "4월 2일"], {}, "4월 10일", 11),
        (["2030.09", "2030.1", "2030.11"], {"date_format": "%Y.%m"}, 2031.10, 395),
        ([20300101, 20300105], {"date_format": "%Y%m%d"}, 20300111, 10),
        ([47604, 47606], {"date_format": "excel"}, "2030-05-11", 10),
        (["2030-05-01 09:00+09:00", "2030-05-02 09:00+09:00"], {}, "2030-05-01 12:00Z", 0.5),
        ([1, 2, 1], {"categories": "x"}, 2, 1),
    ],
)
def test_a_case_follows_the_options_of_load(cells, options, value, number):
    assert linreg.read_case(column(cells, **options), [value]).iloc[0, 0] == number


@pytest.mark.parametrize(
    ("cells", "value"),
    [
        (["1 kg", "2 kg"], "500 g"),
        ([1, 2], None),
        ([1, 2], float("nan")),
        (["13/05/2030", "14/05/2030"], "05/15/2030"),
        (["2030-05-01", "2030-05-02"], 2031),
        (["2030-05-01", "2030-05-02"], "01/12/2030"),
        (["1 May 2030", "2 May 2030"], "01/12/2030"),
        (["3월 30일", "4월 2일"], "2030-04-10"),
        (["2030-05-01 09:00+09:00", "2030-05-02 09:00+09:00"], "2030-05-01 12:00"),
    ],
)
def test_a_value_that_does_not_fit_is_refused_with_an_example(cells, value):
    with pytest.raises(ValueError, match=r"Write it as the table does: a \w+ like"):
        linreg.read_case(column(cells), [value])


@pytest.mark.parametrize(
    ("case", "message"),
    [
        (["pub", "01/12/2030", 30], "Choose from 'bar', 'cafe', 'deli'"),
        (["bar", 30], "in this order: 'kind', 'day', 'area'"),
        ({"kind": "bar", "size": 30}, "names 'size'"),
    ],
)
def test_a_case_needs_a_known_value_for_each_input(case, message):
    with pytest.raises(ValueError, match=message):
        linreg.read_case(shops(), case)


def test_a_case_is_printed_with_a_warning_outside_the_range(capsys):
    inputs = shops(language="ko")
    capsys.readouterr()
    linreg.read_case(inputs, ["bar", "01/12/2030", 5])
    assert capsys.readouterr().out.splitlines() == [
        "예측할 사례의 kind: bar",
        "예측할 사례의 day (2030-11-13부터 지난 일수): 18 (2030-12-01)",
        "예측할 사례의 area (m2): 5",
        "  표에 있는 값의 범위(18 ~ 1100)를 벗어난 값입니다.",
    ]


def test_an_axis_label_has_the_unit_in_the_language_of_load():
    labels = [linreg.axis_label(shops(), name) for name in [*SHOPS, "kind_deli"]]
    days = "day (days since 2030-11-13)"
    assert labels == ["kind", days, "area (m2)", "sales (만원)", "kind_deli"]
    assert linreg.axis_label(shops(language="ko"), "day") == "day (2030-11-13부터 지난 일수)"
    with pytest.raises(ValueError, match="'size'"):
        linreg.axis_label(shops(), "size")


def test_some_of_the_inputs_can_be_used_alone_but_no_other_table():
    assert linreg.read_case(shops()[["day"]], ["14/11/2030"]).iloc[0, 0] == 1
    for other in pd.DataFrame({"x": [1.0]}), linreg.to_numbers(shops()), shops()["day"]:
        with pytest.raises(ValueError, match=r"that linreg\.load returned"):
            linreg.read_case(other, [1, 2, 0, 0])


def test_a_column_of_one_category_does_not_vanish_silently():
    with pytest.raises(ValueError, match="'x' is 'cafe' in every row"):
        linreg.to_numbers(column(["cafe", "cafe"]))
