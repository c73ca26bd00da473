"""Mark one submission: choose its file, judge each answer, and apply any corrections."""

from collections.abc import Sequence
from typing import NamedTuple

from snakekit.classroom.collecting.inbox import File, Inbox
from snakekit.classroom.collecting.notebooks import statements_in
from snakekit.classroom.collecting.submissions import Submission
from snakekit.classroom.errors import Unreadable
from snakekit.classroom.handing_out.assignment import Assignment
from snakekit.classroom.handing_out.handout import needed_imports
from snakekit.classroom.marking.answers import Answer, Program
from snakekit.classroom.marking.examining import UNJUDGED, Examiner, Reply, failed
from snakekit.classroom.record.corrections import Correction
from snakekit.classroom.views.gradebook import NOTE, TOTAL, Finding, Row
from snakekit.classroom.views.pages import Section, feedback_page
from snakekit.exercises.exercise import Exercise

CODE_SUFFIXES = (".ipynb", ".py")
MOST_REMARKS = 3

NO_ADVICE = "A wrong result, from no mistake that the checker knows."


class Job(NamedTuple):
    submission: Submission
    page: str
    corrections: dict[str, Correction]
    notes: list[str]


class Marker:
    """Marks the submissions to one assignment, one after another."""

    def __init__(self, assignment: Assignment, inbox: Inbox, by_system: bool) -> None:
        self.assignment, self.inbox = assignment, inbox
        self.imports = needed_imports(assignment)  # in case that cell was deleted
        self.examiner = Examiner([task.exercise for task in assignment.tasks], by_system)

    def close(self) -> None:
        self.examiner.sandbox.close()
        self.inbox.close()

    def mark(self, job: Job) -> tuple[Row, str]:
        """Return a student's row of the gradebook, and their feedback page."""
        findings, sections = {}, {}
        try:
            program, file, notes = self.read(job.submission.files)
        except Unreadable as error:
            notes = ["missing" if job.submission.missing else str(error)]
            about = (
                f"Nothing was marked: {'no work was found' if job.submission.missing else error}."
            )
        else:
            about = f"Marked from {file.name}. Grading also tries cases that check() does not."
            for name, judged in self.judge_all(program).items():
                findings[name], sections[name] = judged
            notes += [f"check {n} by hand" for n, f in findings.items() if f.mistake == UNJUDGED]
        row = self.corrected(job, findings, job.notes + notes)
        return row, feedback_page(self.assignment, row, about, sections, job.corrections)

    def corrected(self, job: Job, findings: dict[str, Finding], notes: list[str]) -> Row:
        most = self.assignment.points
        given = {key: c.points for key, c in job.corrections.items() if c.points is not None}
        earned = {name: round(each.credit * most[name], 2) for name, each in findings.items()}
        points = earned | {name: given[name] for name in most if name in given}
        total = given.get(TOTAL, round(sum(points.values()), 2) if points else None)
        if given:
            notes = [*notes, f"corrected: {', '.join(given)}"]
        if own := job.corrections.get(NOTE):
            notes = [note for note in notes if note not in own.comment] + [own.comment]
        return Row(job.submission, job.page, findings, points, total, "; ".join(notes))

    def read(self, files: Sequence[File]) -> tuple[Program, File, list[str]]:
        """Choose the file to mark: the latest that has answers. Return it, with any notes."""
        best, readable, faults = None, 0, {}
        for file in files:
            try:
                statements = statements_in(file.name, self.inbox.read(file))
            except Unreadable as error:
                faults[file] = f"{file.name} could not be read: {error}"
                continue
            program = Program(self.imports + statements)
            written = sum(map(program.has_written, self.assignment.points))
            is_notebook = file.name.lower().endswith(".ipynb")
            rank = (written > 0, file.attempt, written, file.modified, is_notebook, len(file.name))
            readable += 1
            if best is None or rank >= best[0]:
                best = rank, program, file
        notes = [text for file, text in faults.items() if file.name.lower().endswith(CODE_SUFFIXES)]
        if best is None:
            raise Unreadable("; ".join(notes or faults.values()) or "the folder has no files")
        _, program, file = best
        if readable > 1 or notes:
            notes.insert(0, f"marked {shown_path(file)}, of {readable + len(notes)} files")
        if not any(map(program.defines, self.assignment.points)):
            notes.append("none of the exercises is in this file")
        return program, file, notes

    def judge_all(self, program: Program) -> dict[str, tuple[Finding, Section]]:
        return {
            exercise.name: self.judge(exercise, answer, reply)
            for exercise, answer, reply in self.examiner.replies(program)
        }

    def judge(
        self, exercise: Exercise, answer: Answer, reply: Reply | None
    ) -> tuple[Finding, Section]:
        try:
            result, problems = self.examiner.result(exercise, answer, reply)
            html, text = result.html(), result.message
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
            result, problems = (
                failed(exercise, UNJUDGED),
                [repr(error)],
            )  # the reply can be anything
            html, text = result.html(), result.message
        remarks = [] if result.passed else list(dict.fromkeys(answer.errors + problems))
        if answer.definitions > 1 and not result.passed:
            remarks.insert(0, f"You define it {answer.definitions} times. The last one counts.")
        mistake = "" if result.passed else result.advice or NO_ADVICE
        attempted = result.credit > 0 or result.status != "not started"
        section = Section(html, text, answer.code, remarks[:MOST_REMARKS])
        return Finding(result.credit, mistake, attempted), section


def shown_path(file: File) -> str:
    return "/".join(file.parts[1:]) or file.name
