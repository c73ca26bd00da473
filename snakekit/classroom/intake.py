"""Take in what one run of `grade` was given: a roster, names to forget, and submissions."""

from collections import defaultdict
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from snakekit.classroom.collecting.file_names import MOODLE, Identity, Known, canvas_readings
from snakekit.classroom.collecting.inbox import File, Inbox
from snakekit.classroom.collecting.people import Roster
from snakekit.classroom.collecting.plain_roster import PLAIN
from snakekit.classroom.collecting.rosters import read_roster, roster_table
from snakekit.classroom.collecting.submissions import Submission, collect
from snakekit.classroom.errors import Refused
from snakekit.classroom.handing_out.assignment import path_from
from snakekit.classroom.record.class_marks import stored_roster
from snakekit.classroom.record.deliveries import (
    attempts_in,
    delivery_of,
    files_of,
    is_earlier,
    work_with,
)
from snakekit.classroom.record.enrolment import Names, Register
from snakekit.classroom.record.entries import (
    Correction,
    Delivery,
    RosterFile,
    Student,
    Work,
    digest,
    storable,
)
from snakekit.classroom.record.nicknames import give_nicknames
from snakekit.classroom.record.receipts import date_by_worksheet
from snakekit.classroom.record.replacing import counted_work, is_declined
from snakekit.classroom.record.store import Record
from snakekit.classroom.tables import read_bytes
from snakekit.classroom.views import summary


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


class ToMark(NamedTuple):
    student: str
    work: Work
    files: list[File]  # none if the record's documents will do
    earlier: Work | None  # whose findings serve for the answers that have not changed


