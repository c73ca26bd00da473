"""One run of `grade`: enter the submissions in the record, mark what is new, and publish."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from snakekit.classroom.collecting.file_names import Identity
from snakekit.classroom.collecting.inbox import File, Inbox
from snakekit.classroom.collecting.people import Roster
from snakekit.classroom.collecting.submissions import collect
from snakekit.classroom.errors import Refused
from snakekit.classroom.handing_out.assignment import load, path_from
from snakekit.classroom.marking import probe
from snakekit.classroom.marking.marker import Marked, parts_of
from snakekit.classroom.marking.workers import Done, Job, Setting, mark_all
from snakekit.classroom.record import upgrading
from snakekit.classroom.record.belonging import require_same_assignment
from snakekit.classroom.record.deliveries import (
    STILL_MARKED,
    delivery_of,
    files_of,
    is_earlier,
    is_stray,
    lost_answers,
    set_aside,
)
from snakekit.classroom.record.enrolment import Names, Register
from snakekit.classroom.record.entries import (
    Correction,
    Delivery,
    RosterFile,
    Scheme,
    digest,
    storable,
)
from snakekit.classroom.record.rules import ClassMarks, stored_roster
from snakekit.classroom.record.sheets import read_sheets
from snakekit.classroom.record.store import Record
from snakekit.classroom.tables import read_bytes
from snakekit.classroom.tournament.nicknames import give_nicknames
from snakekit.classroom.views.publishing import take_edits
from snakekit.classroom.views.summary import ADDED, FORGOTTEN, GUESSED, KEPT, UPDATED


class Options(NamedTuple):
    """What `grade` was given."""

    assignment: Path
    submissions: Path | None
    out: Path
    roster: Path | None = None
    column: str | None = None
    student: str | None = None
    forget: tuple[str, ...] = ()
    again: bool = False
    zip_names: str | None = None
    jobs: int | None = None
    weak_sandbox: bool = False


class Grading:
    """Making it checks every input, so that a refusal comes first and changes nothing."""

    def __init__(self, record: Record, options: Options) -> None:
        self.record, self.options = record, options
        self.assignment = assignment = load(options.assignment)
        folder = path_from(options.out, assignment.folder)
        parts = parts_of(assignment)
        self.scheme = Scheme(assignment.title, folder, parts, assignment.due, assignment.late)
        self.rules = digest({name: part.fingerprint for name, part in self.scheme.parts.items()})
        self.arrivals: dict[str, tuple[Delivery, list[File]]] = {}
        self.news: dict[str, list[str]] = defaultdict(list)
        with record.changing():
            require_same_assignment(record, self.scheme)
            record.set("scheme", self.scheme)
            if roster := options.roster:
                record.set("roster", RosterFile(str(roster), read_bytes(roster), options.column))
            elif options.column:
                raise Refused("--column is a column of the roster, so give --roster too.")
            self.students = record.students()
            self.enrol(stored_roster(record))
            self.to_mark = [
                key
                for key, student in self.students.items()
                if key in self.arrivals
                or (student.delivery and (options.again or student.marked_by != self.rules))
            ]
            if self.to_mark or record.own_changes():
                self.check_before_the_wait()

    def enrol(self, roster: Roster | None) -> None:
        before = {key: digest(student) for key, student in self.students.items()}
        for name in self.options.forget:
            self.forget(Names(self.students.values()).find(name, "--forget").key)
        register = Register(self.students, roster)
        if self.options.submissions:
            with closing(Inbox(self.options.submissions, self.options.zip_names)) as inbox:
                self.receive(inbox, register)
        if not self.students:
            raise Refused(f"{self.options.out} has no students yet. Name the submissions.")
        corrections = self.record.corrections()
        for key in register.needless():
            if all(each.is_empty for each in corrections[key].values()):
                del self.students[key]
                self.record.forget(key)
        register.add_absent()
        if self.assignment.secret:
            give_nicknames(self.students.values(), self.assignment.secret)
        for key, student in self.students.items():
            if digest(student) != before.get(key):
                self.record.save(student)

    def receive(self, inbox: Inbox, register: Register) -> None:
        options, is_first_run = self.options, not self.students
        if options.out.resolve().is_relative_to(inbox.path.resolve()):
            raise Refused(
                f"{options.out} would be taken for a student's folder. "
                f"Put --out outside {inbox.path}."
            )
        known = [student.identity for student in self.students.values()]
        if roster := register.roster:
            known += [Identity(person.name, roster.system, person.id) for person in roster.people]
        source = storable(path_from(options.out, inbox.path))
        for key, submissions in register.enrol(collect(inbox, known, self.named_owner())).items():
            student, new = self.students[key], delivery_of(submissions, inbox, source)
            is_new = not student.delivery or new.digest != student.delivery.digest
            if is_new and is_earlier(new, student) and not options.again:
                self.news[KEPT].append(student.label)
            elif is_new or options.again:
                self.arrivals[key] = new, files_of(submissions)
                if is_new and not is_first_run:
                    self.news[UPDATED if student.delivery else ADDED].append(student.label)
        if not options.zip_names and inbox.encoding not in (None, "utf_8"):
            self.news[GUESSED].append(str(inbox.encoding))

    def named_owner(self) -> Identity | None:
        """Return whom --student means, which is somebody new only if no row fits."""
        if not (name := self.options.student):
            return None
        names = Names(self.students.values())
        known = names.find(name, "--student").identity if names.meant_by(name) else None
        return known if known and not known.system else Identity(name)

    def forget(self, key: str) -> None:
        self.news[FORGOTTEN].append(self.students.pop(key).label)
        self.record.forget(key)
        for about in self.record.corrections()[key]:
            self.record.correct(Correction(key, about))

    def check_before_the_wait(self) -> None:
        folder = self.record.folder
        if upgrading.is_old(folder):
            upgrading.require_whole_class(folder, Names(self.students.values()))
        with self.record.trying():
            take_edits(self.record, ClassMarks(self.record), read_sheets(folder))
        if self.to_mark and not self.options.weak_sandbox:
            probe.require()

    def mark(self, on_marked: Callable[[int], None]) -> None:
        """Students enter the record as they are marked, so a run that is stopped can go on."""
        if not self.to_mark:
            return
        options = self.options
        inbox = options.submissions or options.out
        setting = Setting(self.assignment.folder, inbox, not options.weak_sandbox)
        for some in mark_all(self.jobs(), len(self.to_mark), setting, options.jobs):
            with self.record.changing():
                for done in some:
                    self.enter(done)
            on_marked(len(some))

    def jobs(self) -> Iterator[Job]:
        for key in self.to_mark:
            findings = {} if self.options.again else self.students[key].findings
            earlier = Marked(findings, self.record.feedback(key) if findings else {})
            if key in self.arrivals:
                yield Job(key, self.arrivals[key][1], [], earlier)
            else:
                yield Job(key, [], self.record.documents(key), earlier)

    def enter(self, done: Done) -> None:
        student, marked = self.students[done.key], done.marked
        new = self.arrivals[done.key][0] if done.key in self.arrivals else None
        if new and is_stray(new, student, marked.problem):
            set_aside(new, student)
            student.doubts.append(STILL_MARKED.format(marked.problem))
        else:
            lost = list(lost_answers(new, student, marked.findings)) if new else []
            if new and new.digest != (student.delivery and student.delivery.digest):
                set_aside(student.delivery, student)
                student.delivery = new
            student.findings, student.marked_by = marked.findings, self.rules
            student.problem, student.doubts = marked.problem, marked.doubts + lost
            self.record.save_work(done.key, marked.feedback, done.documents)
        self.record.save(student)
