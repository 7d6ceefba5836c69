"""The files of interface words share one namespace."""

from collections import Counter

from bookbuild.config import DOCS, files_in
from bookbuild.reading import load_data


def test_no_file_overrides_a_word_of_another():
    files = files_in(DOCS / "data" / "interface", "*.yml")
    keys = Counter(key for file in files for key in load_data(f"data/interface/{file.name}", "en"))
    assert keys
    assert [key for key, count in keys.items() if count > 1] == []
