"""`check_saved_file`: tell a student what the file that they will hand in would earn.

`check` judges what has run, and the grader what was saved. This reads the file with the grader's
own code, so any gap between the two shows before the work is handed in.
"""

import sys
from collections.abc import Collection
from contextlib import closing
from pathlib import Path

from snakekit.checker.judge.findings import Status
from snakekit.checker.pipeline import result_for_source
from snakekit.checker.result import Result
from snakekit.classroom.collecting.documents import read_documents
from snakekit.classroom.collecting.inbox import Inbox
from snakekit.classroom.marking.attempt import Attempt
from snakekit.classroom.marking.reading import Contents, Found
from snakekit.classroom.marking.second_look import second_look
from snakekit.classroom.tables import spelled
from snakekit.exercises.cards import Part, Shown, message
from snakekit.exercises.checking import like_grading
from snakekit.exercises.registry import exercise_named, key_for, settings
from snakekit.exercises.request import module_answers
from snakekit.runtime.answer import Answer
from snakekit.runtime.ownership import Namespace
from snakekit.source.history import cells_run
from snakekit.source.reader import Program

PILOT = "pilot"
NOT_SET_UP = "Run the first code cell of this notebook, and then this one again."
NO_FILE = (
    "There is no file {name} here. If you have renamed the notebook, restart the kernel and run "
    "all cells. On Colab there is no file to read: use Runtime, Restart session and run all, and "
    "look at each check."
)
NOT_SAVED = "This is not the `{}` that you last ran. Save the notebook, and run this cell again."
RUN_ALL = "Mend that, then use Kernel, Restart Kernel and Run All Cells. Save, and run this again."
MORE_CASES = "Grading may try cases that are not tried here."


def check_saved_file(
    name: str,
    exercises: dict[str, float],
    questions: Collection[str] = (),
    starting_cells: Collection[str] = (),
) -> Shown:
    """Read this notebook's saved file as the grader will. A handout ends with this."""
    caller = sys._getframe(1)
    if exercises and not settings.in_assignment:
        return message("Not set up yet", [(NOT_SET_UP, "")], Status.NOT_STARTED)
    path = own_path(caller.f_globals, name)
    if not path.is_file():
        return message("No saved file", [(NO_FILE.format(name=path.name), "")], Status.NOT_STARTED)
    with closing(Inbox(path)) as inbox:
        documents = read_documents(inbox, inbox.files())
    given = [
        name for key in settings.keys.values() if key.plan.suite for name in key.plan.suite.given
    ]
    contents = Contents([*exercises], [*questions], [*starting_cells], (), module_answers(), given)
    attempt = Attempt(documents, contents)
    if attempt.problem:
        return message(f"{path.name} cannot be marked", [(attempt.problem, "")], Status.WRONG)
    report = Report(Program(cells_run(caller), modules=module_answers()))
    for exercise, points in exercises.items():
        report.add_exercise(exercise, attempt.found[exercise], points)
    for question in questions:
        report.add_question(question, attempt.found[question])
    if not exercises:
        return message(f"{path.name}, as saved", report.parts, report.status)
    earns = f"{spelled(report.earned)} of {spelled(report.most)}"
    heading = f"{path.name}, as saved, earns {earns} for its code"
    return message(heading, [*report.parts, (MORE_CASES, "")], report.status)


def own_path(namespace: Namespace, name: str) -> Path:
    """Jupyter and VS Code each tell a kernel which notebook it was started for."""
    told = namespace.get("__session__") or namespace.get("__vsc_ipynb_file__")
    if not told or not str(told).endswith(".ipynb"):
        return Path(name)
    return Path(told) if Path(told).is_file() else Path(Path(told).name)


class Report:
    """A few lines on each part. `ran` is the code that this kernel has run."""

    def __init__(self, ran: Program) -> None:
        self.ran = ran
        self.parts: list[Part] = []
        self.earned = self.most = 0.0
        self.status = Status.PASSED

    def say(self, is_well: bool, *lines: str, code: str = "") -> None:
        sign = "✓" if is_well else "✗"
        self.parts.append((f"{sign} {' '.join(filter(None, lines))}", code))
        if not is_well:
            self.status = Status.WRONG

    def add_exercise(self, name: str, found: Found, points: float) -> None:
        if found.answer is None:
            self.most += points
            return self.say(False, found.doubt)
        outcome = second_look(found, judge(found.answer), judge)
        result, slip = outcome.result, self.unsaved(outcome.answer)
        if name == PILOT and result.passed:  # its mark comes from games that only the grader has
            return self.say(not slip, f"`{name}` passes, and is not counted here.", slip)
        self.earned += result.credit * points
        self.most += points
        score = f"`{name}`: {spelled(result.credit * points)} of {spelled(points)}."
        if outcome.doubt:
            self.say(False, score, outcome.doubt, RUN_ALL)
        elif slip or result.passed:
            self.say(not slip, score, slip)
        elif result.is_untouched:
            self.say(False, score, "It is not started.")
        else:
            self.say(False, score, code=result.message)

    def unsaved(self, saved: Answer) -> str:
        if not self.ran.has_written(saved.name):
            return ""
        ran = self.ran.statements[self.ran.bindings(saved.name)[-1]]
        is_a_definition = self.ran.is_definition(ran.tree)
        is_saved = ran.text in (block.text for block in saved.blocks)
        return NOT_SAVED.format(saved.name) if is_a_definition and not is_saved else ""

    def add_question(self, name: str, found: Found) -> None:
        if found.doubt:
            self.say(False, found.doubt)
        elif found.text:
            self.say(True, f"`{name}`: a person will mark this answer.", code=found.text)
        else:
            self.say(False, f"`{name}` has no answer.")


def judge(answer: Answer) -> Result:
    with like_grading():
        return result_for_source(key_for(exercise_named(answer.name)), answer)[0]
