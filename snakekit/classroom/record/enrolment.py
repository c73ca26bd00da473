"""Tell which student of the record a submission, a person on the roster or a typed name is."""

import re
from collections import defaultdict
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import PurePosixPath

from snakekit.classroom.collecting.file_names import Identity
from snakekit.classroom.collecting.likeness import likenesses
from snakekit.classroom.collecting.people import Roster
from snakekit.classroom.collecting.submissions import Submission
from snakekit.classroom.errors import Refused
from snakekit.classroom.record.entries import Student
from snakekit.classroom.tables import ROUNDED_ID, folded


class Register:
    """The students, under each id and name by which another file of theirs would be known."""

    def __init__(self, students: dict[str, Student], roster: Roster | None) -> None:
        self.students, self.roster = students, roster
        self.by_sign: dict[str, set[str]] = defaultdict(set)
        self.holders: dict[str, set[str]] = defaultdict(set)  # of each name that a system gave
        for student in students.values():
            self.index(student)

    def index(self, student: Student) -> None:
        who = student.identity
        kind = "system" if who.system else "plain"
        signs = [self.person_sign(who), *(f"{kind} {folded(name)}" for name in who.names)]
        if student.has_handed_in:  # an absent person may have the number of a group
            signs.append(who.key)
        for sign in signs:
            self.by_sign[sign].add(student.key)
        self.note_holder(who)

    def note_holder(self, who: Identity) -> None:
        if who.system:
            self.holders[folded(who.name)].add(who.key)

    def person_sign(self, who: Identity) -> str:
        people = self.roster.people_of(who) if self.roster and not self.roster.is_group(who) else []
        return f"person {people[0].id}" if people else f"nobody {who.key}"

    def find(self, who: Identity) -> Student | None:
        for sign in who.key, self.person_sign(who):
            if len(keys := self.by_sign.get(sign, set())) == 1:
                return self.students[min(keys)]
        return self.namesake(who)

    def namesake(self, who: Identity) -> Student | None:
        """A plain name, as on an emailed file, goes with the very same name from a system."""
        other_kind = "plain" if who.system else "system"
        names = [folded(name) for name in who.names if not self.is_shared(name)]
        keys = {key for name in names for key in self.by_sign.get(f"{other_kind} {name}", ())}
        if who.system:  # somebody else of that name may have taken the row
            keys = {key for key in keys if not self.students[key].identity.system}
        return self.students[min(keys)] if len(keys) == 1 else None

    def is_shared(self, name: str) -> bool:
        """Canvas's `linan` may be Li Nan or Lin An, so the roster is searched for likenesses."""
        is_a_label = re.search(r"\(\w+\)$", name) is not None
        on_roster = self.roster.count_alike(name) if self.roster and not is_a_label else 0
        return len(self.holders[folded(name)]) > 1 or on_roster > 1

    def admit(self, who: Identity) -> Student:
        student = self.find(who) or self.add(who)
        old = student.identity
        if who.system or not student.has_handed_in:
            student.identity = who
        student.is_unread = not student.works
        student.aliases = sorted({*student.aliases, old.label, who.label} - {student.label})
        self.index(student)
        return student

    def enrol(self, submissions: list[Submission]) -> dict[str, list[Submission]]:
        """Return the submissions of each student's key, with the system's own first."""
        for each in submissions:
            self.note_holder(each.owner)
        handed_in = defaultdict(list)
        for each in sorted(submissions, key=lambda each: not each.owner.system):
            known = self.find(each.owner)
            student = known if known and known.key in handed_in else self.admit(each.owner)
            handed_in[student.key].append(each)
        return handed_in

    def ids_of(self, students: Iterable[Student]) -> set[str]:
        roster = self.roster
        return {p.id for s in students for p in roster.people_of(s.identity)} if roster else set()

    def needless(self) -> list[str]:
        """Return the empty rows of those who have left the roster, or whose group has handed in."""
        students = self.students.values()
        present = self.ids_of(student for student in students if student.has_handed_in)
        return [s.key for s in students if not s.has_handed_in and self.ids_of([s]) <= present]

    def add_absent(self) -> None:
        """Give a row to each person on the roster who has none."""
        if roster := self.roster:
            present = self.ids_of(self.students.values())
            for person in roster.people:
                if person.id not in present:
                    self.add(roster.identity_of(person))

    def add(self, who: Identity) -> Student:
        key = who.key
        while key in self.students:
            key += "+"
        return self.students.setdefault(key, Student(key, who))


class Names:
    """Finds the student whom an instructor means, by an id or by a name that they really have."""

    def __init__(self, students: Iterable[Student], roster: Roster | None = None) -> None:
        self.exact: dict[str, list[Student]] = defaultdict(list)
        self.by_name: dict[str, list[Student]] = defaultdict(list)
        self.by_id: dict[str, list[Student]] = defaultdict(list)
        for student in students:
            who = student.identity
            self.exact[who.label].append(student)
            names = [*who.names, who.id, PurePosixPath(who.original).stem, *student.aliases]
            if roster and not roster.is_group(who):
                names += [name for each in roster.people_of(who) for name in roster.names_of(each)]
            for key in {plain(name) for name in names if name}:
                self.by_name[key].append(student)
            self.by_id[who.id].append(student)

    def matching(self, text: str) -> list[Student]:
        with_id = re.fullmatch(r".*\((\w+)\)", text)
        by_id = self.by_id.get(with_id[1], []) if with_id else []
        return self.exact.get(text) or self.by_name.get(plain(text)) or by_id

    def resembling(self, text: str) -> list[Student]:
        names = [name for name in self.by_name if likenesses(name) & likenesses(text)]
        names = names or get_close_matches(plain(text), self.by_name, n=1)
        return [student for name in names for student in self.by_name[name]]

    def find(self, text: str, where: str) -> Student:
        found = self.matching(text)
        if len(found) == 1:
            return found[0]
        if ROUNDED_ID.fullmatch(text):
            raise Refused(
                f"{where}: a spreadsheet has rounded an id to {text}. Type it after an apostrophe."
            )
        labels = " or ".join(sorted(student.label for student in found))
        if found:
            raise Refused(f"{where}: {text!r} could be {labels}. Use a name from the gradebook.")
        close = " or ".join(sorted({student.label for student in self.resembling(text)}))
        guess = f" Did you mean {close}?" if close else ""
        raise Refused(f"{where}: {text!r} is not in the gradebook.{guess}")


def plain(name: str) -> str:
    """Spreadsheets drop the zeros at the start of a student number."""
    return folded(name).lstrip("0") if name.isdigit() else folded(name)
