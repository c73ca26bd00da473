"""The CSV files that are both written and edited. Each row carries the id of what it showed."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

from snakekit.classroom.errors import Refused
from snakekit.classroom.record.entries import NOTE, TOTAL
from snakekit.classroom.tables import (
    SAVE_AS_UTF8,
    Table,
    folded,
    from_text,
    number_in,
    parse_table,
    read_bytes,
)

GRADEBOOK, CORRECTIONS, CONFIRM = SHEETS = ("gradebook.csv", "corrections.csv", "confirm.csv")
ANSWERS = "answers.csv"  # in an exam's folder
STUDENT, ADJUSTED_BY, ROW_ID = "student", "adjusted by", "row id"
OWN_COLUMNS = (STUDENT, TOTAL, NOTE)
MISSING = "missing"  # the note on a student who has handed nothing in
ABOUT, POINTS, COMMENT = "exercise", "points", "comment"
STANDING, WHO, WHEN = "standing", "set by", "set at"
LINE_COLUMNS = [STUDENT, ABOUT, POINTS, COMMENT, STANDING, WHO, WHEN]
# The title says how many corrections had been made, so a line that an old copy lacks is not
# taken for one that was deleted.
LINE_ID = re.compile(rf"{ROW_ID} (\d+)")
LOST_LETTERS = re.compile(r"(?<!\S)\?{2,}")  # what Excel saves for letters outside its code page

Cells = dict[str, str]  # by folded title


def section_title(parts: Collection[str]) -> str:
    """Return the title of the gradebook's column of sections, which no exercise can have."""
    return "section (roster)" if "section" in map(folded, parts) else "section"


def read_sheets(folder: Path) -> dict[str, bytes]:
    """Return the content of each. A file that is not there holds no edits."""
    paths = (folder / name for name in SHEETS)
    return {path.name: read_bytes(path) if path.exists() else b"" for path in paths}


def parse_sheet(path: Path, content: bytes, needed: list[str]) -> Table:
    kind = f"a table with the columns {', '.join(needed)}"
    return parse_table(path, content, lambda row, _: set(needed) <= set(map(folded, row)), kind)


def rows_in(table: Table) -> Iterator[tuple[str, Cells]]:
    """Yield each row's place and cells."""
    titles = list(map(folded, table.header))
    for line, row in table.rows.items():
        cells: Cells = {}
        for title, cell in zip(titles, row, strict=True):
            if title and title not in cells:
                cells[title] = from_text(cell)
            elif cell:
                raise extra_column(table.place(line), title, cell)
        yield table.place(line), cells


def extra_column(where: str, title: str, cell: str) -> Refused:
    return Refused(
        f"{where}: a regrade would lose {cell!r}, in the extra column {title!r}. "
        "Keep your own columns in a copy of the file."
    )


def changed_cells(before: Cells, after: Cells, numbers: Collection[str]) -> Cells:
    """A spreadsheet may spell the same number in another way, which is no change."""

    def meaning(title: str, text: str) -> float | list[str]:
        number = number_in(text) if title in numbers else None
        return text.split() if number is None else number

    return {
        title: text
        for title, text in after.items()
        if text != (old := before.get(title, "")) and meaning(title, text) != meaning(title, old)
    }


def checked_text(text: str, content: bytes, where: str) -> str:
    """Return a comment, unless it seems that saving has put question marks for its letters."""
    says_encoding = content.startswith((b"\xef\xbb\xbf", b"\xff\xfe"))
    if not says_encoding and LOST_LETTERS.search(text):
        raise Refused(f"{where}: {text!r} seems to have lost its letters. {SAVE_AS_UTF8}")
    return text
