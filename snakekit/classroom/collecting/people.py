"""What the rosters of all systems have in common: people, and a column for their marks."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from functools import cache
from typing import NamedTuple

from snakekit.classroom.collecting.file_names import Identity
from snakekit.classroom.errors import Refused
from snakekit.classroom.tables import Table, folded

DECIMAL = re.compile(r"\d+[.,]\d+")


class Person(NamedTuple):
    """One student on the roster."""

    line: int
    id: str
    name: str
    logins: list[str]  # and emails: what else a file of theirs might be called
    late: bool = False
    time: datetime | None = None  # of handing in


class Roster:
    """A system's list of the class. `column` is where the marks go, out of `maximum`."""

    system: str
    column: int
    maximum: float

    def __init__(self, table: Table, people: list[Person]) -> None:
        self.table, self.people = table, people
        self.by_id: dict[str, Person] = {}
        self.by_name: dict[str, list[Person]] = defaultdict(list)
        for person in people:
            if self.by_id.setdefault(person.id, person) is not person:
                raise Refused(f"{table.place(person.line)}: {person.id} is there twice.")
            users = [login.split("@")[0] for login in person.logins]
            for key in name_keys(person.id, person.name, *person.logins, *users):
                self.by_name[key].append(person)

    def people_of(self, owner: Identity) -> list[Person]:
        """Return whose work this is: one person, all of a group, or nobody who is certain."""
        if owner.system == self.system:
            return [self.by_id[owner.id]] if owner.id in self.by_id else []
        found = {each.id for key in name_keys(owner.name) for each in self.by_name.get(key, [])}
        return [self.by_id[found.pop()]] if len(found) == 1 else []

    def is_group(self, owner: Identity) -> bool:
        return False

    def filled_rows(self, shares: dict[str, float]) -> Iterator[list[str]]:
        """Yield the rows, with the share of each id in `shares` as a mark. Other marks stay."""
        rows = self.table.rows
        decimals = (cell for row in rows.values() for cell in row[self.column :])
        point = "," if "," in next(filter(DECIMAL.fullmatch, decimals), "") else "."
        by_line = {self.by_id[id].line: share for id, share in shares.items()}
        for line, row in rows.items():
            row = list(row)
            if line in by_line and not self.is_excused(line):
                row[self.column] = self.mark_text(by_line[line], point)
            yield row

    def is_excused(self, line: int) -> bool:
        return self.table.rows[line][self.column].upper() == "EX"

    def mark_text(self, share: float, point: str) -> str:
        return f"{share * self.maximum:.2f}".replace(".", point)

    def import_file(self, shares: dict[str, float]) -> bytes:
        """Return the file to import. Every other cell goes back exactly as it came."""
        raise NotImplementedError

    def advice(self) -> list[str]:
        """Return what to know before importing."""
        return [f"The import fills {self.table.header[self.column]!r}, out of {self.maximum:g}."]


@cache
def name_keys(*names: str) -> frozenset[str]:
    """Return keys that "Doe, Jane", "Jane Doe", "jane_doe" and Canvas's "doejane" share."""
    keys = set()
    for name in names:
        words = re.sub(r"[,.\-']", " ", folded(name)).split()
        keys |= {" ".join(sorted(words)), "".join(words), "".join(words[-1:] + words[:-1])}
    return frozenset(keys - {""})


def named_column(table: Table, name: str) -> int:
    for index, title in enumerate(table.header):
        if folded(name) in (folded(title), folded(re.sub(r" \(\d+\)$", "", title))):
            return index
    raise Refused(f"{table.path} has no column called {name!r}.")
