"""The words for each status and finding. Those of advice are in `advice/`, each with its rule."""

from collections.abc import Iterable, Mapping
from typing import assert_never

from snakekit.checker.exercise import Ban
from snakekit.checker.explanation import Role
from snakekit.checker.judge import findings
from snakekit.checker.judge.failure import Failure
from snakekit.checker.judge.findings import Finding, Shortfall, Status
from snakekit.checker.observe.evidence import Hotspot, Labour
from snakekit.checker.typos import as_meant, foreign_character, syntax_advice
from snakekit.language import N_, gettext, ngettext, pgettext

# Each status has a sign and words as well as a colour.
SIGNS = {
    Status.PASSED: "✓",
    Status.NOT_STARTED: "○",
    Status.SLOW: "◔",
    Status.WRONG: "✗",
    Status.ERROR: "✗",
}
HEADINGS = {
    Status.PASSED: N_("Passed: {topic}"),
    Status.NOT_STARTED: N_("Not started: {topic}"),
    Status.SLOW: N_("Right, but slow: {topic}"),
    Status.WRONG: N_("Not yet: {topic}"),
    Status.ERROR: N_("Not yet: {topic}"),
}
METHOD_LINES = {
    Status.PASSED: N_("{method}: passed"),
    Status.NOT_STARTED: N_("{method}: not started"),
    Status.SLOW: N_("{method}: right, but slow"),
    Status.WRONG: N_("{method}: not yet"),
    Status.ERROR: N_("{method}: not yet"),
}
WAITING = N_("{method}: cannot be tried yet")
# Translators: stands in place of {method}, as in "{method}: not yet".
ALL_METHODS = N_("all methods together")
SERIES = {"and": N_("{earlier} and {last}"), "or": N_("{earlier} or {last}")}

SHORTFALLS = {
    Shortfall.NOT_FINISHED: N_("Your code stopped before it was tried on every case."),
    Shortfall.NOT_RECURSIVE: N_(
        "Its results are right, but the task is recursion: a function that calls itself."
    ),
}
NO_ANSWER = N_("There is no function or class called `{name}` in your code.")
NOT_PYTHON = N_("The latest code for `{name}` did not run, since Python cannot read it.")
DOES_NOT_RUN = N_("The code that defines `{name}` does not run.")
BANNED = N_("Your code uses `{name}`, which this exercise does not allow.")
RECURSIVE = N_("Its results are right, but `{name}` calls itself. The task is to do without.")
NO_METHOD = N_("Your class has no {method} yet. Is its def indented inside the class?")
NEAR_METHOD = N_("Your class has no `{method}` yet. It has `{near}`. Is that meant to be the same?")
EMPTY_METHOD = N_("`{method}` does nothing yet. Write it first, since each object starts with it.")
NEVER_TRIED = N_("Your code had to be stopped before `{method}` was seen to work.")
WAITS_FOR = N_("`{method}` cannot be tried until `{other}` works.")
COST_WAITS = N_("`{method}` calls `{other}`, so mend that first. It may be the cause.")
FAILS_WHEN_LARGE = N_("It is right on small cases, but it fails on a large one.")
TOO_SLOW = N_("It is right, but its work grows too fast. It should be {order}.")
# Translators: {counts} is a list such as "12 at size 10, at least 900 at size 100".
STEPS = N_("Steps of work: {counts}.")
MEAN_STEPS = N_("Steps of work in an average call, of many: {counts}.")
COUNT_AT = N_("{steps:,.0f} at size {size:,}")
AT_LEAST_AT = N_("at least {steps:,.0f} at size {size:,}")
HOTSPOTS = {
    # Translators: {amount} is such as "at least 90 times".
    Labour.RUNS: N_("At size {size:,}, line {line}, `{code}`, ran {amount}."),
    # Translators: {code} is a function's name. {amount} is such as "at least 90 times".
    Labour.RECURS: N_("At size {size:,}, `{code}` called itself {amount}."),
    # Translators: {amount} is such as "at least 90 items".
    Labour.MOVES: N_("At size {size:,}, `{code}`, on line {line}, moved {amount}."),
    # Translators: {amount} is such as "90 items".
    Labour.COPIES: N_("At size {size:,}, `{code}`, on line {line}, copied {amount}."),
    # Translators: {amount} is such as "90 items".
    Labour.VISITS: N_("At size {size:,}, `{code}`, on line {line}, had {amount} to go through."),
    # Translators: {amount} is such as "90 steps of work".
    Labour.STEPS: N_("At size {size:,}, `{code}`, on line {line}, cost {amount}."),
}
LED_TO_A_HELPER = N_("At size {size:,}, line {line}, `{call}`, led to `{helper}`.")
HOTSPOTS_IN_A_HELPER = {
    # Translators: {amount} is such as "at least 90 times".
    Labour.RUNS: N_("There `{code}` ran {amount}."),
    # Translators: {amount} is such as "at least 90 items".
    Labour.MOVES: N_("There `{code}` moved {amount}."),
    # Translators: {amount} is such as "90 items".
    Labour.COPIES: N_("There `{code}` copied {amount}."),
    # Translators: {amount} is such as "90 items".
    Labour.VISITS: N_("There `{code}` had {amount} to go through."),
    # Translators: {amount} is such as "90 steps of work".
    Labour.STEPS: N_("There `{code}` cost {amount}."),
}

