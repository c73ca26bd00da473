"""What a check of a test file found. There are too many tests to give each a line."""

from dataclasses import dataclass

from snakekit.checker.judge.findings import Status
from snakekit.checker.result import Result, Verdict
from snakekit.checker.suites.suite import is_hidden
from snakekit.checker.wording import with_commas
from snakekit.language import N_, gettext, ngettext

MAX_NAMED = 5
TALLY = N_("Tests passed: {passed} of {total}.")
ALSO_FAIL = N_("These fail too: {names}.")


@dataclass(repr=False)
class SuiteResult(Result):
    def __post_init__(self) -> None:
        self.notes += [each.advice for each in super().others if not each.method]
        untold = [
            each.method or "" for each in self.verdicts if not each.passed and not each.finding
        ]
        names = [f"`{name.rpartition('.')[2]}`" for name in untold if name and not is_hidden(name)]
        if names and self.focus.finding:
            self.notes.append(also_failing(names))

    @property
    def others(self) -> list[Verdict]:
        return [each for each in super().others if each.method]

    @property
    def topic(self) -> str:
        return self.name

    @property
    def method_lines(self) -> list[str]:
        tests = [each for each in self.verdicts if each.method]
        passed = sum(each.status in (Status.PASSED, Status.SLOW) for each in tests)
        return [gettext(TALLY).format(passed=passed, total=len(tests))] if tests else []


def also_failing(names: list[str]) -> str:
    listed, more = with_commas(names[:MAX_NAMED]), len(names) - MAX_NAMED
    if more <= 0:
        return gettext(ALSO_FAIL).format(names=listed)
    return ngettext(
        "These fail too: {names}, and {count} more.",
        "These fail too: {names}, and {count} more.",
        more,
    ).format(names=listed, count=more)
