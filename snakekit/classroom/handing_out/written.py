"""Written questions, which a person marks. Each comes from a Markdown file."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from snakekit.classroom.errors import Refused
from snakekit.classroom.record.sheets import OWN_COLUMNS
from snakekit.classroom.tables import folded


class WrittenQuestion(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(pattern=r"^\w+$")]
    points: Annotated[float, Meta(gt=0, le=10**6)]
    text: Annotated[str, Meta(pattern=r"\S")]


def question_in(path: Path, points: float) -> WrittenQuestion:
    try:
        text = path.read_text(encoding="utf-8-sig").strip()
    except (OSError, UnicodeError) as error:
        raise Refused(f"{path} cannot be read as UTF-8 text: {error}.") from error
    if not text:
        raise Refused(f"{path} is empty. Write the question in it.")
    return WrittenQuestion(re.sub(r"\W", "_", path.stem), points, text)


def require_free_names(questions: Iterable[WrittenQuestion], exercises: Iterable[str]) -> None:
    taken = set(map(folded, [*exercises, *OWN_COLUMNS]))
    for question in questions:
        if folded(question.name) in taken:
            raise Refused(f"The gradebook has another column {question.name!r}. Rename yours.")
        taken.add(folded(question.name))
