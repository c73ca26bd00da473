"""Moodle's offline grading worksheet. Its titles are translated, but their order is fixed."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime

from snakekit.classroom.collecting.file_names import MOODLE, Identity
from snakekit.classroom.collecting.people import Person, Roster, named_column
from snakekit.classroom.errors import Refused
from snakekit.classroom.tables import Table, as_csv, folded, number_in

PARTICIPANT = re.compile(r"(\D+?)(\d+)")  # "Participant 7731", in any language
TIME_FORMATS = ("%A, %d %B %Y, %I:%M %p", "%A, %B %d, %Y, %I:%M %p", "%A, %d %B %Y, %H:%M")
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
        super().__init__(table, list(people_in(table, self.is_english)))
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
        return super().mark_text(share, point)

    def import_file(self, shares: dict[str, float]) -> bytes:
        return as_csv([self.table.header, *self.filled_rows(shares)])

    def advice(self) -> list[str]:
        if not self.scale:
            return [*super().advice(), SKIPPED_ROWS]
        steps = len(self.scale) - 1
        starts = (f"{word} from {max(n - 0.5, 0) / steps:.0%}" for n, word in enumerate(self.scale))
        return [f"The import uses Moodle's scale: {', '.join(starts)}.", SKIPPED_ROWS]


def people_in(table: Table, is_english: bool) -> Iterator[Person]:
    identifier = table.column("Identifier") or 0
    name = table.column("Full name") if is_english else 1
    status, handed_in = table.column("Status"), table.column("Last modified (submission)")
    for line, row in table.rows.items():
        if not (participant := PARTICIPANT.fullmatch(row[identifier])):
            raise Refused(f"{table.place(line)}: {row[identifier]!r} is not a participant's id.")
        yield Person(
            line,
            participant[2],
            "" if name is None else row[name],
            logins=[cell for cell in row if re.fullmatch(r"\S+@\S+", cell)],
            late=status is not None and bool(re.search(r"\blate\b", row[status])),
            time=None if handed_in is None else time_in(row[handed_in]),
        )


def time_in(text: str) -> datetime | None:
    for time_format in TIME_FORMATS:
        with suppress(ValueError):
            return datetime.strptime(text, time_format)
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
    values = {"".join(row[column : column + 1]) for row in table.rows.values()}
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
