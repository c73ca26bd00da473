"""Read a roster, whichever system it is from."""

from pathlib import Path

from snakekit.classroom.collecting.canvas import CanvasRoster, is_canvas
from snakekit.classroom.collecting.moodle import MoodleRoster, is_moodle
from snakekit.classroom.collecting.people import Roster
from snakekit.classroom.tables import Table, parse_table

KIND = "Canvas's exported gradebook or Moodle's grading worksheet"


def read_roster(path: Path, content: bytes, column: str | None, title: str, total: float) -> Roster:
    """`title` helps to find the column, and `total` is the maximum if a worksheet states none."""
    table = roster_table(path, content)
    if is_canvas(table.header):
        return CanvasRoster(table, column, title)
    return MoodleRoster(table, column, total)


def roster_table(path: Path, content: bytes) -> Table:
    return parse_table(
        path, content, lambda row, below: is_canvas(row) or is_moodle(row, below), KIND
    )
