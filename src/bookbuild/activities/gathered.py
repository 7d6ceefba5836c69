"""One language's questions, drills and exercises, with their keys computed and proved."""

from dataclasses import dataclass
from typing import Any

from bookbuild.activities.bank import load_bank
from bookbuild.activities.drills import Drill, load_drills
from bookbuild.activities.exercises import Exercises, load_exercises
from bookbuild.activities.explorers import explorer_data
from bookbuild.activities.question import Question
from bookbuild.config import DOCS, ROOT
from bookbuild.contents import pages_with
from bookbuild.run.cache import Job


@dataclass(frozen=True)
class Activities:
    questions: dict[str, list[Question]]  # by chapter
    drills: list[Drill]
    explorer_data: dict[str, Any]
    exercises: Exercises

    def featured(self, chapter: str) -> list[Question]:
        return [question for question in self.questions.get(chapter, []) if question.featured]


def load_activities(language: str) -> Activities:
    bank = load_bank(pages_with("questions"), language)
    drills = load_drills(language)
    return Activities(bank, drills, explorer_data(), load_exercises(language))


def activities_job(language: str) -> Job[Activities]:
    code = sorted((ROOT / "src").rglob("*.py"))
    data = [*sorted(DOCS.rglob("*.yml")), ROOT / "mkdocs.yml"]
    return Job(load_activities, (language,), (*code, *data))
