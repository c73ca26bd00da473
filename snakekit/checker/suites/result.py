"""What a check of a test file found. There are too many tests to give each a line."""

from dataclasses import dataclass

from snakekit.checker.judge.findings import Status
from snakekit.checker.result import Result, Verdict
from snakekit.checker.suites.suite import is_hidden

MAX_NAMED = 5
TALLY = "Tests passed: {passed} of {total}."
ALSO_FAIL = "These fail too: {names}."
AND_MORE = "These fail too: {names}, and {count} more."


@dataclass(repr=False)
class SuiteResult(Result):
    def __post_init__(self) -> None:
        self.notes += [each.advice for each in super().others if not each.method]
        untold = [
            each.method or "" for each in self.verdicts if not each.passed and not each.finding
        ]
        names = [f"`{name.rpartition('.')[2]}`" for name in untold if name and not is_hidden(name)]
        if names and self.focus.finding:
            words = AND_MORE if len(names) > MAX_NAMED else ALSO_FAIL
            listed = ", ".join(names[:MAX_NAMED])
            self.notes.append(words.format(names=listed, count=len(names) - MAX_NAMED))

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
        return [TALLY.format(passed=passed, total=len(tests))] if tests else []
