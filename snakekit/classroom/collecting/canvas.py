"""Canvas's exported gradebook."""

import re

from snakekit.classroom.collecting.file_names import CANVAS
from snakekit.classroom.collecting.likeness import letters_of
from snakekit.classroom.collecting.people import Person, Roster, named_column, require_whole_ids
from snakekit.classroom.errors import Refused
from snakekit.classroom.tables import Table, as_csv, folded, number_in

ASSIGNMENT = re.compile(r"(.*) \(\d+\)")
NAMES = ("Student", "LastName", "FirstName")
LOGINS = ("SIS User ID", "SIS Login ID", "Integration ID")
EXCUSED, NOT_ASSIGNED = "EX", "N/A"
IDENTITY = (*NAMES, "ID", *LOGINS, "Root Account", "Section")


def is_canvas(header: list[str]) -> bool:
    titles = set(map(folded, header))
    return "id" in titles and bool(titles & {"student", "lastname"})


def is_an_export(table: Table) -> bool:
    """A plain list may have Student and ID too, but no assignment and no Points Possible."""
    if not is_canvas(table.header):
        return False
    has_points_row = not next(iter(table.cells("ID").values()), True)
    return has_points_row or any(map(ASSIGNMENT.fullmatch, table.header))


class CanvasRoster(Roster):
    system = CANVAS

    def __init__(self, table: Table, column: str | None, title: str) -> None:
        self.column = named_column(table, column) if column else titled_column(table, title)
        people, maximum = people_in(table), None
        for line, row in table.rows.items():
            if people and line == people[0].line:
                break  # Points Possible, in whatever language, is above the students
            maximum = number_in(row[self.column]) or maximum
        if not maximum:
            raise Refused(f"{table.path} has no Points Possible for {table.header[self.column]}.")
        self.maximum = maximum
        super().__init__(table, people)
        # Canvas also writes N/A, for everyone, until an anonymous assignment's marks are posted.
        self.is_unposted = all(self.old_mark(person) == NOT_ASSIGNED for person in people)

    def old_mark(self, person: Person) -> str:
        return self.table.rows[person.line][self.column].upper()

    def is_excused(self, person: Person) -> bool:
        return self.old_mark(person) in (EXCUSED, NOT_ASSIGNED) and not self.is_unposted

    def import_file(self, shares: dict[str, float]) -> bytes:
        """Leave out other assignments, or the import would undo newer marks in them."""
        kept = sorted({self.column, *self.table.columns(IDENTITY)})
        marks, rows = self.new_marks(shares), [self.table.header]
        for line, row in self.table.rows.items():
            rows.append(list(row))
            rows[-1][self.column] = marks.get(line, row[self.column])
        delimiter = ";" if self.table.delimiter == ";" else ","
        return as_csv(([row[column] for column in kept] for row in rows), delimiter)


class CanvasList(Roster):
    """Only who is in the class: an exam is printed before Canvas need have a column for it."""

    system = CANVAS

    def __init__(self, table: Table) -> None:
        super().__init__(table, people_in(table))

    @property
    def column_title(self) -> None:
        return None

    def advice(self) -> list[str]:
        return ["For a file to import, give --roster an export that has a column for these marks."]


def people_in(table: Table) -> list[Person]:
    names, ids, logins = map(table.columns, (NAMES, ("ID",), LOGINS))
    sections = table.cells("Section")
    people: list[Person] = []
    for line, row in table.rows.items():
        name = ", ".join(cells(row, names))
        require_whole_ids(cells(row, ids + logins), table.place(line))
        if id := "".join(cells(row, ids)).removesuffix(".0"):
            people.append(Person(line, id, name, cells(row, logins), sections[line]))
        elif people and name:
            raise Refused(f"{table.place(line)}: {name} has no ID.")
    return people


def cells(row: list[str], columns: list[int]) -> list[str]:
    return [row[column] for column in columns if row[column]]


def titled_column(table: Table, title: str) -> int:
    """Return the assignment that has this title. An only one may still be another assignment."""
    found = [match for match in map(ASSIGNMENT.fullmatch, table.header) if match]
    if not found:
        raise Refused(f"{table.path} has no assignment. Add it in Canvas and export again.")
    titled = [match for match in found if letters_of(match[1]) == letters_of(title)]
    if len(titled) != 1:
        options = ", ".join(repr(match[0]) for match in titled or found)
        raise Refused(
            f"{table.path} has {len(titled) or 'no'} columns called {title!r}. "
            f"Say with --column which gets the marks: {options}."
        )
    return table.header.index(titled[0][0])
