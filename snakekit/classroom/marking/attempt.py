"""Find each answer across the files of a student's latest attempt."""

import re
from collections.abc import Iterator
from textwrap import dedent
from typing import NamedTuple

from snakekit.classroom.collecting.documents import Document
from snakekit.classroom.collecting.written import written_answer
from snakekit.classroom.marking.examining import Examiner
from snakekit.classroom.record.entries import Part
from snakekit.learner.answer import Answer

UNREADABLE = "{} could not be read. {}"
NO_FILES = "The folder has no files."
WRONG_FILE = "None of the assignment is in {}, which may be the wrong file."
NOTHING_WRITTEN = "No answer has been started. The notebook may not have been saved."
LATER_IS_EMPTY = "{} came later, but it has no answer, so an earlier file was marked."
IN_TWO_FILES = "`{}` differs between {} and {}. The first was marked."
FROM_SAVED_COPY = "`{}` is in no notebook, so the saved copy in {} was marked."
IN_MARKDOWN = "`{}` is in a text cell of {}, not in a code cell, so it was not run."
OTHER_NAME = "`{}` is not started in {}, but there is a `{}`, which was not run."
MAY_BE_UNREAD = "`{}` was not found, and it may be in the file that could not be read."
NOT_FOUND = "The answer to `{}` was not found, as its question is not in the notebook."
DEFINITION = re.compile(r"^(?:async +def|def|class) +([^\W_]\w*)", re.MULTILINE)


class Found(NamedTuple):
    """One part's answer. With no `answer` to run, a person decides on `text`."""

    file: str
    text: str
    answer: Answer | None = None
    doubt: str = ""


class Reading:
    """The answers in one file."""

    def __init__(self, document: Document, parts: dict[str, Part], examiner: Examiner) -> None:
        self.document, self.found = document, dict[str, Found]()
        self.present, self.written = set[str](), set[str]()
        program = examiner.program(document.code)
        for name in examiner.keys:
            answer = program.answer(name)
            self.add(name, Found(document.name, answer.source, answer), program.has_written(name))
            if not program.defines(name):
                self.present.remove(name)
            if name not in self.written and (code := in_text_cell(document, name)):
                doubt = IN_MARKDOWN.format(name, document.name)
                self.add(name, Found(document.name, code, doubt=doubt), is_written=False)
            elif name not in self.written and (other := misspelt(document, name, parts)):
                doubt = OTHER_NAME.format(name, document.name, other)
                code = program.answer(other).source
                self.add(name, Found(document.name, code, doubt=doubt), is_written=False)
        for name, part in parts.items():
            text = written_answer(document.cells, name, part.question) if part.question else None
            if text is not None:
                self.add(name, Found(document.name, text), is_written=bool(text))

    def add(self, name: str, found: Found, is_written: bool) -> None:
        self.found[name] = found
        self.present.add(name)
        if is_written:
            self.written.add(name)

    def rank(self, name: str) -> tuple[object, ...]:
        """The highest is marked: written at all, in the student's own file, and then latest."""
        file = self.document
        is_misplaced = name in self.found and bool(self.found[name].doubt)
        state = (name in self.written or is_misplaced, not file.is_saved_copy, name in self.written)
        is_notebook = file.name.lower().endswith(".ipynb")
        newness = (file.attempt, len(self.written), file.modified, is_notebook, len(file.name))
        return *state, name in self.present, *newness


def in_text_cell(document: Document, name: str) -> str:
    """Return the code of an answer that was typed into a Markdown or raw cell."""
    start = re.compile(rf"^[ \t]*(?:async +def|def|class) +{name} *[(:]", re.MULTILINE)
    for cell in document.cells:
        if not cell.is_code and (match := start.search(cell.source)):
            code = dedent(cell.source[match.start() :].partition("```")[0]).strip()
            if not code.endswith(("...", ":")):  # a task may show how its answer starts
                return code
    return ""


def misspelt(document: Document, name: str, parts: dict[str, Part]) -> str:
    """Return the name of a definition that differs from `name` only in capitals or underscores."""
    defined = (other for cell in document.code for other in DEFINITION.findall(cell))
    alike = (other for other in defined if bare(other) == bare(name) and other not in parts)
    return next(alike, "")


def bare(text: str) -> str:
    return text.replace("_", "").lower()


class Attempt:
    """What is to be marked. If `problem` says why not, nothing is."""

    def __init__(
        self, documents: list[Document], parts: dict[str, Part], examiner: Examiner
    ) -> None:
        readable = [document for document in documents if not document.fault]
        readings = [Reading(each, parts, examiner) for each in readable if mentions(each, parts)]
        latest = not_replaced(documents, [each.document for each in readings if each.written])
        self.readings = [each for each in readings if each.present and each.document in latest]
        self.faults = [UNREADABLE.format(each.name, each.fault) for each in latest if each.fault]
        self.problem, self.doubts, self.found = "", list[str](), dict[str, Found]()
        if self.readings:
            self.doubts = self.faults + list(self.other_doubts(readable))
            self.found = {name: self.best(name, part) for name, part in parts.items()}
        else:
            names = ", ".join(document.name for document in readable[:3])
            self.problem = " ".join(self.faults[:3] + [WRONG_FILE.format(names)] * bool(names))
            self.problem = self.problem or NO_FILES

    def other_doubts(self, documents: list[Document]) -> Iterator[str]:
        answered = [reading.document for reading in self.readings if reading.written]
        if not answered:
            if not any(found.doubt for each in self.readings for found in each.found.values()):
                yield NOTHING_WRITTEN
            return
        last = max(documents, key=lambda document: document.attempt)
        earlier = (each.attempt for each in answered if each.series == last.series)
        if max(earlier, default=last.attempt) < last.attempt:
            yield LATER_IS_EMPTY.format(last.name)

    def best(self, name: str, part: Part) -> Found:
        first, *others = sorted(self.readings, key=lambda each: each.rank(name), reverse=True)
        found = first.found.get(name)
        if found is None:
            return Found("", "", doubt=NOT_FOUND.format(name))
        if name not in first.written:
            if self.faults and not found.doubt:
                return Found(found.file, found.text, doubt=MAY_BE_UNREAD.format(name))
            return found
        if first.document.is_saved_copy:
            return found._replace(doubt=FROM_SAVED_COPY.format(name, found.file))
        for other in others:
            is_rival = name in other.written and not other.document.is_saved_copy
            if is_rival and other.found[name].text != found.text:
                doubt = IN_TWO_FILES.format(name, found.file, other.document.name)
                return found._replace(doubt=doubt)
        return found


def mentions(document: Document, parts: dict[str, Part]) -> bool:
    """A quick look, which saves parsing the dozen other lessons in a download."""
    texts = (text for cell in document.cells for text in (cell.source, *cell.tags))
    names = list(map(bare, parts))
    return any(name in text for text in map(bare, texts) for name in names)


def not_replaced(documents: list[Document], answered: list[Document]) -> list[Document]:
    """Leave out each upload that a later one with answers has replaced."""
    newest = {each.series: each.attempt for each in sorted(answered, key=lambda d: d.attempt)}
    return [each for each in documents if each.attempt >= newest.get(each.series, 0)]
