"""All that a check tries, with no right answer in it, so that it can go to the grader's sandbox."""

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from snakekit.checker.calls import CALL, Calls, Case
from snakekit.checker.cost import Cost
from snakekit.checker.exercise import Function
from snakekit.checker.observe.case_pickles import unpickled
from snakekit.checker.portable import Definable
from snakekit.runtime.guard import Limits
from snakekit.runtime.problem import Problem

if TYPE_CHECKING:
    from snakekit.checker.suites.suite import Suite

MIN_LINES = 300_000
MAX_LINES = 20_000_000


class Plan(NamedTuple):
    """The cases, and how to run them. Everywhere else, a case goes by its index in `cases`."""

    cases: list[bytes]
    code: list[Definable]  # the author's own classes and functions, which cases name by their place
    methods: tuple[str, ...] = (CALL,)  # those that earn marks
    raises: tuple[str, ...] = ()  # the names of the errors that may be right results
    forbidden: frozenset[tuple[str, str]] = frozenset()  # the kit's functions that must not run
    costs: tuple[Cost, ...] = ()

    # As in `Exercise`.
    most_lines: int | Function | None = None
    run: Function | None = None
    make: Function | None = None
    state: Function | None = None

    # An object of the exercise's own class is not compared by what it stores.
    class_names: tuple[str, ...] = ()  # what that class goes by, the exercise's name first
    ruled_on: frozenset[str] = frozenset()  # the methods whose results an `accept` must see whole
    unfollowed: str = ""  # why some such object cannot be seen at work, for the author

    suite: "Suite | None" = None  # with one, the answer is a module, and `methods` are the tests

    def case(self, index: int) -> Case:
        """Return a fresh copy of a case."""
        return unpickled(self.cases[index], self.code)

    def limits(self, index: int) -> Limits:
        """A small case is stopped soon, and a large one has room for quadratic work."""
        if callable(self.most_lines):
            case = self.case(index)
            arguments = (case,) if isinstance(case, Calls) else case
            return limits_for(self.most_lines(*arguments))
        size = len(self.cases[index])
        return limits_for(self.most_lines or min(MIN_LINES + size * size, MAX_LINES))

    def allowed_error(self, problem: Problem) -> str | None:
        """Return the name in `raises` that covers an error, if one does."""
        return next((name for name in problem.bases if name in self.raises), None)

    def for_the_author(self) -> "Plan":
        """Return the plan for a solution or a known mistake, which may use the kit's own code."""
        return self._replace(forbidden=frozenset())


@lru_cache(maxsize=1024)
def limits_for(lines: int) -> Limits:
    """The count of lines decides. The clocks are far beyond what a busy machine can trip."""
    return Limits(
        lines, cpu_seconds=0.5 + lines * 2e-6, seconds=20 + lines * 2e-5, skips_sleep=True
    )
