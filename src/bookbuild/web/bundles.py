"""Joins a page's scripts into one file, since a phone would fetch them six at a time."""

import hashlib
from pathlib import Path

from bookbuild.config import DOCS
from bookbuild.web import npm

BUNDLER = Path(__file__).with_name("bundle.cjs")
Scripts = tuple[str, ...]  # paths such as assets/site/book.js, in the order in which they run


def bundle_path(scripts: Scripts) -> str:
    """Pages with the same scripts share a bundle.

    It lies as deep in the site as the scripts do, which find files from their own address.
    """
    name = hashlib.sha256(" ".join(scripts).encode()).hexdigest()[:8]
    return f"assets/bundles/{name}.js"


def bundles(lists: list[Scripts]) -> dict[str, str]:
    """The code of a bundle for each list of scripts, by its path under the site."""
    request = {"esbuild": str(npm.package("esbuild")), "folder": str(DOCS), "lists": lists}
    codes = npm.run_script(BUNDLER, request)
    return dict(zip(map(bundle_path, lists), codes, strict=True))
