"""`check_saved_file`: tell a student what the file that they will hand in would earn.

`check` judges what has run, and the grader what was saved. This reads the file with the grader's
own code, so any gap between the two shows before the work is handed in.
"""

import sys
from collections.abc import Collection
from contextlib import closing
from pathlib import Path
from types import FrameType

from snakekit.checker.judge.findings import Status
from snakekit.checker.pipeline import result_for_source
from snakekit.checker.result import Result
from snakekit.checker.wording import joined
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
from snakekit.language import N_, gettext
from snakekit.language.choice import current_language, speaking
from snakekit.language.retelling import retold
from snakekit.runtime.answer import Answer
from snakekit.runtime.ownership import Namespace
from snakekit.source.history import cells_run
from snakekit.source.reader import Program

PILOT = "pilot"
NOT_SET_UP = N_("Run the first code cell of this notebook, and then this one again.")
# Translators: "Runtime, Restart session and run all" is a menu of Colab's, and an item in it.
NO_FILE = N_(
    "There is no file {name} here. If you have renamed the notebook, restart the kernel and run "
    "all cells. On Colab there is no file to read: use Runtime, Restart session and run all, and "
    "look at each check."
)
NOT_SAVED = N_(
    "This is not the `{name}` that you last ran. Save the notebook, and run this cell again."
)
# Translators: "Kernel, Restart Kernel and Run All Cells" is a menu of JupyterLab's, and its item.
RUN_ALL = N_(
    "Mend that, then use Kernel, Restart Kernel and Run All Cells. Save, and run this again."
)
MORE_CASES = N_("Grading may try cases that are not tried here.")


def check_saved_file(
    name: str,
    exercises: dict[str, float],
    questions: Collection[str] = (),
    starting_cells: Collection[str] = (),
    language: str | None = None,
) -> Shown:
    """Read this notebook's saved file as the grader will. A handout ends with this."""
    caller = sys._getframe(1)
    with speaking(language or current_language()):
        if exercises and not settings.in_assignment:
            parts = [(gettext(NOT_SET_UP), "")]
            return message(gettext("Not set up yet"), parts, Status.NOT_STARTED)
        path = own_path(caller.f_globals, name)
        if not path.is_file():
            parts = [(gettext(NO_FILE).format(name=path.name), "")]
            return message(gettext("No saved file"), parts, Status.NOT_STARTED)
        return report_on(path, exercises, questions, starting_cells, caller)


def report_on(
    path: Path,
    exercises: dict[str, float],
    questions: Collection[str],
    starting_cells: Collection[str],
    caller: FrameType,
) -> Shown:
    with closing(Inbox(path)) as inbox:
        documents = read_documents(inbox, inbox.files())
    given = [
        name for key in settings.keys.values() if key.plan.suite for name in key.plan.suite.given
    ]
    contents = Contents([*exercises], [*questions], [*starting_cells], (), module_answers(), given)
    attempt = Attempt(documents, contents)
    if attempt.problem:
        heading = gettext("{file} cannot be marked").format(file=path.name)
        return message(heading, [(retold(attempt.problem), "")], Status.WRONG)
    report = Report(Program(cells_run(caller), modules=module_answers()))
    for exercise, points in exercises.items():
        report.add_exercise(exercise, attempt.found[exercise], points)
    for question in questions:
        report.add_question(question, attempt.found[question])
    if not exercises:
        heading = gettext("{file}, as saved").format(file=path.name)
        return message(heading, report.parts, report.status)
    heading = gettext("{file}, as saved, earns {points} of {most} for its code").format(
        file=path.name, points=spelled(report.earned), most=spelled(report.most)
    )
    return message(heading, [*report.parts, (gettext(MORE_CASES), "")], report.status, wraps=True)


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
        self.parts.append((f"{sign} {joined(*lines)}", code))
        if not is_well:
            self.status = Status.WRONG

    def add_exercise(self, name: str, found: Found, points: float) -> None:
        if found.answer is None:
            self.most += points
            return self.say(False, retold(found.doubt))
        outcome = second_look(found, judge(found.answer), judge)
        result, slip = outcome.result, self.unsaved(outcome.answer)
        if name == PILOT and result.passed:  # its mark comes from games that only the grader has
            passes = gettext("`{name}` passes, and is not counted here.").format(name=name)
            return self.say(not slip, passes, slip)
        self.earned += result.credit * points
        self.most += points
        score = gettext("`{name}`: {points} of {most}.").format(
            name=name, points=spelled(result.credit * points), most=spelled(points)
        )
        if outcome.doubt:
            self.say(False, score, retold(outcome.doubt), gettext(RUN_ALL))
        elif slip or result.passed:
            self.say(not slip, score, slip)
        elif result.is_untouched:
            self.say(False, score, gettext("It is not started."))
        else:
            self.say(False, score, code=result.message)

    def unsaved(self, saved: Answer) -> str:
        if not self.ran.has_written(saved.name):
            return ""
        ran = self.ran.statements[self.ran.bindings(saved.name)[-1]]
        is_a_definition = self.ran.is_definition(ran.tree)
        is_saved = ran.text in (block.text for block in saved.blocks)
        if is_saved or not is_a_definition:
            return ""
        return gettext(NOT_SAVED).format(name=saved.name)

    def add_question(self, name: str, found: Found) -> None:
        if found.doubt:
            self.say(False, retold(found.doubt))
        elif found.text:
            words = gettext("`{name}`: a person will mark this answer.")
            self.say(True, words.format(name=name), code=found.text)
        else:
            self.say(False, gettext("`{name}` has no answer.").format(name=name))


def judge(answer: Answer) -> Result:
    with like_grading():
        return result_for_source(key_for(exercise_named(answer.name)), answer)[0]
