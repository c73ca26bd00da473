"""Read Canvas's gradebook or Moodle's grading worksheet, and fill it in for import."""

import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from snakekit.classroom.collecting.submissions import Submission
from snakekit.classroom.errors import Refused
from snakekit.classroom.tables import Table, folded, number_in, read_table, write_table

CANVAS_ASSIGNMENT = re.compile(r"(.*) \(\d+\)")
CANVAS_LOGINS = ("SIS User ID", "SIS Login ID", "Integration ID")
CANVAS_IDENTITY = ("Student", "LastName", "FirstName", "ID", *CANVAS_LOGINS, "Root Account")
MOODLE_PARTICIPANT = re.compile(r"\D+?(\d+)")  # "Participant 7731", in any language
DECIMAL = re.compile(r"\d+[.,]\d+")
KIND = "Canvas's exported gradebook or Moodle's grading worksheet"


class Person(NamedTuple):
    """One student on the roster."""

    line: int
    id: str
    name: str
    aliases: list[str]  # what else a file of theirs might be called
    late: bool = False


class Roster:
    """What the two systems' files have in common. `column` is where the marks go."""

    system: str
    people: list[Person]
    column: int
    maximum: float

    def __init__(self, table: Table) -> None:
        self.table = table
        self.matches: dict[str, Person] = {}  # by the student's name in the gradebook

    def match(self, submissions: list[Submission]) -> list[Submission]:
        """Pair submissions with people. Return them, with an empty one for each who is missing."""
        by_id: dict[str, Person] = {}
        by_alias = defaultdict(list)
        for person in self.people:
            if by_id.setdefault(person.id, person) is not person:
                raise Refused(f"{self.table.path}, line {person.line}: {person.id} is there twice.")
            for key in {name_key(alias) for alias in (person.id, person.name, *person.aliases)}:
                by_alias[key].append(person.id)
        claims = defaultdict(list)
        for each in submissions:
            ids = [each.id] if each.system == self.system else by_alias[name_key(each.name) or "?"]
            if len(ids) == 1 and ids[0] in by_id:
                claims[ids[0]].append(each.student)
        self.matches = {found[0]: by_id[id] for id, found in claims.items() if len(found) == 1}
        missing = []
        for person in self.people:
            if person.id not in claims:
                missing.append(Submission(person.name, id=person.id, missing=True))
                self.matches[missing[-1].student] = person
        late = {student for student, person in self.matches.items() if person.late}
        return [s._replace(late=s.late or s.student in late) for s in submissions] + missing

    def filled_rows(self, shares: dict[str, float]) -> dict[int, list[str]]:
        """Return the rows with each student's share of the maximum. Other marks stay."""
        rows = {line: list(row) for line, row in self.table.rows.items()}
        decimals = (cell for row in rows.values() for cell in row[self.column :])
        uses_commas = "," in next(filter(DECIMAL.fullmatch, decimals), "")
        for student, person in self.matches.items():
            is_excused = rows[person.line][self.column].upper() == "EX"
            if student in shares and not is_excused:
                mark = f"{shares[student] * self.maximum:.2f}"
                rows[person.line][self.column] = mark.replace(".", ",") if uses_commas else mark
        return rows

    def write(self, path: Path, shares: dict[str, float]) -> None:
        raise NotImplementedError

    def named_column(self, name: str) -> int:
        for index, title in enumerate(self.table.header):
            if folded(name) in (folded(title), folded(CANVAS_ASSIGNMENT.sub(r"\1", title))):
                return index
        raise Refused(f"{self.table.path} has no column called {name!r}.")


