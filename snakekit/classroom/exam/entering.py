"""`grade` for an exam: bring a marks folder's record into line with what is typed.

Each paper that was sat is one work of whoever sat it. Typing it again mends that work, as a slip of
the assistant's is no new delivery of the student's.
"""

from collections import defaultdict
from datetime import UTC, datetime
from pathlib import Path

from msgspec.structs import replace

from snakekit.classroom.collecting.file_names import Identity
from snakekit.classroom.errors import Refused
from snakekit.classroom.exam.folder import PRINTED, SETTINGS, load_printed, load_settings
from snakekit.classroom.exam.marking import TypedPaper, quoted
from snakekit.classroom.exam.owners import person_for
from snakekit.classroom.exam.sheet import ABSENT, SAT_BY, read_typed, sheets_in
from snakekit.classroom.handing_out.assignment import path_from
from snakekit.classroom.intake import Intake, Options
from snakekit.classroom.record.belonging import require_same_assignment
from snakekit.classroom.record.class_marks import ClassMarks
from snakekit.classroom.record.enrolment import Register
from snakekit.classroom.record.entries import (
    Delivery,
    Part,
    RosterFile,
    Scheme,
    Student,
    Work,
    digest,
)
from snakekit.classroom.record.sheets import ANSWERS, read_sheets
from snakekit.classroom.record.store import Record
from snakekit.classroom.tables import folded
from snakekit.classroom.views import summary
from snakekit.classroom.views.publishing import take_edits
from snakekit.language.catalog import ENGLISH
from snakekit.language.choice import speaking

UNDATED = datetime(1970, 1, 1, tzinfo=UTC)  # nobody is late with a paper
# A work's number. If two rows prove to be one person, a paper that was sat is the later work.
AWAITED, SAT = 0, 1
NO_NAME = f"Not marked, until `{SAT_BY}` says whose they are"
EMPTIED = (
    "This paper's row is now empty, so it keeps its earlier marks. Type it again, or write yes "
    f"under `{ABSENT}`."
)
SAT_TWO = "Papers {} are both typed as this student's. Mend `sat by`, or empty the row of one."


@speaking(ENGLISH)  # to the instructor, whatever the language of the folder that they are in
def enter_exam(record: Record, folder: Path, options: Options) -> dict[str, list[str]]:
    """Return the news for the summary. A refusal changes nothing."""
    if options.student:
        raise Refused(f"For an exam, name the student under `{SAT_BY}` in {ANSWERS}.")
    given = options.submissions
    if given and not any(map(given.samefile, [folder, *sheets_in(folder)])):
        raise Refused(
            f"An exam is marked from the files in {folder} whose names start with `answers` and "
            f"end in .csv. Put {given.name} there, under such a name, and leave it out here."
        )
    exam = TypedExam(folder, options.out)
    with record.changing():
        require_same_assignment(record, exam.scheme)
        require_same_papers(record, exam)
        record.set("scheme", exam.scheme)
        stored = record.setting("roster", RosterFile)
        if exam.roster and (stored is None or stored.from_exam):
            record.set("roster", replace(exam.roster, column=stored.column if stored else None))
        news = ExamIntake(record, options, exam).news
        with record.trying():
            take_edits(record, ClassMarks(record), read_sheets(record.folder))
    return news


class TypedExam:
    """An exam's folder, read."""

    def __init__(self, folder: Path, out: Path) -> None:
        settings, printed = load_settings(folder), load_printed(folder)
        slots = {slot.name: slot for slot in printed.slots}
        if unknown := settings.points.keys() - slots.keys():
            raise Refused(
                f"{folder / SETTINGS} has points for {min(unknown)}, which is not in "
                f"{PRINTED}. The questions are: {', '.join(slots)}."
            )
        self.slots = [slot for name, slot in slots.items() if name in settings.points]
        self.fingerprint = digest(settings.secret)
        parts = {
            slot.name: Part(settings.points[slot.name], self.fingerprint, slot.text, slot.pictures)
            for slot in self.slots
        }
        self.scheme = Scheme(
            settings.title, path_from(out, folder), parts, on_paper=True, language=printed.language
        )
        self.roster, typed = printed.roster, read_typed(folder, printed)
        self.papers = [
            TypedPaper(each, printed.slots, typed[each.number], printed.language)
            for each in printed.papers
        ]


