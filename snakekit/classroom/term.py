"""Several marks folders, weighted, as one gradebook and a page of who is falling behind."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from snakekit.classroom.collecting.file_names import CANVAS, Identity
from snakekit.classroom.collecting.people import Person, name_keys
from snakekit.classroom.errors import Refused
from snakekit.classroom.record.rules import ClassMarks, Mark
from snakekit.classroom.record.store import Record
from snakekit.classroom.tables import for_spreadsheet, number_in, spelled
from snakekit.classroom.views.files import write
from snakekit.classroom.views.publishing import publish
from snakekit.visuals.pages import render

TABLE, PAGE = "term.csv", "term.html"
BIG_FALL = 0.25  # of an assignment's points


class Entry(NamedTuple):
    """One person's mark in one folder, with the signs that may find them in the others."""

    label: str
    id: str  # one that lasts the term, if there is one: Moodle's change with each assignment
    names: frozenset[str]
    mark: Mark
    is_excused: bool = False


@dataclass(eq=False)
class TermStudent:
    label: str
    id: str
    shares: dict[str, float | None] = field(default_factory=dict)
    missing: list[str] = field(default_factory=list)
    excused: list[str] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)
    total: float | None = None
    concerns: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


class Term:
    """Each item is FOLDER or FOLDER=WEIGHT, in the order of the term."""

    def __init__(self, items: tuple[str, ...], drop: int, below: float) -> None:
        if drop >= len(items):
            raise Refused(f"--drop {drop} would leave none of the {len(items)} assignments.")
        self.drop, self.weights = drop, dict[str, float]()
        self.students: list[TermStudent] = []
        self.by_sign: dict[str, set[TermStudent]] = defaultdict(set)
        folders = dict(map(folder_and_weight, items))
        if len(folders) < len(items):
            raise Refused("Name each marks folder only once.")
        names = Counter(folder.name for folder in folders)
        for folder, weight in folders.items():
            title = folder.name if names[folder.name] == 1 else "/".join(folder.parts[-2:])
            self.weights[title] = weight
            with Record(folder) as record:
                self.add(title, list(entries(publish(record).marks)))
        self.titles = list(self.weights)
        self.students.sort(key=lambda student: student.label.casefold())
        for student in self.students:
            self.add_up(student)
            student.warnings = list(self.warnings(student, below / 100))

    def add(self, title: str, found: list[Entry]) -> None:
        for entry in found:
            student = self.find(entry, title)
            student.id = student.id or entry.id
            for sign in filter(None, [entry.id, *entry.names]):
                self.by_sign[sign].add(student)
            mark = entry.mark
            if entry.is_excused:
                student.excused.append(title)
            elif mark.total is None and not mark.student.has_handed_in:
                student.missing.append(title)
            total = None if entry.is_excused else mark.total
            student.shares[title] = None if total is None else total / mark.scheme.total
            if mark.concerns and mark.total is not None:
                student.concerns.append(f"The report in {title} has a question about this mark.")

    def find(self, entry: Entry, title: str) -> TermStudent:
        by_name = {each for name in entry.names for each in self.by_sign[name]}
        alike = self.by_sign[entry.id] or {each for each in by_name if not (each.id and entry.id)}
        if len(alike) == 1 and title not in (student := next(iter(alike))).shares:
            return student
        self.students.append(student := TermStudent(entry.label, entry.id))
        for each in [*alike, student] if alike else []:
            each.concerns.append(f"Another student has this name in {title}, so check both rows.")
        return student

    def add_up(self, student: TermStudent) -> None:
        """Missing work counts as 0. Work that waits for a mark leaves the total empty."""
        student.missing = [
            t for t in self.titles if t in student.missing or t not in student.shares
        ]
        student.shares |= dict.fromkeys(student.missing, 0)
        shares = {title: share for title, share in student.shares.items() if share is not None}
        counted = [title for title in self.titles if title not in student.excused]
        if waiting := ", ".join(title for title in counted if title not in shares):
            student.concerns.append(f"There is no total until this is marked: {waiting}.")
        elif counted:
            ordered = sorted(counted, key=lambda title: (shares[title], -self.weights[title]))
            student.dropped = ordered[: min(self.drop, len(ordered) - 1)]
            kept = ordered[len(student.dropped) :]
            weight = sum(self.weights[title] for title in kept)
            student.total = sum(shares[title] * self.weights[title] for title in kept) / weight

    def warnings(self, student: TermStudent, below: float) -> Iterator[str]:
        if student.total is not None and round(student.total, 4) < below:
            yield f"The total is below {below:.0%}."
        *earlier, last = (student.shares[title] for title in self.titles)
        marked = [share for share in earlier if share is not None]
        if self.titles[-1] in student.missing:
            yield "The latest assignment is missing."
        elif len(student.missing) > 1:
            yield "More than one assignment is missing."
        elif marked and last is not None and mean(marked) - last >= BIG_FALL:
            yield "The latest mark is far below the earlier ones."

    def by_concern(self) -> dict[str, list[TermStudent]]:
        found = defaultdict(list)
        for student in self.students:
            for concern in dict.fromkeys(student.concerns):
                found[concern].append(student)
        return found

    def missing_from(self, title: str) -> int:
        return sum(title in student.missing for student in self.students)

    def mean_of(self, title: str) -> float | None:
        shares = (each.shares[title] for each in self.students if title not in each.missing)
        marked = [share for share in shares if share is not None]
        return mean(marked) if marked else None

    def write(self, out: Path) -> list[TermStudent]:
        """Write both files, and return who is falling behind."""
        behind = sorted((s for s in self.students if s.warnings), key=lambda s: s.total or 0)
        header = ["student", *self.titles, "total", "dropped", "missing", "excused", "note"]
        try:
            out.mkdir(parents=True, exist_ok=True)
            write(out / TABLE, for_spreadsheet([header, *map(self.row, self.students)]))
            page = render("classroom/term.html", term=self, behind=behind, spelled=spelled)
            write(out / PAGE, page)
        except OSError as error:
            raise Refused(f"Cannot write to {out}: {error}.") from error
        return behind

    def row(self, student: TermStudent) -> list[str]:
        shares = [*(student.shares[title] for title in self.titles), student.total]
        percents = [spelled(share and 100 * share) for share in shares]
        lists = map("; ".join, [student.dropped, student.missing, student.excused])
        return [student.label, *percents, *lists, " ".join(student.concerns + student.warnings)]


def folder_and_weight(item: str) -> tuple[Path, float]:
    folder, has_weight, text = item.rpartition("=")
    if not has_weight or Path(item).is_dir():
        return Path(item).resolve(), 1
    weight = number_in(text.removesuffix("%"))
    if weight is None or weight <= 0:
        raise Refused(f"{item}: the weight must be a number above 0.")
    return Path(folder).resolve(), weight


def entries(marks: ClassMarks) -> Iterator[Entry]:
    """Each member of a group is a person of their own here."""
    for mark in marks.marks:
        people = [person for person in mark.people if marks.by_person.get(person.id) is mark]
        for person in people:
            assert marks.roster
            is_excused = marks.roster.is_excused(person.line)
            yield entry_of(person, marks.roster.system, mark)._replace(is_excused=is_excused)
        if not people:
            who = mark.student.identity
            yield entry_of(Person(0, who.id, who.name, []), who.system, mark)


def entry_of(person: Person, system: str, mark: Mark) -> Entry:
    users = [login.split("@")[0] for login in person.logins]
    lasting = person.id if system == CANVAS else "".join(person.logins[:1])
    label = Identity(person.name, system, lasting).label or person.id
    return Entry(label, lasting, name_keys(person.name, *users, lasting), mark)
