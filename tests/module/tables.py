"""What the tests of linreg.load share: one small table, and a way to load any text."""

import pandas as pd
import pytest

import linreg

X, Y = [1, 2, 4, 7], [30, 34, 33, 45]
ROWS = "1,30\n2,34\n4,33\n7,45\n"
CLEAN = "x,y\n" + ROWS
NAMED = "name,x,y\n" + "".join(
    f"{name},{row}\n" for name, row in zip("ABCD", ROWS.split(), strict=True)
)


@pytest.fixture(name="load")
def load_fixture(tmp_path):
    """Load this text as a file, and give each column as a list."""

    def load(content, x="x", y="y", **options):
        path = tmp_path / "table.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        inputs, target = linreg.load(path, x, y, **options)
        return [*inputs.T.to_numpy().tolist(), target.tolist()]

    return load


def with_x(cells, sep=","):
    return pd.DataFrame({"x": cells.split("|"), "y": Y}).to_csv(index=False, sep=sep)
