"""Mark one student's files. An answer that has not changed is not run again."""

from typing import NamedTuple

from snakekit.checker.judge.findings import Status
from snakekit.checker.result import Result
from snakekit.classroom.collecting.documents import Document
from snakekit.classroom.handing_out.assignment import Assignment
from snakekit.classroom.marking.attempt import Attempt, Found
from snakekit.classroom.marking.examining import UNJUDGED, Examiner
from snakekit.classroom.record.entries import Feedback, Finding, Part, digest, storable
from snakekit.classroom.tournament.heats import Flown, flights_to_beat, fly
from snakekit.exercises.course.tournament import PILOT

NO_ADVICE = "A wrong result, from no mistake that the checker knows."
NOT_DRAWN = "What `{}` gave back could not be shown."
BY_HAND = "The checker could not judge what `{}` gave back."


class Marked(NamedTuple):
    findings: dict[str, Finding]
    feedback: dict[str, Feedback]
    problem: str = ""
    doubts: list[str] = []


def parts_of(assignment: Assignment) -> dict[str, Part]:
    parts = {task.exercise.name: Part(task.points, task.fingerprint) for task in assignment.tasks}
    if assignment.secret:
        parts[PILOT.name].to_beat = flights_to_beat(assignment.secret)
    return parts | {each.name: Part(each.points, "", each.text) for each in assignment.written}


class Marker:
    """Marks the submissions to one assignment, one after another."""

    def __init__(self, assignment: Assignment, by_system: bool) -> None:
        self.parts = parts_of(assignment)
        self.secret, self.by_system = assignment.secret, by_system
        self.examiner = Examiner(assignment, by_system)

    def close(self) -> None:
        self.examiner.close()

    def mark(self, documents: list[Document], earlier: Marked) -> Marked:
        attempt = Attempt(documents, self.parts, self.examiner)
        marked, to_run = Marked({}, {}, attempt.problem, attempt.doubts), {}
        for name, found in attempt.found.items():
            finding = marked.findings[name] = unrun(found, self.parts[name])
            marked.feedback[name] = Feedback(found.text)
            old = earlier.findings.get(name)
            if found.answer is None:
                continue
            if old and old.credit is not None and not old.doubt and is_same_work(old, finding):
                finding.credit, finding.attempted = old.credit, old.attempted
                finding.flights = old.flights
                finding.mistake, marked.feedback[name] = old.mistake, earlier.feedback[name]
            else:
                to_run[name] = found.answer
        if self.secret and (pilot := to_run.pop(PILOT.name, None)):
            result = fly(pilot, self.secret, self.by_system)
            enter(result, marked.findings[PILOT.name], marked.feedback[PILOT.name])
        for name, result in (self.examiner.results(to_run) if to_run else {}).items():
            enter(result, marked.findings[name], marked.feedback[name])
        return marked


def unrun(found: Found, part: Part) -> Finding:
    """Only a written answer that was left blank has a mark without being run or read."""
    is_blank = not (found.text or found.doubt or found.answer)
    version, credit = digest(found.text), 0 if is_blank else None
    return Finding(version, part.fingerprint, found.file, credit, "", not is_blank, found.doubt)


def is_same_work(old: Finding, new: Finding) -> bool:
    return (old.version, old.fingerprint) == (new.version, new.fingerprint)


def enter(result: Result, finding: Finding, feedback: Feedback) -> None:
    try:
        feedback.html, feedback.text = storable(result.html()), storable(result.message)
    except Exception:  # what is drawn came from a student's code, and must not end the run
        finding.doubt = NOT_DRAWN.format(result.name)
    feedback.on_hidden_case = result.on_hidden_case
    finding.credit = result.credit
    finding.flights = result.flights if isinstance(result, Flown) else []
    finding.attempted = result.credit > 0 or result.status != Status.NOT_STARTED
    finding.mistake = "" if result.passed else storable(result.advice) or NO_ADVICE
    if result.advice == UNJUDGED:
        finding.credit, finding.doubt = None, BY_HAND.format(result.name)
