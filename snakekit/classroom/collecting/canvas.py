"""Canvas's exported gradebook."""

import re

from snakekit.classroom.collecting.file_names import CANVAS
from snakekit.classroom.collecting.people import Person, Roster, name_keys, named_column
from snakekit.classroom.errors import Refused
from snakekit.classroom.tables import ROUNDED_ID, Table, as_csv, folded, number_in

ASSIGNMENT = re.compile(r"(.*) \(\d+\)")
NAMES = ("Student", "LastName", "FirstName")
LOGINS = ("SIS User ID", "SIS Login ID", "Integration ID")
IDENTITY = (*NAMES, "ID", *LOGINS, "Root Account", "Section")


def is_canvas(header: list[str]) -> bool:
    titles = set(map(folded, header))
    return "id" in titles and bool(titles & {"student", "lastname"})


class CanvasRoster(Roster):
    system = CANVAS

    def __init__(self, table: Table, column: str | None, title: str) -> None:
        self.column = named_column(table, column) if column else likely_column(table, title)
        names, ids, logins = (columns(table, titles) for titles in (NAMES, ("ID",), LOGINS))
        people: list[Person] = []
        maximum = None
        for line, row in table.rows.items():
            name = ", ".join(cells(row, names))
            if rounded := next(filter(ROUNDED_ID.fullmatch, cells(row, ids + logins)), None):
                raise Refused(
                    f"{table.place(line)}: a spreadsheet has rounded an id to {rounded}. "
                    "Export the file again, and give it without saving it from a spreadsheet."
                )
            if id := "".join(cells(row, ids)).removesuffix(".0"):
                people.append(Person(line, id, name, cells(row, logins)))
            elif not people:  # Points Possible, in whatever language, is above the students
                maximum = number_in(row[self.column]) or maximum
            elif name:
                raise Refused(f"{table.place(line)}: {name} has no ID.")
        if not maximum:
            raise Refused(f"{table.path} has no Points Possible for {table.header[self.column]}.")
        self.maximum = maximum
        super().__init__(table, people)

    def import_file(self, shares: dict[str, float]) -> bytes:
        """Leave out other assignments, or the import would undo newer marks in them."""
        kept = sorted({self.column, *columns(self.table, IDENTITY)})
        rows = [self.table.header, *self.filled_rows(shares)]
        delimiter = ";" if self.table.delimiter == ";" else ","
        return as_csv(([row[column] for column in kept] for row in rows), delimiter)


def columns(table: Table, titles: tuple[str, ...]) -> list[int]:
    return [column for column in map(table.column, titles) if column is not None]


def cells(row: list[str], columns: list[int]) -> list[str]:
    return [row[column] for column in columns if row[column]]


def likely_column(table: Table, title: str) -> int:
    found = [match for match in map(ASSIGNMENT.fullmatch, table.header) if match]
    if not found:
        raise Refused(f"{table.path} has no assignment. Add it in Canvas and export again.")
    likely = [match for match in found if name_keys(match[1]) & name_keys(title)] or found
    if len(likely) > 1:
        options = ", ".join(repr(match[0]) for match in likely)
        raise Refused(f"Say with --column which of these gets the marks: {options}.")
    return table.header.index(likely[0][0])
