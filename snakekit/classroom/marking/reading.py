"""Find each answer in one of a student's files."""

from collections.abc import Collection
from typing import NamedTuple

from snakekit.classroom.collecting.documents import Document
from snakekit.classroom.collecting.newer_python import for_this_python
from snakekit.classroom.collecting.written import AnswerSheet, Written
from snakekit.language import recorded
from snakekit.runtime.answer import Answer
from snakekit.source.definitions import definitions_in, typed_as_text
from snakekit.source.reader import Modules, Point, Program

IN_MARKDOWN = recorded(
    "`{name}` is in a text cell of {file}, not in a code cell, so it was not run."
)
OTHER_NAME = recorded(
    "`{name}` is not started in {file}, but there is a `{other}`, which was not run."
)
IN_AN_ESSAY = recorded("The answer to `{name}` is blank, but it may be in {file}.")
MAX_EARLIER_DEFINITIONS = 5


class Contents(NamedTuple):
    """What a handout asks for, and what it came with."""

    exercises: list[str]
    questions: list[str]
    starting_cells: list[str]  # put first, in case a student has deleted some
    handed_out: Collection[str] = ()  # the texts round the written answers
    modules: Modules = {}  # the names in each answer to a test file
    given: Collection[str] = ()  # the modules that come with test files

    @property
    def names(self) -> list[str]:
        return self.exercises + self.questions

    @property
    def all_names(self) -> list[str]:
        return self.names + [part for parts in self.modules.values() for part in parts]


class Found(NamedTuple):
    """One part's answer. With no `answer` to run, a person decides on `text`."""

    file: str
    text: str
    answer: Answer | None = None
    doubt: str = ""
    reading: "Reading | None" = None


class Reading:
    """The answers in one file."""

    def __init__(self, document: Document, contents: Contents) -> None:
        self.document, self.contents = document, contents
        self.found: dict[str, Found] = {}
        self.present: set[str] = set()
        self.written: set[str] = set()
        self.program = self.program_of(document.code)
        for name in contents.exercises:
            self.read_exercise(name)
        if contents.questions:
            self.read_questions()

    def program_of(self, cells: list[str]) -> Program:
        code = [*self.contents.starting_cells, *map(for_this_python, cells)]
        return Program(code, self.contents.exercises, self.contents.modules)

    def read_exercise(self, name: str) -> None:
        answer, file = self.program.answer(name), self.document.name
        self.found[name] = Found(file, answer.source, answer, reading=self)
        parts = self.program.parts_of(name)
        if self.program.has_written(name):
            self.written.add(name)
        elif code := in_text_cell(self.document, parts):
            self.found[name] = Found(file, code, doubt=IN_MARKDOWN.format(name=name, file=file))
        elif other := misspelt(self.document, parts, self.contents):
            doubt = OTHER_NAME.format(name=name, file=file, other=other)
            self.found[name] = Found(file, self.program.answer(other).source, doubt=doubt)
        if self.program.defines(name) or self.found[name].doubt:
            self.present.add(name)

    def read_questions(self) -> None:
        contents, cells = self.contents, self.document.cells
        sheet = AnswerSheet(cells, contents.exercises, contents.questions, contents.handed_out)
        for name in self.contents.questions:
            if answer := sheet.answer(name):
                if not answer.text and (essays := self.document.essays):
                    answer = Written("", IN_AN_ESSAY.format(name=name, file=essays[0]))
                self.found[name] = Found(self.document.name, answer.text, doubt=answer.doubt)
                self.present.add(name)
                if answer.text and not answer.doubt:
                    self.written.add(name)

    def answer_as_run(self, name: str) -> Answer:
        """Return the answer that the cells give in the order in which they last ran."""
        ran = [cell for cell in self.document.cells if cell.is_code and cell.execution_count]
        ran.sort(key=lambda cell: cell.execution_count)
        program = self.program_of([cell.source for cell in ran])
        checks = program.checks_of(name)
        return program.saved_at(name, checks[-1] if checks else Point(name, program.end))

    def earlier_answers(self, name: str) -> list[Answer]:
        """Return the answer as each definition but the last would make it, the later ones first."""
        places = self.program.definitions(name)[-1 - MAX_EARLIER_DEFINITIONS :]
        return [self.program.saved_at(name, Point(name, place)) for place in reversed(places[1:])]

    def rank(self, name: str) -> tuple[object, ...]:
        """The highest is marked: written at all, in the student's own file, and then latest."""
        file = self.document
        is_misplaced = name in self.found and bool(self.found[name].doubt)
        state = (name in self.written or is_misplaced, not file.is_saved_copy, name in self.written)
        is_notebook = file.name.lower().endswith(".ipynb")
        newness = (file.attempt, len(self.written), file.modified, is_notebook, len(file.name))
        return *state, name in self.present, *newness


def in_text_cell(document: Document, names: Collection[str]) -> str | None:
    texts = [cell.source for cell in document.cells if not cell.is_code]
    typed = (typed_as_text(name, text) for name in names for text in texts)
    return next(filter(None, typed), None)


def misspelt(document: Document, names: Collection[str], contents: Contents) -> str | None:
    """Return a defined name that differs from one of these only in capitals or underscores."""
    defined = (other for cell in document.code for other in definitions_in(cell))
    others = (each for each in defined if each not in contents.all_names and each[0] != "_")
    return next((other for other in others if bare(other) in map(bare, names)), None)


def bare(text: str) -> str:
    return text.replace("_", "").lower()
