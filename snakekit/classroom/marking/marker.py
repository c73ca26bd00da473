"""Mark one student's files. An answer that has not changed is not run again."""

from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from snakekit.checker.judge.findings import Status
from snakekit.checker.result import Result
from snakekit.classroom.collecting.documents import Document
from snakekit.classroom.handing_out.assignment import Assignment
from snakekit.classroom.handing_out.pictures import pictures_in
from snakekit.classroom.handing_out.starting_code import starting_cells
from snakekit.classroom.marking.attempt import Attempt
from snakekit.classroom.marking.examining import Examiner, Unjudged
from snakekit.classroom.marking.heats import Flown, Heat, flights_to_beat, fly, result_of
from snakekit.classroom.marking.reading import Contents, Found
from snakekit.classroom.marking.second_look import Outcome, second_look
from snakekit.classroom.record.entries import Feedback, Finding, Part, Translation, digest, storable
from snakekit.exercises.course.tournament import PILOT
from snakekit.language import recorded
from snakekit.language.catalog import ENGLISH
from snakekit.language.choice import speaking
from snakekit.runtime.answer import Answer

NO_ADVICE = "A wrong result, from no mistake that the checker knows."
NOT_DRAWN = recorded("What `{name}` gave back could not be shown.")
BY_HAND = recorded("The checker could not judge what `{name}` gave back.")


class Marked(NamedTuple):
    findings: dict[str, Finding]
    feedback: dict[str, Feedback]
    problem: str = ""
    doubts: list[str] = []
    language: str = ENGLISH  # that the student reads


class Earlier(NamedTuple):
    """What was found before, in these files or in those that they replace."""

    marked: Marked = Marked({}, {})
    is_same_work: bool = False
    must_run: bool = False

    def has_same_answer(self, name: str, text: str) -> bool:
        return name in self.marked.feedback and self.marked.feedback[name].answer == text

    def can_speak(self, name: str, language: str) -> bool:
        translation = self.marked.feedback[name].translation
        return language == ENGLISH or bool(translation and translation.language == language)

    def version_for(self, name: str, text: str) -> str:
        """We may come to read the same files better, but the student's answer has not changed."""
        old = self.marked.findings.get(name)
        if old and (self.is_same_work or self.has_same_answer(name, text)):
            return old.version
        return digest(text)


def parts_of(assignment: Assignment) -> dict[str, Part]:
    parts = {task.exercise.name: Part(task.points, task.fingerprint) for task in assignment.tasks}
    if assignment.secret:
        parts[PILOT.name].to_beat = flights_to_beat(assignment.secret)
    for question in assignment.written:
        pictures = pictures_in(question.text, assignment.folder)
        parts[question.name] = Part(question.points, "", question.text, pictures)
    return parts


class Marker:
    """Marks the submissions to one assignment, one after another."""

    def __init__(
        self, assignment: Assignment, by_system: bool, handed_out: Collection[str] = ()
    ) -> None:
        self.parts = parts_of(assignment)
        self.secret, self.language = assignment.secret, assignment.language
        self.heats: dict[Answer, Heat] = {}
        self.examiner = Examiner(assignment, by_system)
        questions = [question.name for question in assignment.written]
        starting = starting_cells(assignment)
        exercises = list(assignment.points)
        suites = [task.exercise.suite for task in assignment.tasks if task.exercise.suite]
        given = [module for suite in suites for module in suite.given]
        self.contents = Contents(
            exercises, questions, starting, handed_out, assignment.modules, given
        )

    def close(self) -> None:
        self.examiner.close()

    def mark(self, documents: list[Document], earlier: Earlier) -> Marked:
        """Marks are decided in English. For another language the same replies are worded again."""
        self.examiner.forget()
        self.heats.clear()
        attempt = Attempt(documents, self.contents)
        language = attempt.language or self.language
        marked, to_run = Marked({}, {}, attempt.problem, attempt.doubts, language), {}
        for name, found in attempt.found.items():
            marked.findings[name] = unrun(found, self.parts[name])
            marked.feedback[name] = Feedback(found.text)
            if (
                found.answer
                and self.is_known(name, found, earlier)
                and earlier.can_speak(name, language)
            ):
                old = earlier.marked.findings[name]
                marked.findings[name] = replace(old, file=found.file, doubt=found.doubt)
                marked.feedback[name] = earlier.marked.feedback[name]
            elif found.answer:
                to_run[name] = found.answer
        with speaking(ENGLISH):
            for name, outcome in self.outcomes(attempt, to_run).items():
                enter(outcome, marked.findings[name], marked.feedback[name])
        if language != ENGLISH:
            with speaking(language):
                for name, outcome in self.outcomes(attempt, to_run).items():
                    enter_translation(outcome.result, marked.feedback[name], language)
        for name, finding in marked.findings.items():
            finding.version = earlier.version_for(name, marked.feedback[name].answer)
        return marked

    def outcomes(self, attempt: Attempt, answers: dict[str, Answer]) -> dict[str, Outcome]:
        return {
            name: second_look(attempt.found[name], result, self.result)
            for name, result in self.results(answers).items()
        }

    def is_known(self, name: str, found: Found, earlier: Earlier) -> bool:
        """Return whether the earlier finding holds. A new file may show why it should not."""
        old = earlier.marked.findings.get(name)
        if earlier.must_run or not old or old.doubt or old.credit is None:
            return False
        is_same = old.fingerprint == self.parts[name].fingerprint
        says_passed = found.reading and name in found.reading.document.passed
        is_settled = old.credit == 1 or earlier.is_same_work or not says_passed
        return is_same and is_settled and earlier.has_same_answer(name, found.text)

    def results(self, answers: dict[str, Answer]) -> dict[str, Result]:
        others, results = dict(answers), {}
        if self.secret and (pilot := others.pop(PILOT.name, None)):
            if pilot not in self.heats:
                self.heats[pilot] = fly(pilot, self.secret, self.examiner.sandbox)
            results[PILOT.name] = result_of(pilot, self.heats[pilot])
        return results | self.examiner.results(others)

    def result(self, answer: Answer) -> Result:
        return self.results({answer.name: answer})[answer.name]


def unrun(found: Found, part: Part) -> Finding:
    """Only a written answer that was left blank has a mark without being run or read."""
    is_blank = not (found.text or found.doubt or found.answer)
    credit = 0 if is_blank else None
    return Finding("", part.fingerprint, found.file, credit, "", not is_blank, found.doubt)


def enter_translation(result: Result, feedback: Feedback, language: str) -> None:
    with suppress(Exception):  # what cannot be drawn has its doubt already, from `enter`
        html, text = storable(result.html()), storable(result.message)
        feedback.translation = Translation(language, html, text)


def enter(outcome: Outcome, finding: Finding, feedback: Feedback) -> None:
    result = outcome.result
    finding.doubt = " ".join(filter(None, [finding.doubt, outcome.doubt]))
    try:
        feedback.html, feedback.text = storable(result.html()), storable(result.message)
    except Exception:  # what is drawn came from a student's code, and must not end the run
        finding.doubt = NOT_DRAWN.format(name=result.name)
    feedback.answer, feedback.on_hidden_case = outcome.answer.source, result.on_hidden_case
    finding.credit = result.credit if outcome.has_mark else None
    finding.flights = result.flights if isinstance(result, Flown) else []
    finding.attempted = result.credit > 0 or result.status != Status.NOT_STARTED
    finding.mistake = "" if result.passed else storable(result.advice) or NO_ADVICE
    if isinstance(result, Unjudged):
        finding.credit, finding.doubt = None, BY_HAND.format(name=result.name)