USES_A_STUB = N_("Your code uses `{name}`, which is not written yet. Start with that.")
USES_A_FAULTY = N_("Your code uses your `{name}`, which does not pass its check. Start with that.")
COSTS_BOTH = N_(
    "`{answer}` is marked with your `{name}`, not with ours. So a fault in `{name}` costs points "
    "here too."
)


def words_for(finding: Finding) -> str:
    match finding:
        case Failure():
            return ""  # its example and advice say it all
        case Shortfall():
            return gettext(SHORTFALLS[finding])
        case Ban(name=name, reason=reason):
            return joined(gettext(BANNED).format(name=name), gettext(reason))
        case findings.NoAnswer(name=name):
            return gettext(NO_ANSWER).format(name=name)
        case findings.NotPython(name=name, error=error):
            return joined(gettext(NOT_PYTHON).format(name=name), syntax_advice(error))
        case findings.DoesNotRun(name=name):
            return gettext(DOES_NOT_RUN).format(name=name)
        case findings.Recursive(function=name):
            return gettext(RECURSIVE).format(name=name)
        case findings.MissingMethod(method=method, near=near):
            words = gettext(NEAR_METHOD if near else NO_METHOD)
            typo = foreign_character(near) if as_meant(near) == method else None
            return joined(words.format(method=method, near=near), typo)
        case findings.EmptyMethod(method=method):
            return gettext(EMPTY_METHOD).format(method=method)
        case findings.NeverTried(method=method):
            return gettext(NEVER_TRIED).format(method=method)
        case findings.WaitsFor(method=method, other=other):
            return gettext(WAITS_FOR).format(method=method, other=other)
        case findings.CostWaitsFor(method=method, other=other):
            return gettext(COST_WAITS).format(method=method, other=other)
        case findings.FailsWhenLarge(problem=problem):
            return joined(gettext(FAILS_WHEN_LARGE), problem.told())
        case findings.TooSlow():
            return words_for_slow(finding)
        case findings.Stated(words=words):
            return words
    assert_never(finding)


def words_for_slow(finding: findings.TooSlow) -> str:
    cost, work = finding
    *allowed, (too_many, last_size) = zip(work.counts, cost.sizes, strict=False)
    counts = [gettext(COUNT_AT).format(steps=steps, size=size) for steps, size in allowed]
    # Counting stops once it is plain that there are too many.
    counts.append(gettext(AT_LEAST_AT).format(steps=too_many, size=last_size))
    steps = gettext(MEAN_STEPS if cost.averaged else STEPS)
    return joined(
        gettext(TOO_SLOW).format(order=cost.order),
        steps.format(counts=with_commas(counts)),
        words_for_hotspot(work.hotspot, last_size) if work.hotspot else None,
        gettext(cost.advice),
    )


def words_for_hotspot(hotspot: Hotspot, size: int) -> str:
    sentences = [HOTSPOTS[hotspot.labour]]
    if hotspot.helper:
        sentences = [LED_TO_A_HELPER, HOTSPOTS_IN_A_HELPER[hotspot.labour]]
    amount = words_for_amount(hotspot).format(count=hotspot.amount)
    values = hotspot._asdict() | {"size": size, "amount": amount}
    return joined(*(gettext(sentence).format(**values) for sentence in sentences))


def words_for_amount(hotspot: Hotspot) -> str:
    count = hotspot.amount
    match hotspot.labour, hotspot.is_partial:
        case Labour.RUNS | Labour.RECURS, False:
            return ngettext("{count:,} time", "{count:,} times", count)
        case Labour.RUNS | Labour.RECURS, True:
            return ngettext("at least {count:,} time", "at least {count:,} times", count)
        case Labour.STEPS, False:
            return ngettext("{count:,} step of work", "{count:,} steps of work", count)
        case Labour.STEPS, True:
            return ngettext(
                "at least {count:,} step of work", "at least {count:,} steps of work", count
            )
        case _, True:
            return ngettext("at least {count:,} item", "at least {count:,} items", count)
    return ngettext("{count:,} item", "{count:,} items", count)


def words_for_helpers(helpers: Mapping[str, Status]) -> str:
    sentences = []
    for name, status in helpers.items():
        sentence = gettext(USES_A_STUB if status is Status.NOT_STARTED else USES_A_FAULTY)
        sentences.append(sentence.format(name=name))
    return joined(*sentences)


def joined(*sentences: str | None) -> str:
    """A Chinese full stop has room after it already."""
    text = ""
    for sentence in filter(None, sentences):
        text += f" {sentence}" if text and text[-1] not in "。？！" else sentence
    return text


def listing(names: Iterable[str], last_word: str = "and") -> str:
    return series([f"`{name}`" for name in names], last_word)


def series(items: Iterable[str], last_word: str = "and") -> str:
    """Return "a, b and c" in the current language. `last_word` is "and" or "or"."""
    *earlier, last = items
    if not earlier:
        return last
    return gettext(SERIES[last_word]).format(earlier=with_commas(earlier), last=last)


def with_commas(items: Iterable[str]) -> str:
    return pgettext("between the items of a list", ", ").join(items)


def panel_labels() -> dict[Role, str]:
    return {
        Role.BEFORE: pgettext("over the values that a call starts with", "before"),
        Role.EXPECTED: pgettext("over the right result", "expected"),
        Role.ALLOWED: pgettext("over one of several right results", "could be"),
        Role.YOURS: pgettext("over the learner's result", "yours"),
        Role.VALUES: pgettext("over what a failed test compared", "values"),
        Role.OBJECTS: pgettext("over the objects that a failed test had", "at that moment"),
        Role.PRINTED: pgettext("over what the learner's code printed", "printed"),
    }
