"""assets/notices.txt: the licence of everything that the site passes on, from its own package."""

import json
from collections.abc import Iterator, Mapping
from importlib.metadata import distribution
from pathlib import Path

from fontTools.ttLib import TTFont

from bookbuild.web import npm

PATH = "assets/notices.txt"
COPYRIGHT, LICENCE = 0, 13  # entries in a font's table of names


def notices(files: Mapping[str, bytes]) -> bytes:
    """`files` are the site's generated files. Each with LICENSE in its name is included."""
    shipped = [(path, text.decode()) for path, text in sorted(files.items()) if "LICENSE" in path]
    parts = ["This site includes the following works of others, each under its own licence."]
    for title, text in [*_theme(), *_fonts(), *shipped]:
        parts.append(f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{text.strip()}")
    # The byte order mark tells a browser the encoding, which a host may leave out.
    return ("\n\n\n".join(parts) + "\n").encode("utf-8-sig")


def _theme() -> Iterator[tuple[str, str]]:
    for name in "mkdocs-material", "mkdocstrings", "mkdocstrings-python":
        package = distribution(name)
        yield f"{name} {package.version}", str(package.read_text("licenses/LICENSE"))
    for icons in "material", "octicons":
        licence = _installed("mkdocs-material", f"material/templates/.icons/{icons}/LICENSE")
        yield f"Icons from mkdocs-material: {icons}", licence.read_text("utf-8")
    yield "Apache License 2.0, in full", _standard("Apache-2.0")


def _fonts() -> Iterator[tuple[str, str]]:
    katex = sorted(npm.package("katex").glob("dist/fonts/*.ttf"))
    yield "KaTeX's fonts", "\n\n".join(dict.fromkeys(_name(font, LICENCE) for font in katex))
    nanum = _installed("koreanize-matplotlib", "koreanize_matplotlib/fonts/NanumGothic.ttf")
    terms = "Licensed under the SIL Open Font License, Version 1.1."
    yield "In the figures: NanumGothic", f"{_name(nanum, COPYRIGHT)}\n{terms}"
    fonts = _installed("matplotlib", "matplotlib/mpl-data/fonts/ttf")
    missing = fonts / "LastResortHE-Regular.ttf"  # draws the boxes that stand for missing letters
    yield "In the figures: Last Resort", f"{_name(missing, COPYRIGHT)}\n{_name(missing, LICENCE)}"
    yield "SIL Open Font License 1.1, in full", _standard("OFL-1.1")
    yield "In the figures: DejaVu Sans", (fonts / "LICENSE_DEJAVU").read_text("utf-8")


def _installed(package: str, path: str) -> Path:
    return Path(str(distribution(package).locate_file(path)))


def _name(font: Path, entry: int) -> str:
    with TTFont(font, lazy=True) as opened:
        return str(opened["name"].getDebugName(entry))


def _standard(name: str) -> str:
    licence = npm.package("spdx-license-list") / "licenses" / f"{name}.json"
    return str(json.loads(licence.read_bytes())["licenseText"])
