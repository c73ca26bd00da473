"""Written questions, which a person marks. Each comes from a Markdown file."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated
from urllib.parse import unquote

from msgspec import Meta, Struct

from snakekit.classroom.errors import Refused
from snakekit.classroom.handing_out.pictures import is_picture, with_addresses
from snakekit.classroom.record.sheets import OWN_COLUMNS
from snakekit.classroom.tables import folded


class WrittenQuestion(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(pattern=r"^\w+$")]
    points: Annotated[float, Meta(gt=0, le=10**6)]
    text: Annotated[str, Meta(pattern=r"\S")]


def question_in(path: Path, points: float) -> tuple[WrittenQuestion, dict[str, Path]]:
    """Return the question, and its pictures by the paths that they get in the assignment."""
    try:
        text = path.read_text(encoding="utf-8-sig").strip()
    except (OSError, UnicodeError) as error:
        raise Refused(f"{path} cannot be read as UTF-8 text: {error}.") from error
    if not text:
        raise Refused(f"{path} is empty. Write the question in it.")
    name = re.sub(r"\W", "_", path.stem)
    pictures: dict[str, Path] = {}

    def take_along(address: str) -> str:
        if not is_picture(file := path.parent / unquote(address)):
            raise Refused(f"{path} shows {file}, but there is no such PNG, JPEG, GIF or SVG file.")
        new_address = f"pictures/{name}-{len(pictures) + 1}{file.suffix.lower()}"
        pictures[new_address] = file
        return new_address

    return WrittenQuestion(name, points, with_addresses(text, take_along)), pictures


def require_free_names(questions: Iterable[WrittenQuestion], exercises: Iterable[str]) -> None:
    taken = set(map(folded, [*exercises, *OWN_COLUMNS]))
    for question in questions:
        if folded(question.name) in taken:
            raise Refused(f"The gradebook has another column {question.name!r}. Rename yours.")
        taken.add(folded(question.name))
