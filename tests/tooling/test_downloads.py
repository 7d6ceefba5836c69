"""What the build has fetched is used again only while it is exactly as it came."""

import pytest

from bookbuild.web.downloads import intact

WHOLE = b"the whole of a script"


@pytest.fixture
def fetch(tmp_path):
    """Gives the file, and how many times it has been downloaded."""
    downloads = []

    def fill(folder):
        downloads.append(folder)
        (folder / "index.js").write_bytes(WHOLE)

    def fetch(version="1"):
        folder = intact(tmp_path / "lib", version, fill)
        return folder / "index.js", len(downloads)

    return fetch


def test_a_sound_copy_is_kept_until_its_version_changes(fetch):
    assert [fetch(version)[1] for version in "1122"] == [1, 1, 2, 2]


@pytest.mark.parametrize("left", [b"", WHOLE[:5], WHOLE.upper(), None])
def test_a_damaged_or_missing_file_is_fetched_again(fetch, left):
    file, _ = fetch()
    file.unlink()
    if left is not None:
        file.write_bytes(left)
    assert fetch() == (file, 2)
    assert file.read_bytes() == WHOLE


def test_a_download_that_broke_off_is_not_used(fetch, tmp_path):
    def break_off(folder):
        (folder / "index.js").write_bytes(WHOLE[:5])
        raise ConnectionError

    with pytest.raises(ConnectionError):
        intact(tmp_path / "lib", "1", break_off)
    assert fetch()[0].read_bytes() == WHOLE
