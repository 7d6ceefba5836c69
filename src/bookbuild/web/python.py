"""Lets readers run a page's blocks where they stand."""

from functools import lru_cache

from bookbuild.contents import address, site_folder
from bookbuild.run.needs import Needs, needs_of
from bookbuild.source.nodes import Block
from bookbuild.source.page import Page
from bookbuild.web import runtime
from bookbuild.web.help import help_patterns
from bookbuild.web.widgets import Widgets, colab_address

TROUBLESHOOTING = "reference/troubleshooting"
# The names that readers know, where a library is imported by another.
LIBRARIES = {
    "keras": "Keras",
    "matplotlib": "Matplotlib",
    "scipy": "SciPy",
    "sklearn": "scikit-learn",
    "sympy": "SymPy",
    "tensorflow": "TensorFlow",
    "vega_datasets": "vega-datasets",
}


def attributes(widgets: Widgets, page: Page, block: Block) -> str:
    """Classes and attributes for the block's fence."""
    index = page.blocks.index(block)
    attribute = f'data-block="{index}"'
    return attribute if _needs(page)[index].missing else f".runnable {attribute}"


def scripts(widgets: Widgets, page: Page) -> str:
    """HTML for the end of the page."""
    if not page.blocks:
        return ""
    macros = widgets.macros("page")
    plans = [
        needs.summary() | {"plots": [plot.name for plot in page.plots_of(block)]}
        for block, needs in zip(page.blocks, _needs(page), strict=True)
    ]
    blocks = {"name": page.name, "plans": plans}
    script = macros.script(f"{page.assets}python/blocks.js")
    return str(macros.data("python-page", blocks) + script)


def shared_data(widgets: Widgets, page: Page) -> str:
    """What files.js and result.js read, once on any page that runs code."""
    troubleshooting = widgets.edition.pages.get(TROUBLESHOOTING)
    patterns = help_patterns(troubleshooting) if troubleshooting else []
    advice = {
        "entries": [{"pattern": pattern, "id": entry} for entry, pattern in patterns],
        "troubleshooting": page.root + address(TROUBLESHOOTING),
        "notebook": _notebook_address(page),
        "libraries": LIBRARIES,
    }
    macros = widgets.macros("page")
    downloads = runtime.manifest(widgets.runtime)
    return str(macros.data("python-files", downloads) + macros.data("python-help", advice))


def files(widgets: Widgets) -> dict[str, bytes]:
    """Generated files, by their path under the site."""
    return {f"{runtime.FOLDER}/{name}": content for name, content in widgets.runtime.items()}


def _notebook_address(page: Page) -> str:
    """Where to run what the page cannot."""
    if not page.has_notebook:
        return page.root + address("start.md#colab")
    in_colab = colab_address(f"{site_folder(page.language)}{page.name}.ipynb")
    return in_colab or f"{page.root}{page.name}.ipynb"


@lru_cache(maxsize=1)
def _needs(page: Page) -> list[Needs]:
    return needs_of([block.source for block in page.blocks])
