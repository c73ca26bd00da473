"""What the rosters of all systems have in common: people, and a column for their marks."""

import re
from collections import defaultdict
from datetime import datetime
from typing import NamedTuple

from snakekit.classroom.collecting.file_names import Identity
from snakekit.classroom.collecting.likeness import likenesses
from snakekit.classroom.errors import Refused
from snakekit.classroom.tables import ROUNDED_ID, Table, folded

DECIMAL = re.compile(r"\d+[.,]\d+")


class Person(NamedTuple):
    """One student on the roster. The times are by the system's clock."""

    line: int
    id: str
    name: str
    logins: list[str]  # and emails and student numbers: the ids that a file might be called by
    section: str = ""
    late: bool | None = None  # None if the roster does not say
    time: datetime | None = None  # of handing in
    may_have_extension: bool = False
    own_due: datetime | None = None  # the end of that extension, if it could be read


class Roster:
    """A system's list of the class. `column` is where the marks go, out of `maximum`."""

    system: str
    column: int
    maximum: float

    def __init__(self, table: Table, people: list[Person]) -> None:
        self.table, self.people = table, with_sections_spelled_alike(people)
        self.by_id: dict[str, Person] = {}
        self.by_name: dict[str, list[Person]] = defaultdict(list)
        self.by_likeness: dict[str, list[Person]] = defaultdict(list)
        for person in self.people:
            if self.by_id.setdefault(person.id, person) is not person:
                raise Refused(f"{table.place(person.line)}: {person.id} is there twice.")
            for name in set(map(folded, self.names_of(person))):
                self.by_name[name].append(person)
            for likeness in likenesses(person.name):
                self.by_likeness[likeness].append(person)

    def identity_of(self, person: Person) -> Identity:
        return Identity(person.name, self.system, person.id)

    def names_of(self, person: Person) -> list[str]:
        """Return all that a file of this person's might be called."""
        return [*self.identity_of(person).names, *person.logins]

    def people_of(self, owner: Identity) -> list[Person]:
        """Return whose work this is: one person, all of a group, or nobody who is certain."""
        if owner.system == self.system:
            return [self.by_id[owner.id]] if owner.id in self.by_id else []
        found = self.by_name.get(folded(owner.name), [])
        return found if len(found) == 1 else []

    def count_alike(self, name: str) -> int:
        keys = likenesses(name)
        return len({person.id for key in keys for person in self.by_likeness.get(key, [])})

    @property
    def column_title(self) -> str | None:
        return self.table.header[self.column]

    def is_group(self, owner: Identity) -> bool:
        return False

    def new_marks(self, shares: dict[str, float]) -> dict[int, str]:
        """Return what to write on the line of each id in `shares`."""
        decimals = (cell for row in self.table.rows.values() for cell in row[self.column :])
        point = "," if "," in next(filter(DECIMAL.fullmatch, decimals), "") else "."
        return {
            self.by_id[id].line: self.mark_text(share, point)
            for id, share in shares.items()
            if not self.is_excused(self.by_id[id])
        }

    def is_excused(self, person: Person) -> bool:
        return False

    def mark_text(self, share: float, point: str) -> str:
        return f"{share * self.maximum:.2f}".replace(".", point)

    def import_file(self, shares: dict[str, float]) -> bytes:
        """Return the file to import, with only the columns that the system needs."""
        raise NotImplementedError

    def advice(self) -> list[str]:
        """Return what to know before importing."""
        return [f"The import fills {self.column_title!r}, out of {self.maximum:g}."]


def with_sections_spelled_alike(people: list[Person]) -> list[Person]:
    """Take "Lab A" and "lab  a" for one section, spelled as it first was."""
    first: dict[str, str] = {}
    return [
        person._replace(section=first.setdefault(folded(person.section), person.section))
        for person in people
    ]


def require_whole_ids(ids: list[str], place: str) -> None:
    if rounded := next(filter(ROUNDED_ID.fullmatch, ids), None):
        raise Refused(
            f"{place}: a spreadsheet has rounded an id to {rounded}. "
            "Export the file again, and give it without saving it from a spreadsheet."
        )


def named_column(table: Table, name: str) -> int:
    for index, title in enumerate(table.header):
        if folded(name) in (folded(title), folded(re.sub(r" \(\d+\)$", "", title))):
            return index
    raise Refused(f"{table.path} has no column called {name!r}.")
