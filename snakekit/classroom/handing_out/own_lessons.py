"""An instructor's own notebook, in which some code cells are marked as exercises."""

import json
import re
from pathlib import Path
from typing import Any, NamedTuple

from snakekit.classroom.errors import Refused
from snakekit.language.documents import text_of

TAG = "exercise:"
MARK = re.compile(r"\s*#\s*exercise\s*:\s*(\w+)[^\n]*\n?", re.IGNORECASE)

Cell = dict[str, Any]


class OwnLesson(NamedTuple):
    path: Path
    cells: list[Cell]

    @property
    def names(self) -> list[str]:
        return list(filter(None, map(exercise_in, self.cells)))


def own_lesson(path: Path) -> OwnLesson:
    try:
        lesson = OwnLesson(path, json.loads(path.read_bytes())["cells"])
        names = lesson.names
    except OSError as error:
        raise Refused(f"Cannot read {path}: {error.strerror}.") from error
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise Refused(f"{path} is not a notebook that Jupyter saved.") from error
    if twice := [name for name in names if names.count(name) > 1]:
        raise Refused(f"{path} has two code cells that are marked as the exercise {twice[0]}.")
    return lesson


def exercise_in(cell: Cell) -> str | None:
    """A cell is marked by a first line of `# exercise: NAME`, or by the tag `exercise:NAME`."""
    if cell["cell_type"] != "code":
        return None
    tags = [tag for tag in cell.get("metadata", {}).get("tags", []) if tag.startswith(TAG)]
    mark = MARK.match(text_of(cell))
    return tags[0].removeprefix(TAG).strip() if tags else mark and mark[1]
