"""The marks of a whole class, with who is who settled as far as the record settles it."""

from collections import defaultdict
from collections.abc import Collection
from copy import copy
from pathlib import Path

from snakekit.classroom.collecting.likeness import without_copy_ending
from snakekit.classroom.collecting.people import Roster
from snakekit.classroom.collecting.rosters import read_class_list, read_roster
from snakekit.classroom.errors import Refused
from snakekit.classroom.record.confirming import HOW_TO_ANSWER
from snakekit.classroom.record.entries import TOTAL, Correction, Query, RosterFile, Student
from snakekit.classroom.record.joining import Rows
from snakekit.classroom.record.replacing import (
    may_be_a_namesakes,
    replacement_query,
    standing_works,
)
from snakekit.classroom.record.rules import Mark
from snakekit.classroom.record.sheets import CONFIRM
from snakekit.classroom.record.store import Record
from snakekit.classroom.tables import folded, in_natural_order
from snakekit.language.catalog import languages

CLAIMED_TWICE = "Another row also stands for {}, so the import leaves their mark as it was."
NAMED_AS_HANDOUT = (
    "This is the handout's name, not a student's. Grade each such file with --student NAME, "
    "and --forget this row."
)
CONTRADICTED = f"{CONFIRM} says that this is two different people. Change one yes to no."


class ClassMarks:
    """Everyone's marks, in the order of their names, and what there is to ask about them."""

    def __init__(self, record: Record) -> None:
        self.scheme, self.roster = record.scheme, stored_roster(record)
        self.answers = record.answers()
        self.rows = Rows(record.students(), self.roster, self.answers)
        self.queries: list[Query] = []
        handout = Path(self.scheme.folder).name
        self.handout_names = {
            folded(handout),
            *(folded(f"{handout}-{code}") for code in languages()),
        }
        latest = self.corrections_by_person(record)
        students = self.rows.students()
        self.by_key = {key: self.mark_of(each, latest[key]) for key, each in students.items()}
        self.marks = sorted(self.by_key.values(), key=lambda mark: mark.student.label.casefold())
        for key, queries in self.rows.queries.items():
            for query in queries:
                self.ask(self.by_key[self.owner_of(key)], query)
        for key in self.rows.contradicted:
            self.by_key[key].concerns.append(CONTRADICTED)
        self.by_person = self.settle_people()

    @property
    def unmatched(self) -> list[Mark]:
        """The rows that stand for nobody on the roster."""
        return [mark for mark in self.marks if mark.is_unmatched]

    @property
    def sections(self) -> list[str]:
        """Their names, if the roster has any. An empty one stands for those who are in none."""
        names = {name for mark in self.marks for name in mark.sections or [""]}
        return in_natural_order(names) if any(names) else []

    def in_sections(self, names: Collection[str]) -> "ClassMarks":
        """Return these same marks, but with only some students listed."""
        part, wanted = copy(self), set(names)
        part.marks = [mark for mark in self.marks if wanted.intersection(mark.sections or [""])]
        return part

    def owner_of(self, key: str) -> str:
        """Return the key of the person whose row this is."""
        return self.rows.owners.get(key, key)

    def corrections_by_person(self, record: Record) -> dict[str, dict[str, Correction]]:
        """Return the latest word on each thing, by person and then by what it is about."""
        latest: dict[str, dict[str, Correction]] = defaultdict(dict)
        for each in record.history():
            latest[self.owner_of(each.student)][each.about] = each
        return latest

    def mark_of(self, student: Student, latest: dict[str, Correction]) -> Mark:
        """Mark the work that counts, and ask about it if an earlier one earned more."""
        people, works = self.rows.people_of(student), standing_works(student, self.answers)
        mark = Mark(self.scheme, student, works.pop() if works else None, latest, people)
        if self.roster:
            mark.is_unmatched = not people
            mark.is_excused = bool(people) and all(map(self.roster.is_excused, people))
        if without_copy_ending(student.label) in self.handout_names:
            mark.concerns.append(NAMED_AS_HANDOUT)
        if mark.work and mark.given(TOTAL) is None:
            for old in reversed(works):
                falls = list(mark.falls_from(Mark(self.scheme, student, old, latest, people)))
                if falls or (not people and may_be_a_namesakes(student, mark.work, old)):
                    self.ask(mark, replacement_query(student, mark.work, old, falls))
                    break
        return mark

    def ask(self, mark: Mark, query: Query) -> None:
        self.queries.append(query)
        if query.answer is None:
            mark.concerns.append(f"{query.text} {HOW_TO_ANSWER}")

    def settle_people(self) -> dict[str, Mark]:
        """Return the mark that counts for each id on the roster, and list what is unclear."""
        claims = defaultdict(list)
        for mark in self.marks:
            for person in mark.people:
                claims[person.id, person.name].append(mark)
        settled = {}
        for (id, name), marks in claims.items():
            marked = [mark for mark in marks if mark.total is not None] or marks[:1]
            if len(marked) == 1:
                settled[id] = marked[0]
            else:
                for mark in marked:
                    mark.concerns.append(CLAIMED_TWICE.format(name or id))
        return settled


def stored_roster(record: Record) -> Roster | None:
    if not (file := record.setting("roster", RosterFile)):
        return None
    path, scheme = Path(file.name), record.scheme
    try:
        return read_roster(path, file.content, file.column, scheme.title, scheme.total)
    except Refused:
        if not file.from_exam:
            raise
        return read_class_list(path, file.content)
