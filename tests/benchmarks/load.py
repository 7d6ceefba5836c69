"""linreg.load, with all its checks, against pandas.read_csv on the same clean file."""

import io
import resource
import tempfile
import time
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

import linreg
from benchmarks.timing import header, row

ROWS = 100_000


def tables(rows):
    """Clean tables of several kinds. Each has the columns x and y."""
    rng = np.random.default_rng(0)
    x, y = rng.normal(50, 15, (2, rows)).round(6)
    hours = pd.date_range("2020-01-01", periods=rows, freq="h")
    others = {f"other {number}": rng.normal(size=rows).round(3) for number in range(8)}
    return {
        "two columns of decimals": {"x": x, "y": y},
        "two columns of small whole numbers": {"x": x.astype(int), "y": y.astype(int)},
        "a name on each row": {"name": [f"shop {i}" for i in range(rows)], "x": x, "y": y},
        "x is a category": {"x": rng.choice(["bus", "car", "train"], rows), "y": y},
        "x is a time": {"x": hours, "y": y},
        "two columns of ten": {"x": x, "y": y, **others},
    }


def cpu_seconds(function):
    start = time.process_time()
    with redirect_stdout(io.StringIO()):
        function()
    return time.process_time() - start


def speed(name, columns, path):
    pd.DataFrame(columns).to_csv(path, index=False)
    ours, theirs = partial(linreg.load, path, "x", "y"), partial(pd.read_csv, path)
    laps = [(cpu_seconds(ours), cpu_seconds(theirs)) for _ in range(7)]
    load, read_csv = np.min(laps, axis=0)
    row(name, f"{load * 1000:.0f}", f"{read_csv * 1000:.0f}", f"{load / read_csv:.1f}")


def largest_file(path):
    """A file just under the limit. The peak is that of this whole process, on Linux."""
    piece = pd.DataFrame(tables(ROWS)["two columns of decimals"]).to_csv(index=False, header=False)
    pieces = 199_999_990 // len(piece)
    path.write_text("x,y\n" + piece * pieces, "utf-8")
    took = cpu_seconds(partial(linreg.load, path, "x", "y"))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
    row(f"{path.stat().st_size / 1e6:.0f}", f"{pieces * ROWS:,}", f"{took:.0f}", f"{peak:.1f}")


def main():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "table.csv")
        ratio = "Ours ÷ `read_csv` (target: at most 10)"
        header(f"`load`, {ROWS:,} rows", "CPU ms", "`read_csv`, CPU ms", ratio)
        for name, columns in tables(ROWS).items():
            speed(name, columns, path)
        header("The largest file, MB", "Rows", "CPU seconds", "Peak memory, GB (target: at most 4)")
        largest_file(path)
