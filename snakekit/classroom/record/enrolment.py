"""Tell which student of the record a submission, a person on the roster or a typed name is."""

import re
from collections import defaultdict
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import PurePosixPath

from snakekit.classroom.collecting.file_names import Identity
from snakekit.classroom.collecting.people import Roster, name_keys
from snakekit.classroom.collecting.submissions import Submission
from snakekit.classroom.errors import Refused
from snakekit.classroom.record.entries import Student
from snakekit.classroom.record.rules import UNFINISHED
from snakekit.classroom.tables import ROUNDED_ID, folded


class Register:
    """The students, under every sign by which another file of theirs would be known."""

    def __init__(self, students: dict[str, Student], roster: Roster | None) -> None:
        self.students, self.roster = students, roster
        self.by_sign: dict[str, set[str]] = defaultdict(set)
        for student in students.values():
            self.index(student)

    def index(self, student: Student) -> None:
        who = student.identity
        loose = name_keys(who.name, who.id, who.label) if who.system else name_keys(who.name)
        kind = "system" if who.system else "plain"
        own = [who.key] if student.has_handed_in else []  # a group may have a person's number
        for sign in [*own, self.person_sign(who), *(f"{kind} {key}" for key in loose)]:
            self.by_sign[sign].add(student.key)

    def person_sign(self, who: Identity) -> str:
        people = self.roster.people_of(who) if self.roster and not self.roster.is_group(who) else []
        return f"person {people[0].id}" if people else f"nobody {who.key}"

    def find(self, who: Identity) -> Student | None:
        """A plain name, as on an emailed file, goes with a system's name if only one fits."""
        other_kind = "plain" if who.system else "system"
        loose = [f"{other_kind} {key}" for key in name_keys(who.name, who.id)]
        for signs in [who.key], [self.person_sign(who)], loose:
            found = [self.students[key] for sign in signs for key in self.by_sign.get(sign, ())]
            if signs is loose and who.system:  # somebody else of that name may have taken the row
                found = [student for student in found if not student.identity.system]
            if len({student.key for student in found}) == 1:
                return found[0]
        return None

    def admit(self, who: Identity) -> Student:
        student = self.find(who) or self.add(who)
        old = student.identity
        if who.system or not student.has_handed_in:
            student.identity = who
        if not student.has_handed_in:
            student.problem = UNFINISHED  # until their files have been read
        student.aliases = sorted({*student.aliases, old.label, who.label} - {student.label})
        self.index(student)
        return student

    def enrol(self, submissions: list[Submission]) -> dict[str, list[Submission]]:
        """Return the submissions of each student's key, with the system's own first."""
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
                    self.add(Identity(person.name, roster.system, person.id))

    def add(self, who: Identity) -> Student:
        key = who.key
        while key in self.students:
            key += "+"
        return self.students.setdefault(key, Student(key, who))


class Names:
    """Finds the student whom an instructor means. An exact name means only itself."""

    def __init__(self, students: Iterable[Student]) -> None:
        self.exact: dict[str, list[Student]] = defaultdict(list)
        self.loose: dict[str, list[Student]] = defaultdict(list)
        self.in_any_order: dict[str, list[Student]] = defaultdict(list)
        for student in students:
            who = student.identity
            self.exact[who.label].append(student)
            names = (who.label, who.name, who.id, PurePosixPath(who.original).stem)
            for key in {plain(name) for name in (*names, *student.aliases) if name}:
                self.loose[key].append(student)
            for key in name_keys(who.name):
                self.in_any_order[key].append(student)

    def matching(self, text: str) -> list[Student]:
        with_id = re.fullmatch(r".*\((\w+)\)", text)
        by_id = self.loose.get(plain(with_id[1]), []) if with_id else []
        return self.exact.get(text) or self.loose.get(plain(text)) or by_id

    def meant_by(self, text: str) -> list[Student]:
        """A person may also type "Jane Doe" for Canvas's doejane."""
        alike = {s.key: s for key in name_keys(text) for s in self.in_any_order.get(key, [])}
        return self.matching(text) or list(alike.values())

    def find(self, text: str, where: str) -> Student:
        found = self.meant_by(text)
        if len(found) == 1:
            return found[0]
        if ROUNDED_ID.fullmatch(text):
            raise Refused(
                f"{where}: a spreadsheet has rounded an id to {text}. Type it after an apostrophe."
            )
        labels = " or ".join(sorted(student.label for student in found))
        if found:
            raise Refused(f"{where}: {text!r} could be {labels}. Use a name from the gradebook.")
        close = get_close_matches(plain(text), self.loose, n=1)
        guess = f" Did you mean {self.loose[close[0]][0].label}?" if close else ""
        raise Refused(f"{where}: {text!r} is not in the gradebook.{guess}")


def plain(name: str) -> str:
    """Spreadsheets drop the zeros at the start of a student number."""
    return folded(name).lstrip("0") if name.isdigit() else folded(name)
