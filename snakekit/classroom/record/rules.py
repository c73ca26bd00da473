"""The rules that lead from the record to one student's mark. Every view shows what these give."""

from collections.abc import Iterator

from snakekit.classroom.collecting.people import Person
from snakekit.classroom.record.entries import (
    ADJUSTMENTS,
    BONUS,
    DAYS_LATE,
    EXTENSION,
    PENALTY,
    TOTAL,
    Correction,
    Finding,
    Scheme,
    Student,
    Work,
    digest,
)
from snakekit.classroom.record.lateness import Deadline
from snakekit.classroom.tables import spelled
from snakekit.language import recorded

LAPSED = "The correction to `{}` has lapsed, because the answer changed."
DAYS_LAPSED = "The `days late` line has lapsed, because it was about other files."
TOTAL_TO_REVIEW = "The total was set by hand, and the marks under it have changed since."
TOO_HIGH = "The correction to `{}` is above its points. Make the extra a `bonus` line."
UNFINISHED = recorded("Grading stopped before this work was marked. Grade it again.")


class Mark:
    """What one student earns with one of their works."""

    def __init__(
        self,
        scheme: Scheme,
        student: Student,
        work: Work | None,
        latest: dict[str, Correction],
        people: list[Person],
    ) -> None:
        self.scheme, self.student, self.work, self.people = scheme, student, work, people
        self.problem = problem_of(student, work)
        self.findings = current_findings(scheme, work)
        self.maxima = scheme.maxima | {TOTAL: scheme.total}
        self.versions = self.all_versions()
        self.last_number = max((each.number for each in latest.values()), default=0)
        self.latest = latest
        made = {about: each for about, each in latest.items() if not each.is_empty}
        self.lapsed = {about: each for about, each in made.items() if self.has_lapsed(each)}
        self.corrections = {about: made[about] for about in made if about not in self.lapsed}
        self.points = {name: self.points_for(name) for name in scheme.parts}
        deadline = Deadline(scheme, people, self.adjustment(EXTENSION))
        self.lateness = deadline.lateness(
            work.delivery if work else None, self.adjustment(DAYS_LATE)
        )
        self.bonus, self.penalty = self.adjustment(BONUS) or 0, self.adjustment(PENALTY) or 0
        self.adjusted_by = round(self.bonus - self.penalty - self.lateness.penalty, 2)
        self.total = self.added_up()
        self.concerns = list(dict.fromkeys(self.what_needs_a_person()))
        self.is_excused = self.is_unmatched = False  # as the roster has it

    def all_versions(self) -> dict[str, str]:
        """Return for each thing that can be corrected a text that changes when that thing does."""
        parts = {name: self.version_of(name) for name in self.scheme.parts}
        credits = [finding.credit for finding in self.findings.values()]
        total = digest(parts, credits, self.scheme.maxima)
        return parts | {TOTAL: total, DAYS_LATE: self.work.id if self.work else ""}

    def version_of(self, name: str) -> str:
        if self.work is None:
            return ""
        finding = self.work.findings.get(name)
        return finding.version if finding else self.work.delivery.digest

    def has_lapsed(self, made: Correction) -> bool:
        """A mark is about one answer, and `days late` about one delivery."""
        if made.about == DAYS_LATE and not made.version:  # written before any work had come
            return self.work is not None and self.work is not self.student.works[0]
        can_lapse = made.about == DAYS_LATE or made.about in self.scheme.parts
        return can_lapse and made.version != self.versions[made.about]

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
    def language(self) -> str:
        """The one that the student reads their feedback in."""
        return (self.work and self.work.language) or self.scheme.language

    @property
    def sections(self) -> list[str]:
        """Those of the student, or of the members of a group."""
        return list(dict.fromkeys(person.section for person in self.people if person.section))

    @property
    def corrected(self) -> list[str]:
        """What a person has given a mark to, apart from the written answers."""
        exercises = [name for name, part in self.scheme.parts.items() if not part.question]
        return [name for name in [*exercises, TOTAL] if self.given(name) is not None]

    @property
    def is_missing(self) -> bool:
        return not (self.student.has_handed_in or self.is_excused) and self.total is None

    def waits_for(self, name: str) -> bool:
        """Return whether somebody has yet to give this part a mark."""
        if self.work is None or self.given(TOTAL) is not None:
            return False
        return self.points[name] is None or name in self.lapsed

    @property
    def awaited(self) -> list[str]:
        """The written answers that wait for a mark."""
        written = (name for name, part in self.scheme.parts.items() if part.question)
        return list(filter(self.waits_for, written))

    @property
    def total_needs_review(self) -> bool:
        if self.given(TOTAL) is None:
            return False
        made = self.corrections[TOTAL]
        under = (self.latest.get(about) for about in [*self.points, *ADJUSTMENTS])
        is_overtaken = any(each and each.number > made.number for each in under)
        return is_overtaken or made.version != self.versions[TOTAL]

    def what_needs_a_person(self) -> Iterator[str]:
        for about in self.lapsed:
            yield DAYS_LAPSED if about == DAYS_LATE else LAPSED.format(about)
        yield from (TOO_HIGH.format(name) for name in self.corrected if (self.given(name) or 0) > 1)
        if self.total_needs_review:
            yield TOTAL_TO_REVIEW
        if self.given(TOTAL) is None:  # a total set by hand settles all of these
            yield from self.doubts_about_the_work()

    def doubts_about_the_work(self) -> Iterator[str]:
        if self.total is None and self.problem:
            yield self.problem
        elif self.work and self.work.findings and len(self.findings) < len(self.points):
            yield UNFINISHED
        if self.work and not self.corrected:
            yield from self.work.doubts
        for name, finding in self.findings.items():
            if finding.doubt and self.given(name) is None:
                yield finding.doubt
        if self.lateness.doubt:
            yield self.lateness.doubt

    def falls_from(self, earlier: "Mark") -> Iterator[str]:
        """Yield words for each mark that was higher with the earlier work."""
        if self.problem and earlier.findings:
            yield "away every mark, as it could not be marked"
        for name, points in self.points.items():
            before = earlier.points[name]
            if points is not None and before and points < before and self.given(name) is None:
                yield f"`{name}` from {spelled(before)} to {spelled(points)}"
        is_later = self.lateness.penalty > earlier.lateness.penalty
        if is_later and self.total is not None and self.total < (earlier.total or 0):
            yield f"the total from {spelled(earlier.total)} to {spelled(self.total)}, being later"


def problem_of(student: Student, work: Work | None) -> str:
    if work:
        return work.problem
    return UNFINISHED if student.is_unread else ""


def current_findings(scheme: Scheme, work: Work | None) -> dict[str, Finding]:
    """Leave out any that were made before their exercise last changed."""
    found = work.findings if work else {}
    return {
        name: found[name]
        for name, part in scheme.parts.items()
        if name in found and found[name].fingerprint == part.fingerprint
    }
