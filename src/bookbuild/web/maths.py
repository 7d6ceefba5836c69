"""Typesets TeX with KaTeX at build time, so that readers load no script for it."""

import re
from pathlib import Path

from bookbuild.book import Edition
from bookbuild.config import settings
from bookbuild.errors import Fault, stop_on
from bookbuild.run.cache import Cache, Job
from bookbuild.source.nodes import Formula
from bookbuild.web import npm

SCRIPT = Path(__file__).with_name("typeset.cjs")
Key = tuple[str, bool]  # the TeX, and whether it stands on its own line
# The fonts that the book's formulas use, each with the classes in KaTeX's HTML that call for it.
FONTS = {
    "Main-Regular": ['class="katex'],
    "Math-Italic": ["mathnormal"],
    "Main-Bold": ["mathbf"],
    "Math-BoldItalic": ["boldsymbol"],
    "AMS-Regular": ["amsrm", "mathbb"],
    "Size1-Regular": ["small-op", "delimsizing size1", "delim-size1"],
    "Size2-Regular": ["large-op", "delimsizing size2"],
    "Size3-Regular": ["delimsizing size3"],
    "Size4-Regular": ["delimsizing size4", "delim-size4"],
}


class Maths:
    """Gives a formula's HTML. Only those that are new since the last build go to KaTeX."""

    def __init__(self, edition: Edition, cache: Cache) -> None:
        version = settings()["npm"]["katex"]
        job = Job(_katex, (edition.language, version), (SCRIPT,))
        places: dict[Key, tuple[Path, int]] = {}
        for path, document in edition.documents():
            for formula in document.all(Formula):
                places[formula.tex, formula.display] = path, document.line_at(formula.start)

        self._known = cache.load(job) or {}
        new = sorted(places.keys() - self._known.keys())
        if new:
            self._known |= _katex(new)
            cache.save(job, {key: self._known[key] for key in places})

        failed = [key for key in places if "error" in self._known[key]]
        stop_on(Fault(*places[key], self._known[key]["error"]) for key in failed)

    def html(self, formula: Formula) -> str:
        key = formula.tex, formula.display
        if key not in self._known:  # made by the build itself
            self._known |= _katex([key])
        return self._known[key]["html"]


def _katex(keys: list[Key]) -> dict[Key, dict[str, str]]:
    typeset = npm.run_script(SCRIPT, keys, str(npm.package("katex")))
    return dict(zip(keys, typeset, strict=True))


def katex_fonts(html: str) -> list[str]:
    """The fonts to ask for before the browser has met the formulas that need them."""
    needed = (font for font, classes in FONTS.items() if any(name in html for name in classes))
    return [f"assets/katex/fonts/KaTeX_{font}.woff2" for font in needed]


def katex_files() -> dict[str, bytes]:
    """The style sheet and fonts that typeset formulas need, by their path under the site."""
    folder = npm.package("katex")
    files = {f"fonts/{font.name}": font.read_bytes() for font in folder.glob("dist/fonts/*.woff2")}
    # Every browser that we support reads WOFF2, so the other two formats are left out.
    css = re.sub(
        rb",url\(fonts/[^)]+\) format\([^)]+\)", b"", (folder / "dist/katex.min.css").read_bytes()
    )
    files |= {"katex.css": css, "LICENSE": (folder / "LICENSE").read_bytes()}
    return {f"assets/katex/{name}": content for name, content in files.items()}
