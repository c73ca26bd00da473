"""The rules that lead from the record to a mark. Every view shows what these give."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from snakekit.classroom.collecting.people import Person, Roster
from snakekit.classroom.collecting.rosters import read_roster
from snakekit.classroom.record.entries import (
    ADJUSTMENTS,
    BONUS,
    DAYS_LATE,
    EXTENSION,
    PENALTY,
    TOTAL,
    Correction,
    RosterFile,
    Scheme,
    Student,
    digest,
)
from snakekit.classroom.record.lateness import lateness
from snakekit.classroom.record.store import Record
from snakekit.classroom.tables import folded

LAPSED = "The correction to `{}` has lapsed, because the answer changed."
TOTAL_TO_REVIEW = "The total was set by hand, and the marks under it have changed since."
TOO_HIGH = "The correction to `{}` is above its points. Make the extra a `bonus` line."
UNFINISHED = "Grading stopped before this work was marked. Grade it again."
UNMATCHED = "This name matches nobody on the roster."
CLAIMED_TWICE = "Another row also stands for {}, so the import leaves their mark as it was."
LOOKS_ALIKE = "Another row has almost this name. If it is one person, remove a row with --forget."
COPY_ENDING = re.compile(r"( ?\(\d\d?\)|[ -]+copy ?\d*)$")  # as a browser or a file manager adds


class Mark:
    """One student's marks."""

    def __init__(
        self, scheme: Scheme, student: Student, latest: dict[str, Correction], people: list[Person]
    ) -> None:
        self.scheme, self.student, self.people = scheme, student, people
        self.findings = {
            name: finding
            for name, part in scheme.parts.items()
            if (finding := student.findings.get(name)) and finding.fingerprint == part.fingerprint
        }
        self.maxima = scheme.maxima | {TOTAL: scheme.total}
        self.versions = {name: self.version_of(name) for name in scheme.parts}
        credits = [finding.credit for finding in self.findings.values()]
        self.versions[TOTAL] = digest(self.versions, credits, scheme.maxima)
        self.last_number = max((each.number for each in latest.values()), default=0)
        self.latest = latest
        made = {about: each for about, each in latest.items() if not each.is_empty}
        self.lapsed = {
            name: each
            for name, each in made.items()
            if name in scheme.parts and each.version != self.versions[name]
        }
        self.corrections = {about: made[about] for about in made if about not in self.lapsed}
        self.points = {name: self.points_for(name) for name in scheme.parts}
        extension, days = self.adjustment(EXTENSION), self.adjustment(DAYS_LATE)
        self.lateness = lateness(scheme, student.delivery, people, extension, days)
        self.bonus, self.penalty = self.adjustment(BONUS) or 0, self.adjustment(PENALTY) or 0
        self.adjusted_by = round(self.bonus - self.penalty - self.lateness.penalty, 2)
        self.total = self.added_up()
        self.concerns = list(dict.fromkeys(self.what_needs_a_person()))

    def version_of(self, name: str) -> str:
        if finding := self.student.findings.get(name):
            return finding.version
        return self.student.delivery.digest if self.student.delivery else ""

    def given(self, about: str) -> float | None:
        return self.corrections[about].amount if about in self.corrections else None

    def adjustment(self, kind: str) -> float | None:
        return None if kind in self.scheme.parts else self.given(kind)

    def points_for(self, name: str) -> float | None:
        share = self.given(name)
        if share is None and name in self.findings:
            share = self.findings[name].credit
        return None if share is None else round(share * self.scheme.parts[name].points, 2)

    def added_up(self) -> float | None:
        """A total set by hand is final. Otherwise there is none until every part has a mark."""
        if (share := self.given(TOTAL)) is not None:
            return round(share * self.scheme.total, 2)
        marked = [points for points in self.points.values() if points is not None]
        if len(marked) < len(self.points):
            return None
        return max(round(sum(marked) + self.adjusted_by, 2), 0)

    @property
    def corrected(self) -> list[str]:
        """What a person has given a mark to, apart from the written answers."""
        exercises = [name for name, part in self.scheme.parts.items() if not part.question]
        return [name for name in [*exercises, TOTAL] if self.given(name) is not None]

    @property
    def awaited(self) -> list[str]:
        """The written answers that nobody has marked."""
        written = (name for name in self.findings if self.scheme.parts[name].question)
        return [name for name in written if self.points[name] is None]

    @property
    def total_needs_review(self) -> bool:
        if self.given(TOTAL) is None:
            return False
        made = self.corrections[TOTAL]
        under = (self.latest.get(about) for about in [*self.points, *ADJUSTMENTS])
        is_overtaken = any(each and each.number > made.number for each in under)
        return is_overtaken or made.version != self.versions[TOTAL]

    def what_needs_a_person(self) -> Iterator[str]:
        yield from map(LAPSED.format, self.lapsed)
        yield from (TOO_HIGH.format(name) for name in self.corrected if (self.given(name) or 0) > 1)
        if self.total_needs_review:
            yield TOTAL_TO_REVIEW
        if self.given(TOTAL) is not None:
            return
        if self.total is None and self.student.problem:
            yield self.student.problem
        elif self.student.findings and len(self.findings) < len(self.points):
            yield UNFINISHED
        if not self.corrected:
            yield from self.student.doubts
        for name, finding in self.findings.items():
            if finding.doubt and self.given(name) is None:
                yield finding.doubt
        if self.lateness.doubt:
            yield self.lateness.doubt


class ClassMarks:
    """Everyone's marks, in the order of their names."""

    def __init__(self, record: Record) -> None:
        self.scheme, self.roster = record.scheme, stored_roster(record)
        latest = record.corrections()
        self.by_key = {
            key: Mark(self.scheme, student, latest[key], self.people_of(student))
            for key, student in record.students().items()
        }
        self.marks = sorted(self.by_key.values(), key=lambda mark: mark.student.label.casefold())
        self.by_person = self.settle_people()
        self.list_lookalikes()

    def people_of(self, student: Student) -> list[Person]:
        return self.roster.people_of(student.identity) if self.roster else []

    def list_lookalikes(self) -> None:
        """Where only files name the students, al.ipynb and Al (1).ipynb make two rows."""
        by_name = defaultdict(list)
        for mark in self.marks:
            if not mark.student.identity.system and not mark.people:
                by_name[COPY_ENDING.sub("", folded(mark.student.label))].append(mark)
        for alike in by_name.values():
            for mark in alike:
                if len(alike) > 1 and not mark.corrected:
                    mark.concerns.append(LOOKS_ALIKE)

    def settle_people(self) -> dict[str, Mark]:
        """Return the mark that counts for each id on the roster, and list what is unclear."""
        claims = defaultdict(list)
        for mark in self.marks:
            if self.roster and not mark.people:
                mark.concerns.append(UNMATCHED)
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
    scheme = record.scheme
    return read_roster(Path(file.name), file.content, file.column, scheme.title, scheme.total)
