"""Rows that may be one person. They count as one only while the instructor says that they are."""

from collections.abc import Iterator

from msgspec.structs import replace

from snakekit.classroom.collecting.file_names import MOODLE
from snakekit.classroom.collecting.likeness import alike, without_copy_ending
from snakekit.classroom.collecting.people import Person, Roster
from snakekit.classroom.record.entries import Query, Student, digest
from snakekit.classroom.record.replacing import Answers, named

MAX_ALIKE = 12


class Rows:
    """The record's rows as people. `owners` gives for each row's key that of its person."""

    def __init__(self, rows: dict[str, Student], roster: Roster | None, answers: Answers) -> None:
        self.rows, self.roster, self.answers = rows, roster, answers
        # A row can join only one that is before it here, so no chain goes round in a circle.
        self.order = sorted(rows, key=lambda key: self.precedence(rows[key]))
        self.alike = alike({key: self.names_of(rows[key]) for key in self.order}, MAX_ALIKE)
        self.owners: dict[str, str] = {}
        self.queries: dict[str, list[Query]] = {}  # by the key of the row that each is about
        self.contradicted: set[str] = set()
        for key in self.order:
            self.settle(rows[key])

    def people_of(self, row: Student) -> list[Person]:
        return self.roster.people_of(row.identity) if self.roster else []

    def is_identified(self, row: Student) -> bool:
        return bool(row.identity.system or self.people_of(row))

    def precedence(self, row: Student) -> tuple[bool, int, int]:
        """Those with an id come first, then those who came first, and `al` before `al (1)`."""
        return not self.is_identified(row), row.works[0].number if row.works else 0, len(row.label)

    def names_of(self, row: Student) -> list[str]:
        names = [row.identity.name, *row.aliases]
        if self.roster and not self.roster.is_group(row.identity):
            names += [name for each in self.people_of(row) for name in (each.name, *each.logins)]
        return names

    def settle(self, row: Student) -> None:
        others = list(self.may_be(row))
        asked = {other.key: self.query(row, other) for other in others}
        confirmed = {self.owners[key] for key, query in asked.items() if query.answer}
        if len(confirmed) > 1:
            self.contradicted.add(row.key)
        self.owners[row.key] = confirmed.pop() if len(confirmed) == 1 else row.key
        is_open = self.owners[row.key] == row.key and not self.is_identified(row)
        # Rows that are one person already need one question between them.
        one_each = {self.owners[key]: query for key, query in reversed(asked.items())}
        answered = [query for query in asked.values() if query.answer is not None]
        unanswered = [query for query in one_each.values() if query.answer is None and is_open]
        self.queries[row.key] = answered + unanswered[::-1]

    def may_be(self, row: Student) -> Iterator[Student]:
        """Two who handed in side by side, such as Li Wei and Wei Li, give no reason to ask."""
        if row.identity.system or not row.works:
            return
        for key in self.alike[row.key]:
            other = self.rows[key]
            if key not in self.owners:
                continue
            is_a_copy = without_copy_ending(row.label) == without_copy_ending(other.label)
            came_apart = not other.works or first_source(row) != first_source(other)
            if is_a_copy or came_apart or self.is_identified(other):
                yield other

    def query(self, row: Student, other: Student) -> Query:
        id = person_query_id(row.label, self.lasting_name(other))
        people = self.people_of(other)
        logins = people[0].logins if len(people) == 1 else []
        text = f"Is this {', '.join([other.label, *logins])}?"
        if other.works:
            later = max(row.works[-1], other.works[-1], key=lambda work: work.number)
            text += f" If so, the work that counts is {named(later)}."
        return Query(id, row.label, text, self.answers.get(id))

    def lasting_name(self, row: Student) -> str:
        """An answer holds in another assignment's folder too, where Moodle's numbers differ."""
        people = self.people_of(row)
        if self.roster and len(people) == 1:
            has_email = self.roster.system == MOODLE and people[0].logins
            return people[0].logins[0] if has_email else f"{self.roster.system}:{people[0].id}"
        return row.identity.key

    def students(self) -> dict[str, Student]:
        """Return each person, with the work and the names of all their rows."""
        people = {key: row for key, row in self.rows.items() if self.owners[key] == key}
        for key in self.order:
            if (owner := self.owners[key]) != key:
                people[owner] = joined(people[owner], self.rows[key])
        return people


def person_query_id(name: str, other: str) -> str:
    """The same question has the same id in every folder, so it is answered once."""
    return "p" + digest(name, other)[:12]  # the letter keeps it from looking like a number


def first_source(row: Student) -> str:
    return row.works[0].delivery.source


def joined(person: Student, row: Student) -> Student:
    return replace(
        person,
        works=sorted([*person.works, *row.works], key=lambda work: work.number),
        aliases=sorted({*person.aliases, *row.aliases, row.label}),
        nickname=person.nickname if person.works else row.nickname,
    )
