"""The words for each status and finding. Those of advice are in `advice/`, each with its rule."""

from collections.abc import Iterable, Mapping
from typing import assert_never

from snakekit.checker.advice.typos import syntax_advice
from snakekit.checker.exercise import Ban
from snakekit.checker.explanation import Role
from snakekit.checker.judge import findings
from snakekit.checker.judge.failure import Failure
from snakekit.checker.judge.findings import Finding, Shortfall, Status
from snakekit.checker.observe.evidence import Hotspot, Labour

# Each status has a sign and words as well as a colour.
SIGNS = {
    Status.PASSED: "✓",
    Status.NOT_STARTED: "○",
    Status.SLOW: "◔",
    Status.WRONG: "✗",
    Status.ERROR: "✗",
}
HEADINGS = {
    Status.PASSED: "Passed: {topic}",
    Status.NOT_STARTED: "Not started: {topic}",
    Status.SLOW: "Right, but slow: {topic}",
    Status.WRONG: "Not yet: {topic}",
    Status.ERROR: "Not yet: {topic}",
}
METHOD_LINES = {
    Status.PASSED: "{method}: passed",
    Status.NOT_STARTED: "{method}: not started",
    Status.SLOW: "{method}: right, but slow",
    Status.WRONG: "{method}: not yet",
    Status.ERROR: "{method}: not yet",
}
ALL_METHODS = "all methods together"
LABELS = {
    Role.BEFORE: "before",
    Role.EXPECTED: "expected",
    Role.ALLOWED: "could be",
    Role.YOURS: "yours",
    Role.VALUES: "values",
    Role.OBJECTS: "at that moment",
    Role.PRINTED: "printed",
}

SHORTFALLS = {
    Shortfall.NOT_FINISHED: "Your code stopped before it was tried on every case.",
    Shortfall.NOT_RECURSIVE: (
        "Its results are right, but the task is recursion: a function that calls itself."
    ),
}
NO_ANSWER = "There is no function or class called `{name}` in your code."
NOT_PYTHON = "The latest code for `{name}` did not run, since Python cannot read it."
DOES_NOT_RUN = "The code that defines `{name}` does not run."
BANNED = "Your code uses `{name}`, which this exercise does not allow."
RECURSIVE = "Its results are right, but `{name}` calls itself. The task is to do without."
NO_METHOD = "Your class has no {method} yet. Is its def indented inside the class?"
NEAR_METHOD = "Your class has no `{method}` yet. It has `{near}`. Is that meant to be the same?"
EMPTY_METHOD = "`{method}` does nothing yet. Write it first, since each object starts with it."
NEVER_TRIED = "Your code had to be stopped before `{method}` was seen to work."
WAITS_FOR = "`{method}` cannot be tried until `{other}` works."
COST_WAITS = "`{method}` calls `{other}`, so mend that first. It may be the cause."
FAILS_WHEN_LARGE = "It is right on small cases, but it fails on a large one. {problem}"
TOO_SLOW = "It is right, but its work grows too fast. It should be {order}. {steps}: {counts}."
STEPS = "Steps of work"
MEAN_STEPS = "Steps of work in an average call, of many"
COUNT_AT = "{count:,.0f} at size {size:,}"
HOT_LINE = "At size {size:,}, line {line}, `{code}`, {did}."
HOT_EXPRESSION = "At size {size:,}, `{code}`, on line {line}, {did}."
IN_A_HELPER = "At size {size:,}, line {line}, `{call}`, led to `{helper}`. There `{code}` {did}."
AT_LEAST = "at least {:,}"
LABOURS = {
    Labour.RUNS: "ran {amount} times",
    Labour.MOVES: "moved {amount} items",
    Labour.COPIES: "copied {amount} items",
    Labour.VISITS: "had {amount} items to go through",
    Labour.STEPS: "cost {amount} steps of work",
}

USES_A_STUB = "Your code uses `{name}`, which is not written yet. Start with that."
USES_A_FAULTY = "Your code uses your `{name}`, which does not pass its check. Start with that."
COSTS_BOTH = (
    "`{answer}` is marked with your `{name}`, not with ours. So a fault in `{name}` costs points "
    "here too."
)


def words_for(finding: Finding) -> str:
    match finding:
        case Failure():
            return ""  # its example and advice say it all
        case Shortfall():
            return SHORTFALLS[finding]
        case Ban(name=name, reason=reason):
            return joined(BANNED.format(name=name), reason)
        case findings.NoAnswer(name=name):
            return NO_ANSWER.format(name=name)
        case findings.NotPython(name=name, error=error):
            return joined(NOT_PYTHON.format(name=name), syntax_advice(error))
        case findings.DoesNotRun(name=name):
            return DOES_NOT_RUN.format(name=name)
        case findings.Recursive(function=name):
            return RECURSIVE.format(name=name)
        case findings.MissingMethod(method=method, near=near):
            return (NEAR_METHOD if near else NO_METHOD).format(method=method, near=near)
        case findings.EmptyMethod(method=method):
            return EMPTY_METHOD.format(method=method)
        case findings.NeverTried(method=method):
            return NEVER_TRIED.format(method=method)
        case findings.WaitsFor(method=method, other=other):
            return WAITS_FOR.format(method=method, other=other)
        case findings.CostWaitsFor(method=method, other=other):
            return COST_WAITS.format(method=method, other=other)
        case findings.FailsWhenLarge(problem=problem):
            return FAILS_WHEN_LARGE.format(problem=problem)
        case findings.TooSlow():
            return words_for_slow(finding)
        case findings.Stated(words=words):
            return words
    assert_never(finding)


def words_for_slow(finding: findings.TooSlow) -> str:
    cost, work = finding
    pairs = zip(work.counts, cost.sizes, strict=False)
    *allowed, too_much = (COUNT_AT.format(count=count, size=size) for count, size in pairs)
    counts = ", ".join([*allowed, f"at least {too_much}"])  # counting stops once that is plain
    steps = MEAN_STEPS if cost.averaged else STEPS
    where = None
    if work.hotspot:
        where = words_for_hotspot(work.hotspot, size=cost.sizes[len(work.counts) - 1])
    return joined(TOO_SLOW.format(order=cost.order, steps=steps, counts=counts), where, cost.advice)


def words_for_hotspot(hotspot: Hotspot, size: int) -> str:
    if hotspot.helper:
        words = IN_A_HELPER
    else:
        words = HOT_LINE if hotspot.labour is Labour.RUNS else HOT_EXPRESSION
    amount = AT_LEAST.format(hotspot.amount) if hotspot.is_partial else f"{hotspot.amount:,}"
    did = LABOURS[hotspot.labour].format(amount=amount)
    return words.format(size=size, did=did, **hotspot._asdict())


def words_for_helpers(helpers: Mapping[str, Status]) -> str:
    sentences = []
    for name, status in helpers.items():
        sentence = USES_A_STUB if status is Status.NOT_STARTED else USES_A_FAULTY
        sentences.append(sentence.format(name=name))
    return joined(*sentences)


def joined(*sentences: str | None) -> str:
    return " ".join(filter(None, sentences))


def listing(names: Iterable[str], last_word: str = "and") -> str:
    *earlier, last = [f"`{name}`" for name in names]
    return f"{', '.join(earlier)} {last_word} {last}" if earlier else last
