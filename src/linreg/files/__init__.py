"""Columns from a file as people save it. This is the only part of linreg that needs pandas.

Start at `loading.py`. It opens the file (`sheets`), reads its rows (`body`, `table`), and applies
seven rules, each of which has a module: `header`, `columns` (with `amounts` and `dates`),
`misfits`, `words`, `summaries` (with `sums`), `codes` and `report`.
All that they say is in `messages`.
"""

try:
    from linreg.files.inputs import axis_label, read_case, to_numbers
    from linreg.files.loading import load
except ImportError as error:
    raise ImportError(
        "linreg.load needs pandas. Run: pip install pandas charset-normalizer openpyxl xlrd"
    ) from error

__all__ = ["axis_label", "load", "read_case", "to_numbers"]
