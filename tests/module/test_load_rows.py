"""load asks about rows that may sum up others, and about no other row."""

import re

import numpy as np
import pandas as pd
import pytest

from module.tables import CLEAN, NAMED, ROWS, X, Y
from module.tables import load_fixture as load_fixture

CITIES = "A,계,5100,820\nB,계,2700,410\nC,c1,930,121\nC,c2,77,15\nD,d1,310,52\nD,d2,45,9\n"


def test_the_total_of_a_city_with_no_other_rows_is_data(load):
    assert len(load("province,city,x,y\n" + CITIES)[0]) == 6
    content = "province,city,x,y\n전국,,9162,1427\n" + CITIES
    with pytest.raises(ValueError, match=r"pass drop=\['전국'\]"):
        load(content)
    assert load(content, drop=["전국"]) == load(content, skiprows=[1])


def test_a_label_is_enough_to_ask(load):
    with pytest.raises(ValueError, match=r"Row 6 \(World\).*\n.* Other rows may be groups"):
        load(NAMED + "World,3,37\n")
    assert load(NAMED + "World,3,37\n", drop="World") == [X, Y]


def test_regions_apart_from_their_states_stop_it_until_they_are_out(load):
    states = "a,1203,2311\nb,3411,1502\nc,872,4866\nd,2291,612\n"
    content = "name,x,y\nland,7777,9291\nnorth,2075,7177\nsouth,5702,2114\n" + states
    with pytest.raises(ValueError, match="add up to 2 times"):
        load(content, drop=["land"])
    assert load(content, drop=["land", "north", "south"])[0] == [1203, 3411, 872, 2291]


def test_one_subtotal_counts_only_if_it_has_many_digits(load):
    rest = "x,y\n900,7\n40,900\n{}\n700,30\n"
    with pytest.raises(ValueError, match=r"pass drop=\[4\]"):
        load(rest.format("24683,3579\n13571,1246\n11112,2333"))
    assert len(load(rest.format("9500,191\n5000,101\n4500,90"))[0]) == 6


def test_some_flagged_rows_can_be_dropped_and_the_rest_kept(load):
    content = NAMED + "Mean,3.5,35.5\nTotal,14,142\n"
    with pytest.raises(ValueError, match=r"pass drop=\['Total', 'Mean'\]"):
        load(content, drop=["Total"])
    assert load(content, drop=["Total"], keep=["Mean"])[0] == [*X, 3.5]


def test_a_total_is_found_whether_or_not_it_holds_a_dropped_row(load):
    for total in "14,142\n", "13,112\n":
        with pytest.raises(ValueError, match=r"pass drop=\[2, 6\]"):
            load(CLEAN + total, drop=[2])


def test_the_caller_can_say_that_a_suspect_row_is_data(load):
    assert load(CLEAN + "14,142\n", skiprows=[]) == [[*X, 14], [*Y, 142]]
    assert load(CLEAN + "5,-999\n", na_values=[]) == [[*X, 5], [*Y, -999]]
    with pytest.raises(ValueError, match="holds the names, pass header=0"):
        load("10,20\n" + ROWS, "10", "20")
    assert load("10,20\n" + ROWS, "10", "20", header=0) == [X, Y]
    assert load("2020,2030\n" + ROWS, 2020, 2030) == [X, Y]


@pytest.mark.parametrize("n", [4, 5, 8, 30])
def test_the_total_of_small_numbers_on_a_line_is_found(load, n):
    table = pd.DataFrame({"x": range(1, n + 1), "y": range(12, 12 + 3 * n, 3)})
    table.loc[n] = table.sum()
    with pytest.raises(ValueError, match=f"Row {n + 2}: may be a total"):
        load(table.to_csv(index=False))


def test_hours_that_add_up_by_luck_and_a_rating_of_average_are_data(load):
    content = "rating,x,y\nGood,1,55\nGood,2,64\nPoor,3,70\nAverage,6,91\n"
    assert load(content) == [[1, 2, 3, 6], [55, 64, 70, 91]]


def test_an_average_under_only_three_names_is_asked_about(load):
    content = "name,x,y\nAnn,2,81\nBo,4,93\nCy,9,90\nAverage,5,88\n"
    with pytest.raises(ValueError, match=r"drop=\['Average'\]"):
        load(content)


@pytest.mark.parametrize("size", [10, 3000])
def test_subtotals_are_found_in_a_long_file(load, size):
    groups = np.random.default_rng(0).integers(1, 900, (6000 // size, size, 2))
    rows = np.concatenate([groups, groups.sum(axis=1, keepdims=True)], axis=1).reshape(-1, 2)
    with pytest.raises(ValueError) as stop:
        load(pd.DataFrame(rows, columns=["x", "y"]).to_csv(index=False))
    assert f"drop={list(range(size + 2, len(rows) + 2, size + 1))}." in str(stop.value)


def test_a_repeated_label_is_offered_once_and_both_answers_work(load):
    rows = [
        f"{town},{size},{x},{y}"
        for town, x, y in zip("가나다라", X, Y, strict=True)
        for size in ("전체", "소형")
    ]
    content = "\n".join(["town,size,x,y", *rows])
    with pytest.raises(ValueError, match=r"(?s)drop=\['전체'\].*keep=\['전체'\]"):
        load(content)
    assert load(content, drop=["전체"]) == [X, Y]
    assert len(load(content, keep=["전체"])[0]) == 8


@pytest.mark.parametrize("titles", [["Total"] * 2, ["가 소계", "나 소계"], ["Sum (all)", "Mean"]])
def test_every_label_that_a_message_shows_is_accepted(load, titles):
    content = NAMED + f"{titles[0]},20,90\n{titles[1]},21,95\n"
    with pytest.raises(ValueError) as stop:
        load(content)
    shown = re.match(r"Rows 6 \((.*)\), 7 \((.*)\): ", str(stop.value)).groups()
    assert load(content, drop=shown) == [X, Y]
    assert len(load(content, keep=shown)[0]) == 6


def test_a_total_is_found_beside_an_unlabelled_mean(load):
    with pytest.raises(ValueError, match=r"drop=\[7\]"):
        load(CLEAN + "3.5,35.5\n14,142\n")


@pytest.mark.parametrize("name", ["Coupe 2.0 (STD)", "Max", "Above average", "회계"])
def test_a_name_that_holds_a_summarys_word_is_data(load, name):
    assert load(NAMED.replace("B,", f"{name},") + "E,9,50\n") == [[*X, 9], [*Y, 50]]
