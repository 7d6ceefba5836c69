"""Makes the built pages quick on a slow phone, where each round trip takes 150 ms.

A page's style sheets go into the page itself, so that its first bytes are enough to draw it, and
it names at once the fonts and modules that a browser would otherwise discover one after another.
Its scripts' addresses hold a version, since a browser may keep the last deployment's for a while.
"""

import json
import posixpath
import re
from functools import cached_property
from pathlib import Path

from bookbuild.config import DOCS, ROOT, files_in
from bookbuild.run.cache import Cache, Job, fingerprint
from bookbuild.web import npm

PURGER = Path(__file__).with_name("purge.cjs")
# Both capture the way from the page to the site's root, and the file's path from there.
SHEET = re.compile(r'<link rel="stylesheet" href="([^"]*?)(assets/[^"]+)">')
MODULE = re.compile(r'<script type="module" src="([^"]*?)(assets/[^"]+)"')
IMPORT = re.compile(r'^import\s(?:[^"(;]*\sfrom\s)?"(\.[^"]+)";', re.MULTILINE)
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
            whole = html.replace("</header>", "</header>" + self._preloads(html), 1)
            whole = whole.replace("</title>", "</title>" + self._import_map(html, version), 1)
            whole = self._with_styles(whole)
            whole = OWN_FILE.sub(rf'\1{version}"', whole)
            path.write_text(whole, "utf-8")

    def _import_map(self, html: str, version: str) -> str:
        """Gives the version to every module that a script may import."""
        if not (script := MODULE.search(html)):
            return ""
        paths = [file.relative_to(DOCS).as_posix() for file in files_in(DOCS, SCRIPTS)]
        imports = {f"./{script[1]}{path}": f"./{script[1]}{path}{version}" for path in paths}
        return f'<script type="importmap">{json.dumps({"imports": imports})}</script>'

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
        scripts = [*self.site.glob("assets/javascripts/bundle*.js"), *files_in(DOCS, SCRIPTS)]
        scripts += files_in(Path(__file__).parent, "theme/partials/javascripts/*")
        texts = [*map(" ".join, markup), *(script.read_text("utf-8") for script in scripts)]
        return sorted(set(re.findall(r"[\w-]+", " ".join(texts))))

    def _preloads(self, html: str) -> str:
        imported = {
            root + name for root, entry in MODULE.findall(html) for name in self._imports(entry)
        }
        return "".join(f'<link rel="modulepreload" href="{url}">' for url in sorted(imported))

    def _imports(self, module: str) -> list[str]:
        """The module, and all that it imports, directly or not."""
        found = [module]
        for importer in found:
            for relative in IMPORT.findall(self._read(importer)):
                name = posixpath.normpath(f"{importer}/../{relative}")
                if name not in found:
                    found.append(name)
        return found

    def _read(self, name: str) -> str:
        return (self.site / name).read_text("utf-8")


def _purged(sheets: dict[str, str], words: list[str]) -> dict[str, str]:
    request = {"sheets": list(sheets.values()), "words": words}
    purged = npm.run_script(PURGER, request, str(npm.package("purgecss")))
    return dict(zip(sheets, purged, strict=True))
