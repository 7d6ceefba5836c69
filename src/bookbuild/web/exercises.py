"""Puts code exercises into a page. Without scripts, each is a prompt, code and two folded boxes."""

from textwrap import indent

from bookbuild.run.outputs import fenced
from bookbuild.source.nodes import Directive
from bookbuild.source.page import Document, Page
from bookbuild.web.widgets import Widgets

LAYOUT = """
<div class="exercise" data-exercise="{id}" markdown="1">

{prompt}

{starter}

??? hint "{hint_label}"

{hint}

??? solution "{solution_label}"

{solution}

</div>
"""


def directive(widgets: Widgets, node: Directive) -> str:
    """Markdown, so that the code is highlighted and the text is searched like the page's own."""
    exercises = widgets.edition.activities.exercises
    exercise = exercises.by_id[node.argument]
    prompt = Document(exercise.prompt)
    return LAYOUT.format(
        id=exercise.id,
        prompt=prompt.rewrite(lambda part: widgets.prose(prompt, part)),
        starter=fenced(exercise.program(exercise.starter), '{.python data-code="starter"}'),
        hint_label=exercises.words["hint"],
        hint=indent(exercise.hint, "    "),
        solution_label=widgets.edition.words["boxes"]["solution"],
        solution=indent(fenced(exercise.program(exercise.solution), "python"), "    "),
    )


def scripts(widgets: Widgets, page: Page) -> str:
    """HTML for the end of the page."""
    exercises = widgets.edition.activities.exercises
    placed = exercises.for_checker(page)
    if not placed:
        return ""
    macros = widgets.macros("page")
    data = macros.data("exercise-data", {"exercises": placed, "words": exercises.words})
    return str(data + macros.script(f"{page.assets}python/exercises.js"))
