"""load on seeded random tables: no false alarm, and no advice that gives a wrong line."""

import ast
import re

import numpy as np
import pandas as pd
import pytest

import linreg

COLUMNS = {
    "normal": lambda rng, n: rng.normal(50, 15, n).round(rng.integers(4)),
    "signed": lambda rng, n: rng.normal(0, 10.0 ** rng.integers(3), n).round(rng.integers(3)),
    "skewed": lambda rng, n: rng.lognormal(3, 1.5, n).round(rng.integers(3)),
    "heavy": lambda rng, n: (10 * rng.pareto(1, n)).round(),
    "small": lambda rng, n: rng.integers(0, rng.integers(3, 12), n),
    "counts": lambda rng, n: rng.geometric(0.3, n),
    "sorted": lambda rng, n: np.sort(rng.integers(1, 10, n)),
    "steps": lambda rng, n: np.arange(1, n + 1) * rng.choice([1, 2, 0.5, 10]),
    "scores": lambda rng, n: rng.integers(60, 101, n),
    "prices": lambda rng, n: 500 * rng.integers(1, 20, n),
    "floats": lambda rng, n: rng.random(n),
}


def sound_table(rng):
    n = rng.choice([3, 4, 4, 5, 6, 8, 10, 15, 30, 100, 400])
    x, y = (COLUMNS[kind](rng, n) for kind in rng.choice(list(COLUMNS), 2))
    if rng.random() < 0.4:  # y follows x, so that luck in one tends to be luck in both
        y = (rng.integers(1, 4) * x + rng.integers(2) * rng.integers(-1, 2, n)).round(6)
    ratings = rng.choice(["Good", "Average", "Poor", "Excellent"], n)
    table = pd.DataFrame({"x": x, "y": y, "rating": ratings})
    return table[rng.permutation(table.columns)]


def load_as_advised(path, x="x", y="y"):
    """Pass the first argument that each message offers, until there is no message."""
    options = {}
    for _ in range(4):
        try:
            return linreg.load(path, x, y, **options), options
        except ValueError as error:
            offer = re.search(r"pass (\w+)=(\{.*?\}|\[.*?\]|'.*?')", str(error))
            assert offer, error
            options[offer[1]] = ast.literal_eval(offer[2])
    raise AssertionError(f"The advice does not end: {options}")


def assert_holds(loaded, table):
    np.testing.assert_allclose(np.column_stack(loaded), table[["x", "y"]].astype(float), 1e-12)


def test_fewer_than_1_sound_table_in_100_raises_an_alarm(tmp_path):
    rng, path, alarms = np.random.default_rng(0), tmp_path / "t.csv", []
    for _ in range(300):
        (table := sound_table(rng)).to_csv(path, index=False)
        try:
            assert_holds(linreg.load(path, "x", "y"), table)
        except ValueError as error:
            alarms.append(str(error))
    assert len(alarms) < 3, alarms


def grouped_table(rng, how, labelled, above, grand):
    """Data in groups, and the same with a summary row for each group and perhaps for them all."""

    def summed_up(parts, data):
        row = data[["x", "y"]].agg(how).round(2).to_frame().T
        row.insert(0, "name", {"sum": "Total", "mean": "평균"}[how] if labelled else "north")
        return pd.concat([row, *parts] if above else [*parts, row])

    groups = [
        pd.DataFrame({"name": "shop", "x": rng.integers(20, 900, n), "y": rng.normal(300, 80, n)})
        for n in rng.integers(3, rng.choice([5, 12, 90]), rng.choice([1, 2, 3, 8]))
    ]
    groups = [group.round(1) for group in groups]
    data, parts = pd.concat(groups), [summed_up([group], group) for group in groups]
    return data, summed_up(parts, data) if grand and len(parts) > 1 else pd.concat(parts)


@pytest.mark.parametrize(("how", "labelled"), [("sum", True), ("sum", False), ("mean", True)])
@pytest.mark.parametrize("above", [True, False])
@pytest.mark.parametrize("grand", [True, False])
def test_the_advice_removes_every_summary_row_and_no_other(tmp_path, how, labelled, above, grand):
    rng = np.random.default_rng(1)
    for _ in range(6):
        data, table = grouped_table(rng, how, labelled, above, grand)
        table.to_csv(tmp_path / "t.csv", index=False)
        assert_holds(load_as_advised(tmp_path / "t.csv")[0], data)


@pytest.mark.parametrize("seed", range(40))
def test_any_mix_of_untidiness_gives_the_same_numbers(tmp_path, seed):
    rng = np.random.default_rng(seed)

    def pick(*options):
        return options[rng.integers(len(options))]

    n, sep = pick(6, 12, 60), pick(",", ";", "\t")
    x, y = rng.integers(100, 400, n), rng.normal(900, 300, n).round(2)
    data = pd.DataFrame({"이름": "가게", "x": x, "y": y})
    cells = data.astype(object)
    cells["y"] = data["y"].map(pick("{}", "{:,.2f}", "${:,.2f}", "{}%", "{:.2f} 원").format)
    if sep == ";":
        cells["y"] = cells["y"].str.translate(str.maketrans(".,", ",."))
    gap = pick("", "NA", "-", "없음", "n/a", -999, -9999, 99999, "absent")
    cells.loc[rng.integers(n) + 0.5] = ["가게", gap, cells["y"][0]]
    cells.columns = ["이름", pick("x", "X", " x ", "ｘ"), "y"]
    title = pick("", "판매 기록\n\n", "# made up, for a test\n")
    footer = pick("", "\n\n", "\nSource: a log, page 2, 2030\n", "※ 단위: 원\n")
    text = title + cells.sort_index().to_csv(sep=sep, index=False, lineterminator="\n") + footer
    encoding = pick("utf-8", "utf-8-sig", "cp949", "utf-16")
    (tmp_path / "t.csv").write_text(text, encoding, newline=pick("\n", "\r\n", "\r"))
    loaded, options = load_as_advised(tmp_path / "t.csv")
    assert_holds(loaded, data)
    assert options == (
        {"na_values": {"x": [str(gap)]}} if gap in (-999, -9999, 99999, "absent") else {}
    )
