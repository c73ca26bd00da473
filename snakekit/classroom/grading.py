"""One run of `grade`: enter the submissions in the record, and mark what is new.

Other runs may be changing the record meanwhile. So each result goes into the student's row as it
then stands, and changes only the work that it is about.
"""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from snakekit.classroom.handing_out.assignment import load, path_from
from snakekit.classroom.intake import Intake, Options, ToMark
from snakekit.classroom.marking import probe
from snakekit.classroom.marking.marker import Earlier, Marked, parts_of
from snakekit.classroom.marking.workers import Done, Job, Setting, mark_all
from snakekit.classroom.record import upgrading
from snakekit.classroom.record.belonging import require_same_assignment
from snakekit.classroom.record.class_marks import ClassMarks
from snakekit.classroom.record.deliveries import STILL_MARKED, is_stray
from snakekit.classroom.record.enrolment import Names
from snakekit.classroom.record.entries import Scheme, Student, Work, digest
from snakekit.classroom.record.replacing import counted_work
from snakekit.classroom.record.sheets import read_sheets
from snakekit.classroom.record.store import Record
from snakekit.classroom.views.publishing import take_edits
from snakekit.classroom.views.summary import MARKED_OTHERWISE
from snakekit.language.catalog import ENGLISH


class Grading:
    """Making it checks every input, so that a refusal comes first and changes nothing."""

    def __init__(self, record: Record, options: Options) -> None:
        self.record, self.options = record, options
        self.assignment = load(options.assignment)
        with record.changing():
            self.scheme = self.new_scheme()
            require_same_assignment(record, self.scheme)
            record.set("scheme", self.scheme)
            fingerprints = {name: part.fingerprint for name, part in self.scheme.parts.items()}
            self.rules = digest(fingerprints, self.scheme.handed_out)
            if self.scheme.language != ENGLISH:
                self.rules = digest(self.rules, self.scheme.language)
            intake = Intake(record, options, self.assignment.secret)
            self.news = intake.news
            self.to_mark = self.out_of_date(intake.students) | intake.arrivals
            if self.to_mark or record.own_changes():
                self.check_before_the_wait(intake.students)

    def new_scheme(self) -> Scheme:
        """Students may hold any wording that was ever handed out, so none is forgotten."""
        assignment, old = self.assignment, self.record.setting("scheme", Scheme)
        handed_out = set(assignment.handed_out())
        if old:
            handed_out.update(old.handed_out, (part.question for part in old.parts.values()))
        return Scheme(
            assignment.title,
            path_from(self.options.out, assignment.folder),
            parts_of(assignment),
            assignment.due,
            assignment.late,
            sorted(handed_out - {""}),
            language=assignment.language,
        )

    def out_of_date(self, students: dict[str, Student]) -> dict[str, ToMark]:
        """Replaced work is kept up to date too, as the instructor may go back to it."""
        return {
            work.id: ToMark(key, work, [], work)
            for key, student in students.items()
            for work in student.works
            if self.options.again or work.marked_by != self.rules
        }

    def check_before_the_wait(self, students: dict[str, Student]) -> None:
        folder = self.record.folder
        if upgrading.is_old(folder):
            upgrading.require_whole_class(folder, Names(students.values()))
        with self.record.trying():
            take_edits(self.record, ClassMarks(self.record), read_sheets(folder))
        if self.to_mark and self.assignment.tasks and not self.options.weak_sandbox:
            probe.require()

    def mark(self, on_marked: Callable[[int], None]) -> None:
        """Work enters the record as it is marked, so a run that is stopped can go on."""
        options = self.options
        setting = Setting(
            self.assignment.folder,
            options.submissions or options.out,
            not options.weak_sandbox,
            self.scheme.handed_out,
            has_own_exercises=any(task.file for task in self.assignment.tasks),
        )
        for some in mark_all(self.jobs(), len(self.to_mark), setting, options.jobs):
            with self.record.changing():
                for done in some:
                    self.enter(done)
            on_marked(len(some))

    def jobs(self) -> Iterator[Job]:
        for id, each in self.to_mark.items():
            earlier = Earlier()
            if each.earlier:
                marked = Marked(each.earlier.findings, self.record.feedback(each.earlier))
                earlier = Earlier(marked, each.earlier.id == id, must_run=self.options.again)
            documents = [] if each.files else self.record.documents(each.work)
            yield Job(id, each.files, documents, earlier)

    def enter(self, done: Done) -> None:
        job, marked = self.to_mark[done.id], done.marked
        if (student := self.record.student(job.student)) is None:
            return  # another run has forgotten them
        stored = next((work for work in student.works if work.id == done.id), None)
        work = replace(
            job.work if job.files or not stored else stored,
            findings=marked.findings,
            marked_by=self.rules,
            problem=marked.problem,
            doubts=marked.doubts,
            language=marked.language,
        )
        if stored and credits_of(stored) != credits_of(work):
            self.news[MARKED_OTHERWISE].append(student.label)
        counted = None if stored else counted_work(student, self.record.answers())
        if counted and is_stray(work, counted):
            student.set_aside.append(work.delivery.digest)
            counted.doubts.append(STILL_MARKED.format(marked.problem))
        else:
            others = [each for each in student.works if each is not stored]
            student.works = sorted([*others, work], key=lambda each: each.number)
            self.record.save_work(work.id, marked.feedback, done.documents)
        student.is_unread = False
        self.record.save(student)


def credits_of(work: Work) -> dict[str, float | None]:
    return {name: finding.credit for name, finding in work.findings.items()}