class CanvasRoster(Roster):
    system = "canvas"

    def __init__(self, table: Table, column: str | None, title: str) -> None:
        super().__init__(table)
        self.column = self.named_column(column) if column else self.likely_column(title)
        self.people = []
        maximum = None
        for line, row in table.rows.items():
            name = ", ".join(self.cells(row, "Student", "LastName", "FirstName"))
            if id := "".join(self.cells(row, "ID")).removesuffix(".0"):
                logins = self.cells(row, *CANVAS_LOGINS)
                aliases = [name.replace(", ", ""), *logins, *(x.split("@")[0] for x in logins)]
                self.people.append(Person(line, id, name, aliases))
            elif not self.people:  # Points Possible, in whatever language, is above the students
                maximum = number_in(row[self.column]) or maximum
            elif name:
                raise Refused(f"{table.path}, line {line}: {name} has no ID.")
        if not maximum:
            raise Refused(f"{table.path} has no Points Possible for {table.header[self.column]}.")
        self.maximum = maximum

    def cells(self, row: list[str], *titles: str) -> list[str]:
        columns = map(self.table.column, titles)
        return [row[column] for column in columns if column is not None and row[column]]

    def likely_column(self, title: str) -> int:
        found = [match for match in map(CANVAS_ASSIGNMENT.fullmatch, self.table.header) if match]
        if not found:
            raise Refused(
                f"{self.table.path} has no assignment. Add it in Canvas and export again."
            )
        likely = [match for match in found if name_key(match[1]) == name_key(title)] or found
        if len(likely) > 1:
            options = ", ".join(repr(match[0]) for match in likely)
            raise Refused(f"Say with --column which of these gets the marks: {options}.")
        return self.table.header.index(likely[0][0])

    def write(self, path: Path, shares: dict[str, float]) -> None:
        """Leave out other assignments, or the import would undo newer marks in them."""
        identity = map(self.table.column, (*CANVAS_IDENTITY, "Section"))
        kept = sorted({self.column, *(column for column in identity if column is not None)})
        rows = [self.table.header, *self.filled_rows(shares).values()]
        delimiter = ";" if self.table.delimiter == ";" else ","
        write_table(path, ([row[column] for column in kept] for row in rows), delimiter)


class MoodleRoster(Roster):
    system = "moodle"

    def __init__(self, table: Table, column: str | None, total: float) -> None:
        super().__init__(table)
        self.column = self.named_column(column) if column else self.likely_column()
        identifier = table.column("Identifier")
        name = 1 if identifier is None else table.column("Full name")  # the order never changes
        status = table.column("Status")
        self.people = []
        for line, row in table.rows.items():
            label = row[identifier or 0]
            if not (participant := MOODLE_PARTICIPANT.fullmatch(label)):
                raise Refused(f"{table.path}, line {line}: {label!r} is not a participant's id.")
            emails = [cell for cell in row if "@" in cell]
            aliases = [*emails, *(email.split("@")[0] for email in emails)]
            late = status is not None and bool(re.search(r"\blate\b", row[status]))
            full_name = "" if name is None else row[name]
            self.people.append(Person(line, participant[1], full_name, aliases, late))
        if not self.people:
            raise Refused(f"{table.path} lists no students.")
        self.maximum = self.stated_maximum() or total

    def stated_maximum(self) -> float | None:
        column = self.table.column("Maximum Grade")
        if column is None:
            return self.constant_in(self.column + 1)
        maximum = number_in(next(iter(self.table.rows.values()))[column])
        for line, row in self.table.rows.items():
            if not maximum or number_in(row[column]) != maximum:
                raise Refused(
                    f"{self.table.path}, line {line}: Maximum Grade is {row[column]!r}, "
                    "but it must be the same number on every line."
                )
        return maximum

    def likely_column(self) -> int:
        """In another language, the grade is known by the maximum that stands after it."""
        if (column := self.table.column("Grade")) is not None:
            return column
        maximums = [index for index in range(2, len(self.table.header)) if self.constant_in(index)]
        if not maximums:
            raise Refused(f"Say with --column which column of {self.table.path} is the grade.")
        return maximums[-1] - 1

    def constant_in(self, column: int) -> float | None:
        values = {number_in("".join(row[column : column + 1])) for row in self.table.rows.values()}
        return values.pop() if len(values) == 1 else None

    def write(self, path: Path, shares: dict[str, float]) -> None:
        """Moodle silently skips a mark above its maximum, so a bonus stops there."""
        capped = {student: min(share, 1) for student, share in shares.items()}
        write_table(path, [self.table.header, *self.filled_rows(capped).values()])


def name_key(name: str) -> str:
    """Return the same text for "Doe, Jane", "Jane Doe" and "jane_doe"."""
    return " ".join(sorted(re.sub(r"[,.\-]", " ", folded(name)).split()))


def is_canvas(header: list[str]) -> bool:
    titles = set(map(folded, header))
    return "id" in titles and bool(titles & {"student", "lastname"})


def is_moodle(header: list[str], first_row: list[str]) -> bool:
    if "identifier" in map(folded, header):
        return True
    is_full = len(header) > 2 and all(header[:3]) and len(first_row) > 2
    return is_full and bool(re.fullmatch(r"[^\d,;\t]{4,}\d+", first_row[0]))


def read_roster(path: Path, column: str | None, title: str, total: float) -> Roster:
    """Read either system's file. `total` is the maximum, if a worksheet states none."""
    table = read_table(path, lambda row, below: is_canvas(row) or is_moodle(row, below), KIND)
    if is_canvas(table.header):
        return CanvasRoster(table, column, title)
    return MoodleRoster(table, column, total)
