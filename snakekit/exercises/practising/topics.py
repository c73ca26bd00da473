"""What there is to ask a learner about."""

import ast
import difflib
import tomllib
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from snakekit.drills.drill import Drill
from snakekit.drills.task import Task
from snakekit.exercises.catalog import COURSE, LESSONS, Lesson, course_drills, lesson_of
from snakekit.exercises.outline import OURS, Chapter, Handout, whole_course
from snakekit.exercises.practising.packing import unpacked_tasks
from snakekit.exercises.practising.schedule import standings
from snakekit.exercises.progress import own_course, row_of
from snakekit.exercises.question import Question
from snakekit.exercises.registry import settings, unpacked
from snakekit.language import gettext
from snakekit.saved import practice_log
from snakekit.saved.store import FOLDER

DRILLS_SHARE = 2 / 3  # of what is asked; a quiz question is the same each time


class Topic(NamedTuple):
    """A drill, the ready-made tasks of one, or a quiz question."""

    name: str  # in the practice log
    place: str  # the lesson or handout that it is from
    source: Drill | list[Task] | Question

    @property
    def short_name(self) -> str:
        return self.name.removeprefix(f"{self.place}: ")


def weights_of(topics: list[Topic]) -> dict[str, float]:
    questions = [topic.name for topic in topics if isinstance(topic.source, Question)]
    drills = [topic.name for topic in topics if topic.name not in questions]
    weights = {name: DRILLS_SHARE / len(drills) for name in drills}
    return weights | {name: (1 - DRILLS_SHARE) / len(questions) for name in questions}


def of_lesson(lesson: Lesson) -> list[Topic]:
    sources: list[Drill | Question] = [*lesson.drills, *map(standing_alone, lesson.questions)]
    return [Topic(source.name, lesson.told_title, source) for source in sources]


def standing_alone(question: Question) -> Question:
    """Return a question, translated, with a reminder of what its lesson showed just before it."""
    reminder, asked = gettext(reminders().get(question.name, "")), question.translated()
    return replace(asked, question=f"{reminder} {asked.question}".strip())


@cache
def reminders() -> dict[str, str]:
    return tomllib.loads((COURSE / "reminders.toml").read_text(encoding="utf-8"))


def of_exercises(names: Iterable[str]) -> list[Topic]:
    return [
        Topic(drill.name, lesson.told_title, drill)
        for name in names
        if (lesson := lesson_of(name))
        for drill in course_drills(name)
    ]


def of_own(title: str, tasks: str, questions: Iterable[Question]) -> list[Topic]:
    """An instructor's names are kept apart from ours, since their `heap_push` is another."""
    by_drill: dict[str, list[Task]] = {}
    for task in unpacked_tasks(tasks) if tasks else []:
        by_drill.setdefault(task.drill, []).append(task)
    sources: dict[str, list[Task] | Question] = {**by_drill, **{q.name: q for q in questions}}
    return [Topic(f"{title}: {name}", title, source) for name, source in sources.items()]


def of_this_handout() -> list[Topic]:
    ours = [name for name in settings.names if name not in settings.keys]
    return of_exercises(ours) + of_own(settings.title, settings.tasks, settings.questions.values())


def of_chapter(chapter: Chapter) -> list[Topic]:
    if not chapter.handout:
        return of_lesson(OURS[chapter.notebook])
    ours = [name for name in chapter.handout.exercises if name not in chapter.handout.sealed]
    given = set_up_of(chapter.handout)
    title = given.get("title", chapter.title)
    own = of_own(title, given.get("tasks", ""), unpacked(given.get("questions", "")))
    return of_exercises(ours) + own


def set_up_of(handout: Handout) -> dict[str, Any]:
    """Return what a handout's first code cell gives to `start_assignment`, without running it."""
    for cell in handout.content["cells"]:
        source = "".join(cell["source"])
        if cell["cell_type"] == "code" and "\nstart_assignment(" in source:
            call = ast.parse(
                source[source.index("\nstart_assignment(") :].strip(), mode="eval"
            ).body
            keywords = call.keywords if isinstance(call, ast.Call) else []
            return {str(each.arg): ast.literal_eval(each.value) for each in keywords}
    return {}


def so_far() -> list[Topic]:
    """Return all of each finished lesson, and the drills of other exercises that have passed.

    In a handout that has anything to ask, that is what counts.
    """
    if topics := of_this_handout():
        return topics
    for chapter in own_course() or whole_course():
        row = row_of(chapter, part="")
        passed = [name for name, has_passed in row.exercises.items() if has_passed]
        if row.is_done:
            skipped = of_exercises(name for name in row.stretch if name not in passed)
            topics += [topic for topic in of_chapter(chapter) if topic not in skipped]
        else:
            sealed = chapter.handout.sealed if chapter.handout else []
            topics += of_exercises(name for name in passed if name not in sealed)
    return topics


def missed(beside: list[Topic]) -> list[Topic]:
    """Return those of ours that were last answered wrongly, even if their lesson is not done."""
    if settings.in_assignment:
        return []
    known = standings(practice_log.attempts(FOLDER / practice_log.NAME))
    names = {name for name in known if known[name].streak == 0} - {each.name for each in beside}
    return [
        topic for lesson in LESSONS if names for topic in of_lesson(lesson) if topic.name in names
    ]


def named(wanted: object) -> list[Topic]:
    """Return the topics of a lesson, an exercise or a drill. Raise LookupError for none."""
    name = str(getattr(wanted, "__name__", wanted)).strip()
    for lesson in LESSONS:
        spellings = [lesson.number, str(int(lesson.number)), lesson.notebook, lesson.title]
        if name.lower() in map(
            str.lower, [*spellings, Path(lesson.notebook).stem, gettext(lesson.title)]
        ):
            return of_lesson(lesson)
    for chapter in own_course() or []:
        if name in (chapter.title, chapter.notebook, Path(chapter.notebook).stem):
            return of_chapter(chapter)
    exercise = name.partition(".")[0]
    topics = of_this_handout() if exercise in settings.keys else of_exercises([exercise])
    topics = [each for each in topics if f"{each.short_name}.".startswith(f"{name}.")]
    if found := topics or questions_named(name):
        return found
    raise LookupError(not_found(name))


def questions_named(name: str) -> list[Topic]:
    lessons = [lesson for lesson in LESSONS if name.startswith(f"{lesson.number}-")]
    return [topic for lesson in lessons for topic in of_lesson(lesson) if topic.name == name]


def not_found(name: str) -> str:
    if lesson := lesson_of(name):
        words = gettext("{name} has no questions of its own. Try its lesson: {call}.")
        return words.format(name=name, call=f'practice("{lesson.number}")')
    if name in settings.keys:
        return gettext("{name} has no questions to work by hand.").format(name=name)
    drills = [drill.name for lesson in LESSONS for drill in lesson.drills]
    if nearest := difflib.get_close_matches(name, drills, n=1):
        words = gettext('There is no lesson or exercise called {name}. Did you mean "{nearest}"?')
        return words.format(name=name, nearest=nearest[0])
    words = gettext('There is no lesson or exercise called {name}. A lesson looks like "19".')
    return words.format(name=name)
