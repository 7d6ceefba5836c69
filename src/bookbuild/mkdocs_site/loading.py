"""Makes the built pages quick on a slow phone, where each round trip takes 150 ms.

A page's style sheets go into the page itself, so that its first bytes are enough to draw it. Its
scripts become one file, which it asks for at once. Its files' addresses hold a version, since a
browser may keep the last deployment's for a while.
"""

import posixpath
import re
from functools import cached_property
from pathlib import Path

from mkdocs.utils import write_file

from bookbuild.config import DOCS, ROOT, files_in
from bookbuild.run.cache import Cache, Job, fingerprint
from bookbuild.web import npm
from bookbuild.web.bundles import Scripts, bundle_path, bundles

PURGER = Path(__file__).with_name("purge.cjs")
# Both capture the way from the page to the site's root, and the file's path from there.
SHEET = re.compile(r'<link rel="stylesheet" href="([^"]*?)(assets/[^"]+)">')
MODULE = re.compile(r'<script type="module" src="([^"]*?)(assets/[^"]+)"></script>')
MARKUP = re.compile(r'<(\w+)| (class|dir|type|data-md-[\w-]+)="([^"]*)"')
OWN_FILE = re.compile(r'( (?:src|href)="[^":]+\.(?:js|css|svg))"')
SCRIPTS = "assets/**/*.js"
GENERAL_SHEETS = ("assets/stylesheets/", "assets/_mkdocstrings")  # mostly for what we do not use


class Loader:
    """Works on the files in the site's folder, once MkDocs has written a language's pages."""

    def __init__(self, site: Path, pages: list[Path], cache: Cache) -> None:
        self.site = site
        self.cache = cache
        self.pages = {path: path.read_text("utf-8") for path in pages}

    def rewrite(self) -> None:
        version = f"?v={fingerprint(DOCS, ROOT / 'src', ROOT / 'pyproject.toml')[:8]}"
        for path, html in self.pages.items():
            html = self._with_styles(_with_one_script(html))
            html = OWN_FILE.sub(rf'\1{version}"', html)
            path.write_text(html, "utf-8")

        lists = {_scripts_of(html) for html in self.pages.values()} - {()}
        for name, code in bundles(sorted(lists)).items():
            write_file(code.encode(), str(self.site / name))

    def _with_styles(self, html: str) -> str:
        waiting = dict(self._sheets)  # a sheet that is linked twice goes in once

        def style(link: re.Match[str]) -> str:
            root, name = link.groups()
            if name not in waiting:
                return ""
            folder = root + posixpath.dirname(name)
            css = waiting.pop(name).replace("url(fonts/", f"url({folder}/fonts/")
            return f"<style>{css}</style>"

        return SHEET.sub(style, html)

    @cached_property
    def _sheets(self) -> dict[str, str]:
        names = {name for html in self.pages.values() for _, name in SHEET.findall(html)}
        sheets = {name: self._read(name) for name in sorted(names)}
        general = {name: css for name, css in sheets.items() if name.startswith(GENERAL_SHEETS)}
        job = Job(_purged, (general, self._words()), (PURGER, ROOT / "pyproject.toml"))
        return sheets | self.cache.get(job)

    def _words(self) -> list[str]:
        """What a selector can match: the pages' markup, and whatever a script may add to it."""
        markup = {found for html in self.pages.values() for found in MARKUP.findall(html)}
        scripts = files_in(DOCS, SCRIPTS)
        scripts += files_in(Path(__file__).parent, "theme/partials/javascripts/*")
        texts = [*map(" ".join, markup), *(script.read_text("utf-8") for script in scripts)]
        return sorted(set(re.findall(r"[\w-]+", " ".join(texts))))

    def _read(self, name: str) -> str:
        # Material's script would set this class where browsers now have a selector of their own.
        return (self.site / name).read_text("utf-8").replace(".focus-visible", ":focus-visible")


def _scripts_of(html: str) -> Scripts:
    return tuple(name for _, name in MODULE.findall(html))


def _with_one_script(html: str) -> str:
    """The page with its bundle in place of its scripts, and with an early request for it."""
    if not MODULE.search(html):  # the 404 page
        return html
    first, *others = MODULE.finditer(html)
    address = first[1] + bundle_path(_scripts_of(html))
    html = html.replace(first[0], f'<script type="module" src="{address}"></script>')
    for other in others:
        html = html.replace(other[0], "")

    # In the head, this would make Chrome hold back the first paint.
    preload = f'<link rel="modulepreload" href="{address}">'
    return html.replace("</header>", "</header>" + preload, 1)


def _purged(sheets: dict[str, str], words: list[str]) -> dict[str, str]:
    request = {"sheets": list(sheets.values()), "words": words}
    purged = npm.run_script(PURGER, request, str(npm.package("purgecss")))
    return dict(zip(sheets, purged, strict=True))
