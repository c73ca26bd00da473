"""An answer runs on the learner's own helpers. Say so when one is an exercise that fails too."""

from collections.abc import Callable, Iterable

from snakekit.checker.judge.failure import Failure
from snakekit.checker.judge.findings import Status
from snakekit.checker.result import Result
from snakekit.checker.wording import COSTS_BOTH, words_for_helpers
from snakekit.language import gettext
from snakekit.runtime.answer import Answer
from snakekit.source.definitions import definitions_in
from snakekit.source.reader import Program


def blame_helpers(
    result: Result,
    answer: Answer,
    exercises: Iterable[str],
    judge: Callable[[Answer], Result],
    is_for_points: bool,
) -> None:
    """Add to `result` each of `exercises` that the answer uses, and that could be why it fails."""
    if result.passed or result.is_untouched or answer.errors:
        return
    harmless = {Status.PASSED} if result.status is Status.SLOW else {Status.PASSED, Status.SLOW}
    for helper in helpers_of(answer, exercises):
        status = judge(helper).status
        if status not in harmless:
            result.faulty_helpers[helper.name] = status
    if result.faulty_helpers:
        tell_of_helpers(result, answer)
    if is_for_points:
        for name in result.faulty_helpers:
            result.notes.append(gettext(COSTS_BOTH).format(answer=answer.name, name=name))


def helpers_of(answer: Answer, exercises: Iterable[str]) -> list[Answer]:
    defined = set(definitions_in(answer.source)) - {answer.name}
    return [Program([answer.source]).answer(name) for name in exercises if name in defined]


def tell_of_helpers(result: Result, answer: Answer) -> None:
    """A function's wrong result is explained anew, as it may be the helper's doing.

    An error, or the fault of one method among several, stands whatever the helper does.
    """
    focus = result.focus
    is_a_wrong_result = focus.status is Status.WRONG and len(result.verdicts) == 1
    if is_a_wrong_result and isinstance(focus.finding, Failure):
        from snakekit.checker.advice.clues import Clues  # a pass need not load these
        from snakekit.checker.advice.rules import explain

        clues = Clues(focus.finding, answer.source, faulty_helpers=result.faulty_helpers)
        result.verdicts = [focus._replace(explanation=explain(clues))]
    else:
        result.notes.append(words_for_helpers(result.faulty_helpers))