def require_same_papers(record: Record, exam: TypedExam) -> None:
    """A resit has the questions of its exam, and may have its title and even its folder."""
    old = record.setting("scheme", Scheme)
    if old and any(part.fingerprint != exam.fingerprint for part in old.parts.values()):
        raise Refused(
            f"{record.folder} holds the marks of other papers, {old.title}. "
            "Give each exam its own --out."
        )


class ExamIntake(Intake):
    """A student has one work at most. Its id is its paper's, whoever is said to have sat that."""

    def __init__(self, record: Record, options: Options, exam: TypedExam) -> None:
        self.exam = exam
        super().__init__(record, options, secret="")

    def take_work(self, register: Register) -> None:
        holders = {work.id: each for each in self.students.values() for work in each.works}
        papers_of: dict[str, list[TypedPaper]] = defaultdict(list)
        for typed in self.exam.papers:
            if student := self.student_for(typed, holders.get(typed.paper.row_id), register):
                papers_of[student.key].append(typed)
        for key, student in self.students.items():
            student.is_unread = False
            if papers := papers_of[key]:
                self.enter(student, papers)
            else:
                student.works = []
        if not (self.students or self.roster):
            raise Refused(f"No row of {ANSWERS} has both answers and a name under `{SAT_BY}` yet.")

    def student_for(
        self, typed: TypedPaper, holder: Student | None, register: Register
    ) -> Student | None:
        """`holder` had this paper after the last run."""
        if typed.is_empty and typed.is_absent:
            return None
        if typed.is_empty and holder and is_marked(holder):
            return holder  # a sheet that was lost must not lose their marks
        who = self.sitter_of(typed)
        if who is None:
            return None
        if holder and holder.works[0].delivery == delivery_of(typed) and not register.find(who):
            holder.identity = who  # the same person, as another system's roster calls them
            register.index(holder)
        return register.admit(who)

    def sitter_of(self, typed: TypedPaper) -> Identity | None:
        """Return who sat this paper, or is still expected to have."""
        paper, names, roster = typed.paper, typed.typed[SAT_BY], self.roster
        if len(set(map(folded, names))) > 1:
            both = " and ".join(map(quoted, names))
            raise Refused(f"Under `{SAT_BY}`, paper {paper.number} has both {both}. Keep one.")
        if names:
            people = roster.people_of(Identity(names[0])) if roster else []
            return roster.identity_of(people[0]) if roster and people else Identity(names[0])
        if roster and (person := person_for(paper, roster)):
            is_let_off = typed.is_empty and roster.is_excused(person)
            return None if is_let_off else roster.identity_of(person)
        if typed.is_empty:
            return None
        if not paper.owner:
            self.news[NO_NAME].append(f"paper {paper.number}")
        return paper.owner

    def enter(self, student: Student, papers: list[TypedPaper]) -> None:
        """Somebody who sat a spare paper, or another's, leaves their own empty."""
        sat = [typed for typed in papers if not typed.is_empty]
        if not sat and is_marked(student) and student.works[0].id in map(id_of, papers):
            student.works[0].doubts = [EMPTIED]
            return
        typed, work = (sat or papers)[0], self.work_from(sat or papers[:1])
        if student.works != [work]:
            if sat and not self.is_first_run:
                news = summary.UPDATED if is_marked(student) else summary.ADDED
                self.news[news].append(student.label)
            slots, student.works = self.exam.slots, [work]
            feedback = {slot.name: typed.feedback(slot, work.findings[slot.name]) for slot in slots}
            self.record.save_work(work.id, feedback, [])

    def work_from(self, papers: list[TypedPaper]) -> Work:
        exam, typed = self.exam, papers[0]
        findings = {slot.name: typed.finding(slot, exam.fingerprint) for slot in exam.slots}
        if len(papers) > 1:
            doubt = SAT_TWO.format(" and ".join(str(each.paper.number) for each in papers))
            for finding in findings.values():
                finding.credit, finding.doubt = None, doubt
        number = AWAITED if typed.is_empty else SAT
        return Work(id_of(typed), number, delivery_of(typed), findings, exam.fingerprint)


def is_marked(student: Student) -> bool:
    return any(work.number == SAT for work in student.works)


def id_of(typed: TypedPaper) -> str:
    return typed.paper.row_id


def delivery_of(typed: TypedPaper) -> Delivery:
    """It changes when the paper is said to be somebody else's."""
    whose = digest(id_of(typed), typed.typed[SAT_BY])
    return Delivery(whose, ANSWERS, [f"paper {typed.paper.number}"], UNDATED)
