"""What a question is, whether it was written by hand or made by a drill. All text is Markdown."""

import random
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from bookbuild.browser.blanks import filled

EQUALS = "\u00a0=\u00a0"  # a line does not break between a name and its value
Form = Literal["true-false", "choice", "number", "term", "blanks", "output", "order", "written"]
Rule = Literal["number", "term", "output", "exception", "code"]


@dataclass(frozen=True)
class Choice:
    text: str
    right: bool
    why: str


@dataclass(frozen=True)
class Blank:
    """Something for the reader to type. docs/assets/practice/rules.js applies the `rule`."""

    label: str
    rule: Rule
    key: str
    also: tuple[str, ...] = ()  # other right answers
    slips: tuple[tuple[str, str], ...] = ()  # likely wrong answers, each with its explanation
    symbols: tuple[str, ...] = ()  # what may follow a term, as b does in "bias (b)"
    quoted: bool = False  # the code has quotes around the gap
    program: dict[str, Any] = field(default_factory=dict)  # see browser/blanks.py; empty for Keras

    @property
    def rubric(self) -> dict[str, Any]:
        """What blanks.js reads."""
        return vars(self) | {"slips": [text for text, _ in self.slips]}

    @property
    def shown(self) -> str:
        return self.key if self.rule in ("number", "term") else f"`{self.key}`"


@dataclass(frozen=True)
class Question:
    """Of `choices`, `blanks`, `steps` and `points`, the `form` has just one set."""

    id: str
    form: Form
    ask: str
    why: str
    link: str  # the section that teaches it, such as week3/numpy.md#arrays
    featured: bool = False
    beyond: bool = False  # on something that the course does not teach
    wording: bool = False  # on the course's own way of putting something
    bug: bool = False  # the reader finds the fault in `code`
    week: int = 0  # where it is not its chapter's
    facts: Sequence[str] = ()  # questions that share one give each other away
    giveaways: Sequence[str] = ()  # the ids of those that show this one's answer
    setup: str = ""
    code: str = ""
    raises: bool = False
    figure: str = ""  # module.function in docs/figures
    alt: str = ""
    choices: tuple[Choice, ...] = ()
    blanks: tuple[Blank, ...] = ()
    steps: tuple[str, ...] = ()  # in a right order
    steps_are_code: bool = False
    orders: tuple[tuple[int, ...], ...] = ()  # every right order of `steps`
    points: tuple[str, ...] = ()

    @property
    def kind(self) -> str:
        return "plot" if self.figure else self.form

    @property
    def tags(self) -> list[str]:
        """What paper.js looks for."""
        keras = re.search("keras|Sequential", " ".join([self.setup, self.code, *self.steps]))
        tags = {"keras": keras, "bug": self.bug, "wording": self.wording}
        return [tag for tag, holds in tags.items() if holds]

    @property
    def illustrated(self) -> str:
        """What is asked, with its figure."""
        return f"{self.ask}\n\n![{self.alt}](figure:{self.figure})" if self.figure else self.ask

    @property
    def shuffled(self) -> list[int]:
        """A wrong order of the steps, the same in both languages and in every build."""
        rng = random.Random(self.id)
        order = list(range(len(self.steps)))
        while tuple(order) in self.orders:
            rng.shuffle(order)
        return order

    @property
    def texts(self) -> list[str]:
        """Every piece that may hold maths or a figure."""
        slips = [why for blank in self.blanks for _, why in blank.slips]
        choices = [text for choice in self.choices for text in (choice.text, choice.why)]
        steps = () if self.steps_are_code else self.steps
        return [self.illustrated, self.why, *slips, *choices, *steps, *self.points]

    @property
    def answer(self) -> str:
        """The key, or nothing where `why` is a model answer."""
        if self.steps:
            letters = " → ".join(letter(self.shuffled.index(i)) for i in range(len(self.steps)))
            lines = fenced("\n".join(self.steps), "python") if self.steps_are_code else ""
            return f"{letters}\n\n{lines}".strip()
        if self.form == "output" and "\n" in self.blanks[0].key:
            return "\n\n" + fenced(self.blanks[0].key, "text")
        if len(self.blanks) > 1:
            joint = "\u00a0" if self.form == "blanks" else EQUALS
            return ", ".join(blank.label + joint + blank.shown for blank in self.blanks)
        keys = [blank.shown for blank in self.blanks]
        return "".join(keys + [choice.text for choice in self.choices if choice.right])

    @property
    def prompt(self) -> str:
        """All that is asked, as plain Markdown."""
        labels = [f"__{blank.label}__" for blank in self.blanks if self.form == "blanks"]
        code = filled(self.code, labels) if labels else self.code
        options = "\n".join(f"- {choice.text}" for choice in self.choices)
        steps = [f"{letter(place)}. {self.steps[i]}" for place, i in enumerate(self.shuffled)]
        listed = fenced("\n".join(steps), "text") if self.steps_are_code else "\n\n".join(steps)
        listing = fenced(code, "python") if code else ""
        return paragraphs(self.illustrated, listing, options, listed)

    @property
    def plain(self) -> tuple[str, str]:
        """The prompt and the answer as Markdown, for a notebook."""
        points = "\n".join(f"- {point}" for point in self.points)
        return self.prompt, paragraphs(self.answer.strip(), self.why, points)


def paragraphs(*parts: str) -> str:
    return "\n\n".join(part for part in parts if part)


def fenced(code: str, language: str) -> str:
    return f"```{language}\n{code}\n```"


def letter(place: int) -> str:
    return chr(ord("A") + place)


def as_text(number: float) -> str:
    """A number as the book prints it: no trailing zeros, and a real minus sign."""
    return f"{round(number, 6) + 0.0:.10g}".replace("-", "−")
