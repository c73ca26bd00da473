"""Finding every message for a learner: in the source, the exercises and the lessons."""

import ast
import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_python
from jinja2.ext import babel_extract

from snakekit.checker.exercise import Exercise
from snakekit.checker.judge.key import advice_of
from snakekit.exercises.catalog import COURSE, LESSONS, PACKAGE, Lesson, shipped_lessons
from snakekit.exercises.course.tournament import PILOT
from snakekit.exercises.practising.topics import reminders
from snakekit.exercises.question import Question
from snakekit.language.documents import (
    has_words,
    translated_code,
    translated_markdown,
    translated_notebook,
)
from snakekit.translating.faults import FILLED_IN, RECORDED

KIT = "kit"
PROJECT = PACKAGE.parent
GUIDE = PROJECT / "docs" / "learners.md"
MARKERS = ("gettext", "ngettext", "pgettext", "N_", "recorded", "nrecorded")
STRICT = {"silent": "false"}  # a template that cannot be read is an error
FOR_TRANSLATORS = ("Translators:",)  # starts a comment that is copied to the PO file


class Found(NamedTuple):
    """One use of a message."""

    id: str | tuple[str, str]  # the English, or its singular and plural
    place: str
    notes: tuple[str, ...] = ()
    context: str | None = None
    flags: tuple[str, ...] = ()


def templates() -> dict[str, Catalog]:
    """Return the messages of each PO file, by its name. A message is in the first that uses it."""
    found = {KIT: [*kit_messages(), *exercise_messages(PILOT), *guide_messages()]}
    found |= {Path(lesson.notebook).stem: list(lesson_messages(lesson)) for lesson in LESSONS}
    catalogs = {name: Catalog(fuzzy=False) for name in found}
    homes: dict[tuple[str, str | None], Catalog] = {}
    for name, messages in found.items():
        for each in messages:
            english = each.id if isinstance(each.id, str) else each.id[0]
            home = homes.setdefault((english, each.context), catalogs[name])
            place = (each.place, 0)  # a line's number would change with each edit above it
            home.add(each.id, None, [place], each.flags, each.notes, context=each.context)
    return catalogs


def kit_messages() -> Iterator[Found]:
    lessons = [COURSE / lesson.folder for lesson in LESSONS]
    for file in sorted([*PACKAGE.rglob("*.py"), *(PACKAGE / "templates").rglob("*.*")]):
        if file.parent.name == "bodies":
            yield from errors_in(file)
        elif file.parent not in lessons:
            yield from marked_in(file)


def guide_messages() -> Iterator[Found]:
    paragraphs = Collector()
    translated_markdown(GUIDE.read_text(encoding="utf-8"), paragraphs)
    return paragraphs.found_at(place_of(GUIDE))


def lesson_messages(lesson: Lesson) -> Iterator[Found]:
    cells = Collector()
    translated_notebook(json.loads((shipped_lessons() / lesson.notebook).read_bytes()), cells)
    yield from cells.found_at(f"lessons/{lesson.notebook}")
    for question in lesson.questions:
        yield from question_messages(question)
    for exercise in lesson.exercises:
        yield from exercise_messages(exercise)
    for drill in lesson.drills:
        words = Collector([drill.rule, *(drill.mistakes or {}).values()])
        yield from words.found_at(f"practice:{drill.name}")
    for file in sorted((COURSE / lesson.folder).glob("*.py")):
        yield from marked_in(file)


def question_messages(question: Question) -> Iterator[Found]:
    place = f"quiz:{question.name}"
    words = Collector([reminders().get(question.name, ""), question.question])
    translated_code(question.code, words)
    yield from words.found_at(place)
    for choice, reply in question.choices.items():
        if has_words(choice):
            yield Found(choice, place, context=question.name)
        yield from Collector([reply]).found_at(place)


def exercise_messages(exercise: Exercise) -> Iterator[Found]:
    ladders = exercise.hints.values() if isinstance(exercise.hints, Mapping) else [exercise.hints]
    source = Collector()
    translated_code(exercise.source, source)
    parts = {
        "solution": source,
        "why": [exercise.why],
        "hint": [hint for ladder in ladders for hint in ladder],
        "mistake": map(advice_of, exercise.mistakes),
        "error": exercise.error_meanings.values(),
        "ban": [ban.reason for ban in exercise.banned],
        "slow": [cost.advice for cost in exercise.cost],
    }
    for part, texts in parts.items():
        yield from Collector(texts).found_at(f"{part}:{exercise.name}")


class Collector(list[str]):
    """Stands in for `gettext`, and keeps what it is asked to translate."""

    def __call__(self, message: str) -> str:
        self.append(message)
        return message

    def found_at(self, place: str) -> Iterator[Found]:
        return (Found(message, place) for message in self if has_words(message))


def marked_in(file: Path) -> Iterator[Found]:
    """Yield the messages that a Python file or a template passes to one of the `MARKERS`."""
    if file.suffix == ".py" and b"snakekit.language" not in file.read_bytes():
        return
    extract: Any = extract_python if file.suffix == ".py" else babel_extract
    with file.open("rb") as source:
        calls = list(extract(source, dict.fromkeys(MARKERS), FOR_TRANSLATORS, STRICT))
    for _, marker, arguments, notes in calls:
        texts = arguments if isinstance(arguments, tuple) else (arguments,)
        if marker in ("recorded", "nrecorded"):
            notes = [*notes, RECORDED]
        found = Found("", place_of(file), tuple(notes), flags=(FILLED_IN,))
        match marker, texts:  # in place of a variable there is None
            case "pgettext", (str(context), str(message)):
                yield found._replace(id=message, context=context)
            case "ngettext" | "nrecorded", (str(singular), str(plural), *_):
                yield found._replace(id=(singular, plural))
            case "gettext" | "N_" | "recorded", (str(message), *_):
                yield found._replace(id=message)


def errors_in(file: Path) -> Iterator[Found]:
    """Learners copy the bodies, so those have no markers. Each error's words count as recorded."""
    for node in ast.walk(ast.parse(file.read_bytes())):
        match node:
            case ast.Call(ast.Name(kind), [words]) if kind.endswith("Error"):
                parts = words.values if isinstance(words, ast.JoinedStr) else [words]
                message = "".join(map(template_part, parts))
                yield Found(message, place_of(file), (RECORDED,), flags=(FILLED_IN,))


def template_part(part: ast.expr) -> str:
    match part:
        case ast.Constant(str(words)):
            return words
        case ast.FormattedValue(ast.Name(name) | ast.Attribute(attr=name)):
            return f"{{{name}}}"
    raise ValueError(f"Give {ast.unparse(part)} a name, for translators to know it by.")


def place_of(file: Path) -> str:
    return file.relative_to(PROJECT).as_posix()
