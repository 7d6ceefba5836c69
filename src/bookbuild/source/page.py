"""Parsed Markdown: a `Document` is any text, such as a question's, and a `Page` is a file."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from bookbuild.config import LANGUAGES
from bookbuild.contents import WEEK_FOLDER, address, other_language, site_folder
from bookbuild.errors import Fault
from bookbuild.reading import check_keys, parse_yaml, read_text
from bookbuild.source.nodes import Block, Box, Directive, Figure, FrontMatter, Heading, Node
from bookbuild.source.parser import parse

N = TypeVar("N", bound=Node)
Change = Callable[[Node], str | None]
TIMEOUT = 120  # seconds for one block, unless the front matter gives a `timeout`


@dataclass(frozen=True)
class Document:
    text: str

    @cached_property
    def nodes(self) -> tuple[Node, ...]:
        return parse(self.text)

    def all(self, kind: type[N], within: Node | None = None) -> list[N]:
        """Every node of one kind, at any depth, in reading order."""

        def walk(nodes: Iterable[Node]) -> Iterator[Node]:
            for node in nodes:
                yield node
                yield from walk(node.children)

        return [n for n in walk(within.children if within else self.nodes) if isinstance(n, kind)]

    def line_at(self, position: int) -> int:
        return self.text.count("\n", 0, position) + 1

    def rewrite(self, change: Change, nodes: Iterable[Node] | None = None) -> str:
        """The nodes as text. Where `change` gives None, only a node's children can change."""

        def text_of(node: Node) -> str:
            if (changed := change(node)) is not None:
                return changed
            if not (inner := node.children):
                return self.text[node.start : node.end]
            before = self.text[node.start : inner[0].start]
            after = self.text[inner[-1].end : node.end]
            return before + self.rewrite(change, inner) + after

        return "".join(map(text_of, self.nodes if nodes is None else nodes))


@dataclass(frozen=True)
class Page(Document):
    path: Path

    @classmethod
    def read(cls, path: Path) -> "Page":
        return cls(read_text(path), path)

    @cached_property
    def language_folder(self) -> Path:
        return next(folder for folder in self.path.parents if folder.name in LANGUAGES)

    @property
    def language(self) -> str:
        return self.language_folder.name

    @cached_property
    def name(self) -> str:
        """The page's address in either language, such as `week3/numpy`."""
        return self.path.relative_to(self.language_folder).with_suffix("").as_posix()

    @property
    def root(self) -> str:
        """The relative address of the home page in this page's language."""
        return "../" * address(self.name).count("/")

    @property
    def assets(self) -> str:
        """The relative address of the folder of scripts and styles."""
        return self.root + "../" * site_folder(self.language).count("/") + "assets/"

    @property
    def counterpart(self) -> Path:
        return self.language_folder.with_name(other_language(self.language)) / f"{self.name}.md"

    @cached_property
    def meta(self) -> dict[str, Any]:
        """The front matter."""
        source = "".join(f"\n{matter.source}" for matter in self.all(FrontMatter))
        meta = parse_yaml(source, self.path) or {}
        check_keys(meta, self.path, [], ["description", "blurb", "hide", "notebook", "timeout"])
        return meta

    @property
    def timeout(self) -> float:
        return float(self.meta.get("timeout", TIMEOUT))

    @property
    def program(self) -> tuple[tuple[str, ...], float]:
        """All that a run depends on: its own blocks' code, and the time that each may take."""
        return tuple(block.source for block in self.own_blocks), self.timeout

    @cached_property
    def blocks(self) -> list[Block]:
        return self.all(Block)

    @cached_property
    def repeats(self) -> Directive | None:
        """`<!-- repeats: name -->`: all the blocks below it are the first blocks of that page.

        They take their results from that page's run, so a slow program runs once for both pages.
        """
        return next((node for node in self.all(Directive) if node.name == "repeats"), None)

    @cached_property
    def own_blocks(self) -> list[Block]:
        """The blocks that this page's own run holds."""
        end = self.repeats.start if self.repeats else len(self.text)
        return [block for block in self.blocks if block.start < end]

    @property
    def repeated_blocks(self) -> list[Block]:
        return self.blocks[len(self.own_blocks) :]

    @cached_property
    def original(self) -> "Page | None":
        """The page that this one repeats, if it names one that exists."""
        if not self.repeats:
            return None
        path = self.language_folder / f"{self.repeats.argument}.md"
        return Page.read(path) if path.is_file() else None

    @cached_property
    def headings(self) -> list[Heading]:
        return self.all(Heading)

    @cached_property
    def boxes(self) -> list[Box]:
        return self.all(Box)

    @cached_property
    def figures(self) -> list[Figure]:
        return self.all(Figure)

    @property
    def title(self) -> str:
        return self.headings[0].title

    @property
    def ids(self) -> set[str]:
        """What a link to this page may name after its #."""
        return {id_ for node in self.all(Node) if (id_ := getattr(node, "id", None))}

    @property
    def is_chapter(self) -> bool:
        """Any page of a week is one, and so is any other page that ends in exercises."""
        has_exercises = any(heading.id == "exercises" for heading in self.headings)
        return has_exercises or bool(WEEK_FOLDER.match(self.name))

    @property
    def has_notebook(self) -> bool:
        return self.is_chapter or bool(self.meta.get("notebook"))

    @property
    def imports_linreg(self) -> bool:
        return any(block.imports_linreg for block in self.blocks)

    def section_of(self, node: Node, level: int = 6) -> Heading:
        """The last heading above the node that is no deeper than the level."""
        return [h for h in self.headings if h.start <= node.start and h.level <= level][-1]

    def box_of(self, node: Node) -> Box | None:
        return next((box for box in self.boxes if box.holds(node)), None)

    def box_id(self, box: Box) -> str:
        """The box's own id, or else one that only the search links to."""
        return box.id or f"box-{self.boxes.index(box) + 1}"

    def plots_of(self, block: Block) -> list[Figure]:
        """The `plot:` figures between this block and the next, one for each `plt.show()`."""
        stop = next((b.start for b in self.blocks if b.start > block.start), len(self.text))
        return [f for f in self.figures if block.end <= f.start < stop and f.is_plot]

    def fault(self, position: int, message: str) -> Fault:
        return Fault(self.path, self.line_at(position), message)
