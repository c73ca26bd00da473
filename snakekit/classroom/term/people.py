"""Who is who across the marks folders of a term.

An id, or the very same name, is one person. A name that two people have, or one that is only like
another, is put to the instructor.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple

from snakekit.classroom.collecting.file_names import CANVAS, Identity
from snakekit.classroom.collecting.likeness import alike
from snakekit.classroom.collecting.people import Person, Roster
from snakekit.classroom.record.class_marks import CONTRADICTED, ClassMarks
from snakekit.classroom.record.confirming import HOW_TO_ANSWER
from snakekit.classroom.record.entries import Query
from snakekit.classroom.record.joining import MAX_ALIKE, person_query_id
from snakekit.classroom.record.replacing import Answers
from snakekit.classroom.record.rules import Mark
from snakekit.classroom.tables import folded

MAY_BE = "{} may be this student. {}"


class Entry(NamedTuple):
    """One person's mark in one folder."""

    title: str  # of the folder
    label: str
    ids: list[str]  # those that last the term, the best first; Moodle's numbers do not
    names: list[str]
    mark: Mark
    is_excused: bool = False
    section: str = ""
    place: int = 0  # of the folder in the term


@dataclass(eq=False)
class Member:
    """One person, with their entry in each folder."""

    entries: list[Entry]
    has_shared_name: bool = False
    doubts: list[str] = field(default_factory=list)  # while there is one, they have no total

    @property
    def ids(self) -> list[str]:
        return list(dict.fromkeys(id for entry in self.entries for id in entry.ids))

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(name for entry in self.entries for name in entry.names))

    @property
    def label(self) -> str:
        first = max(self.entries, key=lambda entry: len(entry.ids))
        is_unclear = self.has_shared_name and not first.ids
        return f"{first.label} in {first.title}" if is_unclear else first.label

    @property
    def section(self) -> str:
        """Students change sections, so this is from the last folder whose roster tells it."""
        known = [entry for entry in self.entries if entry.section]
        return max(known, key=lambda entry: entry.place).section if known else ""

    @property
    def lasting_name(self) -> str:
        return self.ids[0] if self.ids else Identity(self.label).key

    def may_be(self, other: "Member") -> bool:
        """Two are different people if Canvas says so, or if one folder has a mark for each."""
        if all(any(id.startswith(f"{CANVAS}:") for id in each.ids) for each in (self, other)):
            return False
        pairs = ((a, b) for a in self.entries for b in other.entries if a.title == b.title)
        return all(fills_gap(one, another) or fills_gap(another, one) for one, another in pairs)


def fills_gap(work: Entry, gap: Entry) -> bool:
    """The roster had nothing from `gap`, and `work` came under a name that it did not know."""
    return not work.ids and not gap.mark.student.has_handed_in


class People:
    """The members of the class, and the queries about them."""

    def __init__(self, entries: list[Entry], answers: Answers) -> None:
        self.members, self.answers = [Member([entry]) for entry in entries], answers
        self.queries: list[Query] = []
        self.join_by(lambda member: member.ids, lambda _: True)
        self.join_by(lambda member: member.names, self.are_one)
        self.join_by(lambda member: list(map(folded, member.names)), self.are_one)
        for group in holders_of(self.members, lambda member: list(map(folded, member.names))):
            for member in group:
                member.has_shared_name = True
        self.ask_about_likenesses(folders=len({entry.title for entry in entries}))

    def join_by(
        self, signs: Callable[[Member], list[str]], are_one: Callable[[list[Member]], bool]
    ) -> None:
        """Make one member of those who share a sign, by union-find."""
        joined: dict[Member, Member] = {}

        def root(member: Member) -> Member:
            while member in joined:
                member = joined[member]
            return member

        for group in holders_of(self.members, signs):
            first, *others = roots = list(dict.fromkeys(map(root, group)))
            if others and are_one(roots):
                for other in others:
                    first.entries += other.entries
                    joined[other] = first
        self.members = [member for member in self.members if member not in joined]

    def are_one(self, namesakes: list[Member]) -> bool:
        with_ids = [member for member in namesakes if member.ids]
        return len(with_ids) < 2 and all(a.may_be(b) for a, b in combinations(namesakes, 2))

    def ask_about_likenesses(self, folders: int) -> None:
        """Each is compared with those before it who are settled, and those with ids come first."""
        order = sorted(self.members, key=lambda member: not member.ids)
        candidates = alike({member: member.names for member in order}, MAX_ALIKE + 2 * folders)
        settled: set[Member] = set()
        self.members = []
        for member in order:
            asked = {
                other: self.query(member, other)
                for other in candidates[member]
                if other in settled and (member.may_be(other) or self.is_confirmed(member, other))
            }
            self.queries += asked.values()
            confirmed = [other for other, query in asked.items() if query.answer]
            if len(confirmed) == 1:
                confirmed[0].entries += member.entries
                continue
            self.members.append(member)
            if confirmed:
                member.doubts.append(CONTRADICTED)
            for other, query in asked.items():
                if query.answer is None:
                    member.doubts.append(f"{query.text} {HOW_TO_ANSWER}")
                    other.doubts.append(MAY_BE.format(member.label, HOW_TO_ANSWER))
            if not member.doubts:
                settled.add(member)

    def is_confirmed(self, member: Member, other: Member) -> bool:
        return bool(self.query(member, other).answer)

    def query(self, member: Member, other: Member) -> Query:
        id = person_query_id(member.label, other.lasting_name)
        return Query(id, member.label, f"Is this {other.label}?", self.answers.get(id))


def holders_of(members: list[Member], signs: Callable[[Member], list[str]]) -> list[list[Member]]:
    """Return each group of two or more that share a sign."""
    holders = defaultdict(list)
    for member in members:
        for sign in dict.fromkeys(signs(member)):
            holders[sign].append(member)
    return [group for group in holders.values() if len(group) > 1]


def entries_in(title: str, marks: ClassMarks) -> Iterator[Entry]:
    """Each member of a group is a person of their own here."""
    for mark in marks.marks:
        who = mark.student.identity
        if not mark.people:
            ids, names = [], [who.name, *mark.student.aliases]
            if who.system == CANVAS:
                ids.append(who.key)
                names.append(who.id)
            yield Entry(title, who.label, ids, names, mark)
        for person in mark.people:
            if marks.roster and marks.by_person.get(person.id, mark) is mark:
                yield entry_of(title, person, marks.roster, mark)


def entry_of(title: str, person: Person, roster: Roster, mark: Mark) -> Entry:
    logins = [each for each in person.logins if roster.by_name[folded(each)] == [person]]
    names = [person.name, *logins]
    if not roster.is_group(mark.student.identity):
        names += [mark.student.identity.name, *mark.student.aliases]
    if roster.system == CANVAS:
        ids, shown_id = [f"{CANVAS}:{person.id}", *logins], person.id
        names.append(person.id)
    else:
        ids, shown_id = logins, logins[0] if logins else ""
    label = Identity(person.name, roster.system, shown_id).label or person.id
    names, is_excused = list(filter(None, names)), roster.is_excused(person)
    return Entry(title, label, ids, names, mark, is_excused, person.section)
