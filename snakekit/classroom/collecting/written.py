"""Find the answer to a written question in a notebook, even one that has lost its metadata."""

import re
from itertools import takewhile

from snakekit.classroom.collecting.documents import Cell

PLACEHOLDER = "*Double-click here, and write your answer in place of this line.*"
HEADING = re.compile(r"\s*## \d+\. `(\w+)` \(.*")  # of each task in a handout


def tag(name: str) -> str:
    return f"written:{name}"


def written_answer(cells: list[Cell], name: str, question: str) -> str | None:
    """Return all that stands between the question and the next task, if the question is there."""
    for index, cell in enumerate(cells):
        heading = HEADING.match(cell.source)
        if heading and heading[1] == name:
            _, is_there, below = cell.source.partition(question.strip())
            # If the question's own text has changed, the answer may be in the middle of it.
            first = below if is_there else cell.source[heading.end() :]
            return joined([first, *until_next_task(cells[index + 1 :], name)])
    for index, cell in enumerate(cells):
        if tag(name) in cell.tags:
            return joined([cell.source, *until_next_task(cells[index + 1 :], name)])
    return None


def until_next_task(cells: list[Cell], name: str) -> list[str]:
    def is_part_of_it(cell: Cell) -> bool:
        others = (t for t in cell.tags if t.startswith(("exercise:", tag(""))) and t != tag(name))
        return not HEADING.match(cell.source) and not any(others)

    return [cell.source for cell in takewhile(is_part_of_it, cells)]


def joined(texts: list[str]) -> str:
    return "\n\n".join(filter(None, (text.replace(PLACEHOLDER, "").strip() for text in texts)))
