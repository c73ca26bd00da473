"""Moodle's offline grading worksheet. Its titles are translated, but their order is fixed."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime

from snakekit.classroom.collecting.file_names import MOODLE, Identity
from snakekit.classroom.collecting.people import Person, Roster, named_column
from snakekit.classroom.errors import Refused
from snakekit.classroom.tables import Table, as_csv, folded, number_in

PARTICIPANT = re.compile(r"(\D+?)(\d+)")  # "Participant 7731", in any language
TIME_FORMATS = ("%A, %d %B %Y, %I:%M %p", "%A, %B %d, %Y, %I:%M %p", "%A, %d %B %Y, %H:%M")
TIME_OR_DASH = re.compile(r"-|.*\d{4}.*\d[:.h]\d\d.*")  # in any language
LATE = re.compile(r"\b(?:late|overdue)\b")
EXTENSION = re.compile(r"Extension granted until: *(.*?)(?: - |$)", re.MULTILINE)
# Some versions of Moodle skip a mark of 0. This is the least that it stores, and it shows as 0.
ALMOST_ZERO = "0.00001"
SKIPPED_ROWS = (
    'When you import, tick "Allow updating records that have been modified more recently in '
    'Moodle than in the spreadsheet", or Moodle skips all who have a mark or feedback already.'
)


def is_moodle(header: list[str], first_row: list[str]) -> bool:
    if "identifier" in map(folded, header):
        return True
    is_full = len(header) > 2 and all(header[:3]) and len(first_row) > 2
    return is_full and bool(re.fullmatch(r"[^\d,;\t]{4,}\d+", first_row[0]))


class MoodleRoster(Roster):
    system = MOODLE

    def __init__(self, table: Table, column: str | None, total: float) -> None:
        if not table.rows:
            raise Refused(f"{table.path} lists no students.")
        self.is_english = table.column("Identifier") is not None
        self.column = named_column(table, column) if column else likely_column(table)
        super().__init__(
            table, list(english_people(table) if self.is_english else other_people(table))
        )
        self.scale = scale_in(table, table.column("Scale") or self.column + 1)
        self.maximum = total if self.scale else stated_maximum(table, self.column) or total
        group = table.column("Group")
        # In another language, the group is in one of the columns between the name and the grade.
        maybe_groups = [group] if group else [] if self.is_english else range(2, self.column)
        self.groups: dict[str, list[Person]] = defaultdict(list)
        for person in self.people:
            for key in {group_key(table.rows[person.line][column]) for column in maybe_groups}:
                self.groups[key].append(person)
        self.groups.pop("", None)

    def is_group(self, owner: Identity) -> bool:
        return owner.system == MOODLE and group_key(owner.name) in self.groups

    def people_of(self, owner: Identity) -> list[Person]:
        """A group's folder has the group's number, which may be some person's number too."""
        if self.is_group(owner):
            return self.groups[group_key(owner.name)]
        found = super().people_of(owner)
        if owner.system != MOODLE or not self.groups:
            return found
        return [person for person in found if self.is_called(person, owner.name)]

    def is_called(self, person: Person, name: str) -> bool:
        unnamed = self.table.rows[person.line][0].removesuffix(person.id)  # in blind marking
        return group_key(name) in (group_key(person.name), group_key(unnamed))

    def mark_text(self, share: float, point: str) -> str:
        """Moodle silently skips a mark above its maximum, or one that is not on its scale."""
        share = min(share, 1)
        if self.scale:
            return self.scale[int(share * (len(self.scale) - 1) + 0.5)]
        if round(share * self.maximum, 2) == 0:
            return ALMOST_ZERO.replace(".", point)
        return super().mark_text(share, point)

    def import_file(self, shares: dict[str, float]) -> bytes:
        """Moodle takes every cell for news, so an old mark or comment would undo a newer one."""
        marks, rows = self.new_marks(shares), [self.table.header]
        for line, row in self.table.rows.items():
            rows.append(list(row))
            rows[-1][self.column] = marks.get(line, "")
        kept = sorted({self.column, *self.needed_columns()})
        return as_csv([row[column] for column in kept] for row in rows)

    def needed_columns(self) -> list[int]:
        """Return those of the identifier, the name and the time of the last mark."""
        table = self.table
        if self.is_english:
            found = map(table.column, ("Identifier", "Full name", "Last modified (grade)"))
            return [column for column in found if column is not None]
        # That time is the first or the second after the grade. All feedback comes after it.
        after = range(self.column + 1, len(table.header))
        return [0, 1, *[column for column in after if holds_times(table, column)][:2]]

    def advice(self) -> list[str]:
        if not self.scale:
            return [*super().advice(), SKIPPED_ROWS]
        steps = len(self.scale) - 1
        starts = (f"{word} from {max(n - 0.5, 0) / steps:.0%}" for n, word in enumerate(self.scale))
        return [f"The import uses Moodle's scale: {', '.join(starts)}.", SKIPPED_ROWS]


