"""Find what a student wrote in answer to a question, even in a notebook that has lost its metadata.

What was handed out is known, from the assignment's folder and from the notebook itself. An answer
is the rest of what stands between its question and the next task.
"""

import ast
import re
from collections.abc import Collection, Iterable
from itertools import dropwhile, takewhile
from typing import NamedTuple

import snakekit
from snakekit.classroom.collecting.documents import Cell
from snakekit.language import recorded
from snakekit.source.cells import Statement, cell_statements
from snakekit.source.names import IMPORTS

PLACEHOLDER = "*Double-click here, and write your answer in place of this line.*"
HEADING = re.compile(r"\s*## \d+\. `(\w+)` \(.*")  # of each task in a handout
ANY_PLACEHOLDER = re.compile(r"\*[^*\n]+\*")  # among what was handed out, in whatever language
CLOSING = "## Before you hand in"
HIDDEN_CLOSING = "<!-- Before you hand in -->"  # stands above a translation of that heading
CLOSINGS = (CLOSING, HIDDEN_CLOSING)

IN_THE_QUESTION = recorded(
    "The answer to `{name}` is blank, but the question's text has changed, and may hold it."
)
ELSEWHERE = recorded(
    "The answer to `{name}` is blank, but there is writing elsewhere in the notebook."
)


class Written(NamedTuple):
    text: str  # Markdown
    doubt: str = ""


def tag(name: str) -> str:
    return f"written:{name}"


def is_question(cell: Cell, name: str) -> bool:
    heading = HEADING.match(cell.source)
    return bool(heading and heading[1] == name)


def is_answer_cell(cell: Cell) -> bool:
    return any(each.startswith(tag("")) for each in cell.tags)


class AnswerSheet:
    """The written answers in one notebook."""

    def __init__(
        self,
        cells: list[Cell],
        exercises: list[str],
        questions: list[str],
        handed_out: Collection[str],
    ) -> None:
        self.cells, self.exercises, self.questions = cells, exercises, questions
        self.knows_handout = any(map(HEADING.match, handed_out))
        texts = [*handed_out, *(cell.handed_out for cell in cells)]
        self.wordings = [lines for text in texts if (lines := lines_of(text))]
        self.placeholders = [PLACEHOLDER, *filter(ANY_PLACEHOLDER.fullmatch, texts)]

    def answer(self, name: str) -> Written | None:
        """Return None if the question is not there."""
        question, below = self.cells_for(name)
        if not question and not below:
            return None
        in_question = question and self.without_wording(question.source)
        texts = [in_question or "", *map(self.writing_in, below)]
        if text := joined(texts):
            return Written(text)
        if question and in_question is None and (unknown := self.unknown_lines(question.source)):
            return Written(unknown, IN_THE_QUESTION.format(name=name))
        if stray := joined(map(self.writing_in, self.stray_cells())):
            return Written(stray, ELSEWHERE.format(name=name))
        return Written("")

    def stray_cells(self) -> list[Cell]:
        """Return the text cells that are part of no answer, where we know what was handed out."""
        cells = self.cells
        if not self.knows_handout:
            cells = list(dropwhile(lambda cell: not cell.source.startswith(CLOSINGS), cells))
        answers = {id(cell) for name in self.questions for cell in self.cells_for(name)[1]}
        others = (cell for cell in cells if id(cell) not in answers)
        return [cell for cell in others if not cell.is_code and not HEADING.match(cell.source)]

    def cells_for(self, name: str) -> tuple[Cell | None, list[Cell]]:
        """Return the question's cell, and the cells from there to the next task."""

        def belongs(cell: Cell) -> bool:
            is_a_task = any(each.startswith(("exercise:", tag(""))) for each in cell.tags)
            is_next = is_a_task or HEADING.match(cell.source) or cell.source.startswith(CLOSINGS)
            return tag(name) in cell.tags or not is_next

        for index, cell in enumerate(self.cells):
            if is_question(cell, name):
                return cell, list(takewhile(belongs, self.cells[index + 1 :]))
        tagged = dropwhile(lambda cell: tag(name) not in cell.tags, self.cells)
        return None, list(takewhile(belongs, tagged))

    def writing_in(self, cell: Cell) -> str:
        if is_answer_cell(cell) or (own := self.without_wording(cell.source)) is None:
            own = cell.source
        for placeholder in self.placeholders:
            own = own.replace(placeholder, "")
        return self.writing_in_code(own) if cell.is_code else own

    def without_wording(self, text: str) -> str | None:
        """Return what was added to a text that was handed out, or None if this is no such text."""
        lines = text.splitlines()
        if HEADING.match(text) or text.startswith(CLOSINGS):
            lines = text.strip().splitlines()[1:]
        additions = (added_to(wording, lines) for wording in self.wordings)
        return min((each for each in additions if each is not None), key=len, default=None)

    def unknown_lines(self, question: str) -> str:
        known = {line for wording in self.wordings for line in wording}
        return "\n".join(line for line in lines_of(question) if line not in known)

    def writing_in_code(self, source: str) -> str:
        """Some type their answer in a code cell. Asking for a hint there is no part of it."""
        lines, statements = dict(enumerate(source.split("\n"), 1)), cell_statements(source)
        for each in filter(self.is_for_an_exercise, statements):
            for number in range(each.line, each.line + each.text.count("\n") + 1):
                lines.pop(number, None)
        text = "\n".join(line for line in lines.values() if not line.startswith(("%", "!"))).strip()
        is_prose = any(each.error for each in statements)
        return text if is_prose or not text else f"```\n{text}\n```"

    def is_for_an_exercise(self, statement: Statement) -> bool:
        match statement.tree:
            case ast.Expr(ast.Call(ast.Name(function) | ast.Attribute(ast.Name(), function))):
                return function in dir(snakekit)
        is_an_answer = not statement.names.bound.isdisjoint(self.exercises)
        return is_an_answer or isinstance(statement.tree, IMPORTS)


def lines_of(text: str) -> list[str]:
    """Return the lines that have words, but not a heading of ours: the points in it may change."""
    lines = (line.strip() for line in text.splitlines())
    return [line for line in lines if line and line not in CLOSINGS and not HEADING.match(line)]


def added_to(wording: list[str], lines: list[str]) -> str | None:
    """Return what `lines` have besides `wording`, if each of its lines starts one, in order."""
    added, matched = [], 0
    for line in lines:
        if matched < len(wording) and line.strip().startswith(wording[matched]):
            added.append(line.strip().removeprefix(wording[matched]))
            matched += 1
        else:
            added.append(line)
    return "\n".join(added).strip() if matched == len(wording) else None


def joined(texts: Iterable[str]) -> str:
    return "\n\n".join(text.strip() for text in texts if text.strip())
