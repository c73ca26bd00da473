"""Read a roster, whichever system it is from."""

from pathlib import Path

from snakekit.classroom.collecting.canvas import CanvasList, CanvasRoster, is_an_export, is_canvas
from snakekit.classroom.collecting.moodle import MoodleRoster, is_moodle
from snakekit.classroom.collecting.people import Roster
from snakekit.classroom.collecting.plain_roster import (
    PlainRoster,
    is_plain,
    is_plain_title,
    names_people,
)
from snakekit.classroom.tables import Table, parse_table

KIND = (
    "Canvas's exported gradebook, Moodle's grading worksheet, or a list with the columns "
    "`name` (or `id`) and `section`. Without those, omit --roster"
)
CLASS_LIST = (
    "Canvas's exported gradebook, Moodle's grading worksheet, or a list whose first line says "
    "`name` (and `id` and `section`, if it has them)"
)


def read_roster(path: Path, content: bytes, column: str | None, title: str, total: float) -> Roster:
    """`title` helps to find the column, and `total` is the maximum if a worksheet states none."""
    table = roster_table(path, content)
    if is_plain(table.header) and not (is_an_export(table) or is_a_worksheet(table)):
        return PlainRoster(table)
    if is_canvas(table.header):
        return CanvasRoster(table, column, title)
    return MoodleRoster(table, column, total)


def read_class_list(path: Path, content: bytes) -> Roster:
    """Read a roster for its people alone. It needs no sections, and no column for marks."""

    def is_header(row: list[str], below: list[str]) -> bool:
        return is_canvas(row) or is_moodle(row, below) or names_people(row)

    table = parse_table(path, content, is_header, CLASS_LIST)
    if is_an_export(table):
        return CanvasList(table)
    if is_a_worksheet(table) or not (names_people(table.header) or is_canvas(table.header)):
        return MoodleRoster(table, None, 1)
    return PlainRoster(table)


def is_a_worksheet(table: Table) -> bool:
    """In another language, it starts with a column that a plain list would not have."""
    if table.column("Identifier") is not None:
        return True
    first_row = next(iter(table.rows.values()), [])
    return is_moodle(table.header, first_row) and not is_plain_title(table.header[0])


def roster_table(path: Path, content: bytes) -> Table:
    def is_header(row: list[str], below: list[str]) -> bool:
        return is_canvas(row) or is_moodle(row, below) or is_plain(row)

    return parse_table(path, content, is_header, KIND)