def people_in(table: Table, identifier: int, name: int | None) -> Iterator[Person]:
    """An instructor may add a Section, as Group is there only for group work, and means teams."""
    sections = table.cells("Group" if table.column("Section") is None else "Section")
    for line, row in table.rows.items():
        if not (participant := PARTICIPANT.fullmatch(row[identifier])):
            raise Refused(f"{table.place(line)}: {row[identifier]!r} is not a participant's id.")
        emails = [cell for cell in row if re.fullmatch(r"\S+@\S+", cell)]
        yield Person(
            line, participant[2], "" if name is None else row[name], emails, sections[line]
        )


def english_people(table: Table) -> Iterator[Person]:
    """Only in English can we read when each person handed in, and by when they had to."""
    statuses, dues = table.cells("Status"), table.cells("Due date")
    times, numbers = table.cells("Last modified (submission)"), table.cells("ID number")
    usual_due = time_in(Counter(dues.values()).most_common(1)[0][0])
    has_due_date = any(LATE.search(each) or EXTENSION.search(each) for each in statuses.values())
    for person in people_in(table, table.column("Identifier") or 0, table.column("Full name")):
        status, time = statuses[person.line], time_in(times[person.line])
        late = None
        if status.startswith(("Submitted", "Draft")) and (has_due_date or not time):
            late = bool(LATE.search(status))
        person = person._replace(late=late, time=time)
        if number := numbers[person.line]:
            person.logins.append(number)
        due = time_in(dues[person.line])
        if extension := EXTENSION.search(status):
            person = person._replace(may_have_extension=True, own_due=time_in(extension[1]))
        elif due and usual_due and due > usual_due:  # Moodle calls this an override
            person = person._replace(may_have_extension=True, own_due=due)
        yield person


def other_people(table: Table) -> Iterator[Person]:
    return (person._replace(may_have_extension=True) for person in people_in(table, 0, 1))


def holds_times(table: Table, column: int) -> bool:
    return all(TIME_OR_DASH.fullmatch(row[column]) for row in table.rows.values())


def time_in(text: str) -> datetime | None:
    for time_format in TIME_FORMATS:
        with suppress(ValueError):
            return datetime.strptime(" ".join(text.split()), time_format)
    return None


def group_key(name: str) -> str:
    """Moodle drops from a folder's name the signs that a file system might refuse."""
    return "".join(filter(str.isalnum, folded(name)))


def likely_column(table: Table) -> int:
    """In another language, the grade is known by the maximum or the scale that stands after it."""
    if (column := table.column("Grade")) is not None:
        return column
    after = [n for n in range(2, len(table.header)) if number_in(constant_in(table, n))]
    after = [n for n in range(2, len(table.header)) if scale_in(table, n)][:1] or after
    if not after:
        raise Refused(f"Say with --column which column of {table.path} is the grade.")
    return after[-1] - 1


def constant_in(table: Table, column: int) -> str:
    """Return what every row has in a column, or nothing if they differ or there is none."""
    if column >= len(table.header):
        return ""
    values = {row[column] for row in table.rows.values()}
    return values.pop() if len(values) == 1 else ""


def scale_in(table: Table, column: int) -> list[str]:
    """Return the words of a scale, lowest first. Every row lists them, one on a line."""
    text = constant_in(table, column)
    if column == table.column("Scale"):
        words = text.splitlines() if "\n" in text else text.split(",")
        if len(words) < 2:
            raise Refused(f"{table.path}: Scale must list the same words on every line.")
        return [word.strip() for word in words]
    is_scale = "\n" in text and table.column("Grade") is None
    return [word.strip() for word in text.splitlines()] if is_scale else []


def stated_maximum(table: Table, grade: int) -> float | None:
    column = table.column("Maximum Grade")
    if column is None:
        return number_in(constant_in(table, grade + 1))
    maximum = number_in(next(iter(table.rows.values()))[column])
    for line, row in table.rows.items():
        if not maximum or number_in(row[column]) != maximum:
            raise Refused(
                f"{table.place(line)}: Maximum Grade is {row[column]!r}, "
                "but it must be the same number on every line."
            )
    return maximum
