"""A strict build of the real site under a sub-path, and a browser to read it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock

from bookbuild.config import ROOT
from website.browsing import CHROMIUM, Reader, chromium, require


@pytest.fixture(scope="session")
def server():
    return Path(os.environ["BOOK_TEST_FOLDER"], "book"), f"{os.environ['BOOK_TEST_ORIGIN']}/book/"


@pytest.fixture(scope="session")
def site(server):
    """The first worker to need the site builds it."""
    folder, url = server
    with FileLock(folder.with_name("lock")):
        if not folder.exists():
            unfinished = folder.with_name("unfinished")
            if built := os.environ.get("BOOK_SITE"):  # a quick look at an earlier build
                shutil.copytree(ROOT / built, unfinished)
            else:
                published = os.environ | {"SITE_URL": url, "BOOK_REPOSITORY": "owner/name"}
                command = [sys.executable, "-m", "mkdocs", "build", "--strict", "-d", unfinished]
                subprocess.run(command, cwd=ROOT, env=published, check=True)
            unfinished.rename(folder)
    return folder


@pytest.fixture(scope="session")
def browser():
    require(CHROMIUM, "Chromium or Google Chrome")
    with chromium() as running:
        yield running


@pytest.fixture
def visit(browser, site, server):
    """Opens a page on a 360-pixel phone. Any script error or failed request fails the test."""
    reader = Reader(browser, server[1])
    yield reader.visit
    reader.close()
    assert not reader.problems


@pytest.fixture(scope="module")
def shared_tab(browser, site, server):
    """One reader for all of a file's tests, who downloads Python once."""
    reader = Reader(browser, server[1])
    yield reader.visit("")
    reader.close()
    assert not reader.problems