class Intake:
    """Making it brings the rows up to date. The new work is left in `arrivals`, by its id."""

    def __init__(self, record: Record, options: Options, secret: str) -> None:
        self.record, self.options = record, options
        self.students, self.answers = record.students(), record.answers()
        self.arrivals: dict[str, ToMark] = {}
        self.at_hand: set[str] = set()  # the ids of the work whose files this run was given
        self.news: dict[str, list[str]] = defaultdict(list)
        before = {key: digest(student) for key, student in self.students.items()}
        self.is_first_run = not before
        self.roster = self.take_roster()
        for name in options.forget:
            self.forget(Names(self.students.values(), self.roster).find(name, "--forget"))
        register = Register(self.students, self.roster)
        self.take_work(register)
        if not self.students:
            raise Refused(f"{options.out} has no students yet. Name the submissions.")
        self.follow_roster(register)
        if secret:
            give_nicknames(self.students.values(), secret)
        for key, student in self.students.items():
            if digest(student) != before.get(key):
                record.save(student)

    def take_roster(self) -> Roster | None:
        """Once a column has been chosen, a newer roster keeps it."""
        options, file = self.options, self.record.setting("roster", RosterFile)
        if not (options.roster or options.column):
            return stored_roster(self.record)
        column = options.column or (file.column if file else None)
        if options.roster:
            file = RosterFile(str(options.roster), read_bytes(options.roster), None)
        if file is None:
            raise Refused("--column is a column of the roster, so give --roster too.")
        path, scheme = Path(file.name), self.record.scheme
        if not options.column and column not in roster_table(path, file.content).header:
            column = None
        roster = read_roster(path, file.content, column, scheme.title, scheme.total)
        if options.column and roster.column_title is None:
            raise Refused(f"{path} is a plain list, which gets no marks. Leave out --column.")
        self.record.set("roster", replace(file, column=roster.column_title))
        return roster

    def forget(self, student: Student) -> None:
        self.news[summary.FORGOTTEN].append(self.students.pop(student.key).label)
        self.record.forget(student)
        for about in self.record.corrections()[student.key]:
            self.record.correct(Correction(student.key, about))

    def take_work(self, register: Register) -> None:
        if self.options.submissions:
            with closing(Inbox(self.options.submissions, self.options.zip_names)) as inbox:
                self.receive(inbox, register)

    def receive(self, inbox: Inbox, register: Register) -> None:
        options = self.options
        if options.out.resolve().is_relative_to(inbox.path.resolve()):
            raise Refused(
                f"{options.out} would be taken for a student's folder. "
                f"Put --out outside {inbox.path}."
            )
        source = storable(path_from(options.out, inbox.path))
        submissions = collect(inbox, self.known(), self.named_owner())
        number = self.record.next_work_number()
        handed_in = register.enrol(submissions)
        strangers = sum(not self.students[key].works for key in handed_in)
        for key, own in handed_in.items():
            *earlier, latest = attempts_in(own)
            for attempt in [*self.not_yet_entered(earlier, self.students[key]), latest]:
                work = Work("", number, delivery_of(attempt, inbox, source))
                work.came_with_strangers = 2 * strangers >= len(handed_in)
                self.take(self.students[key], work, files_of(attempt))
        if not options.student and (not self.roster or self.roster.system == PLAIN):
            self.news[summary.NOT_CANVAS] = [s.owner.name for s in submissions if is_doubted(s)]
        if not options.zip_names and inbox.encoding not in (None, "utf-8"):
            self.news[summary.GUESSED].append(str(inbox.encoding))

    def not_yet_entered(
        self, attempts: list[list[Submission]], student: Student
    ) -> list[list[Submission]]:
        last = max((work.delivery.attempt for work in student.works), default=0)
        return [each for each in attempts if each[0].attempt > last]

    def known(self) -> Known:
        students = [each.identity for each in self.students.values() if each.has_handed_in]
        if not (roster := self.roster):
            return Known(students)
        return Known(students, list(map(roster.identity_of, roster.people)))

    def named_owner(self) -> Identity | None:
        """Return whom --student means, which is somebody new if no row has that name."""
        if not (name := self.options.student):
            return None
        names = Names(self.students.values(), self.roster)
        if not names.matching(name):
            return Identity(name)
        known = names.find(name, "--student").identity
        if not known.system:
            return known
        is_on_roster = self.roster and self.roster.people_of(Identity(name))
        return Identity(name if is_on_roster else known.label)

    def take(self, student: Student, new: Work, files: list[File]) -> None:
        counted, same = counted_work(student, self.answers), work_with(new.delivery, student)
        if counted and same is counted:
            self.at_hand.add(counted.id)
            if self.options.again:
                self.arrivals[counted.id] = ToMark(student.key, counted, files, counted)
            return
        if counted and not self.options.again:
            if same and is_declined(same, self.answers):
                return self.news[summary.DECLINED].append(student.label)
            if is_earlier(new.delivery, student, counted):
                return self.news[summary.KEPT].append(student.label)
        if same:
            new = replace(same, number=new.number)
        else:
            new.id = digest(student.key, new.delivery.digest)
        self.at_hand.add(new.id)
        self.arrivals[new.id] = ToMark(student.key, new, files, same or counted)
        news = self.news[summary.UPDATED if counted else summary.ADDED]
        if not self.is_first_run and student.label not in news[-1:]:
            news.append(student.label)

    def follow_roster(self, register: Register) -> None:
        corrections = self.record.corrections()
        for key in register.needless():
            if all(each.is_empty for each in corrections[key].values()):
                self.record.forget(self.students.pop(key))
        register.add_absent()
        if self.roster and self.roster.system == MOODLE:
            arrived = {each.student: each.work for each in self.arrivals.values()}
            for key, student in self.students.items():
                self.date_latest_upload(student, arrived.get(key), self.roster)

    def date_latest_upload(self, student: Student, arrival: Work | None, roster: Roster) -> None:
        works = [work for work in student.works if not arrival or work.id != arrival.id]
        uploads = [work for work in [*works, arrival] if work and work.delivery.by_system]
        if uploads and student.identity.system == MOODLE:
            *earlier, latest = uploads
            others: list[Delivery] = [work.delivery for work in earlier]
            people = roster.people_of(student.identity)
            date_by_worksheet(latest.delivery, others, people, latest.id in self.at_hand)


def is_doubted(submission: Submission) -> bool:
    """Return whether a file that was read as a plain name has the form of Canvas's names."""
    names = (file.parts[0] for file in submission.files)
    return not submission.owner.system and any(map(canvas_readings, names))
