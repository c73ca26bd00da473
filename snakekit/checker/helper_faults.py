"""An answer runs on the learner's own helpers. Say so when one is an exercise that fails too."""

import re
from collections.abc import Callable, Iterable

from snakekit.checker.result import NOT_STARTED, PASSED, SLOW, WRONG, Result
from snakekit.learner.answer import Answer
from snakekit.learner.reader import Program

DEFINITION = re.compile(r"^(?:def|class) (\w+)", re.MULTILINE)

USES_A_STUB = "Your code uses `{name}`, which is not written yet. Start with that."
USES_A_FAULTY = "Your code uses your `{name}`, which does not pass its check. Start with that."
COSTS_BOTH = (
    "`{answer}` is marked with your `{name}`, not with ours. So a fault in `{name}` costs points "
    "here too."
)


def blame_helpers(
    result: Result,
    answer: Answer,
    exercises: Iterable[str],
    judge: Callable[[Answer], Result],
    is_for_points: bool,
) -> None:
    """Add to `result` each of `exercises` that the answer uses, and that could be why it fails."""
    if result.passed or answer.errors or (result.status == NOT_STARTED and not result.credit):
        return
    defined = set(DEFINITION.findall(answer.source)) - {answer.name}
    helpers = [judge(Program([answer.source]).answer(n)) for n in exercises if n in defined]
    harmless = (PASSED,) if result.status == SLOW else (PASSED, SLOW)
    faulty = [helper for helper in helpers if helper.status not in harmless]
    if faulty:
        tell(result, " ".join(map(words_for, faulty)))
    if is_for_points:
        result.notes += [COSTS_BOTH.format(answer=answer.name, name=each.name) for each in faulty]


def words_for(helper: Result) -> str:
    return (USES_A_STUB if helper.status == NOT_STARTED else USES_A_FAULTY).format(name=helper.name)


def tell(result: Result, words: str) -> None:
    """Advice that was guessed from a wrong result gives way, as that may be the helper's doing."""
    focus = result.focus
    if focus.status == WRONG and focus.example and len(result.verdicts) == 1:
        result.verdicts = [focus._replace(advice=words)]
    else:
        result.notes.append(words)
