"""Running a suite's tests on an answer, each under the guard, and writing down how each ended."""

import unittest
from collections.abc import Callable, Iterable
from functools import cached_property
from importlib import import_module
from itertools import groupby
from types import ModuleType
from typing import Any

from snakekit.checker.calls import Case
from snakekit.checker.observe.chance import seeded_random
from snakekit.checker.observe.evidence import Evidence, Observation
from snakekit.checker.observe.observer import MAX_PRINTED, Observer
from snakekit.checker.observe.plan import Plan
from snakekit.checker.observe.trial import work_of
from snakekit.checker.portable import is_importable
from snakekit.checker.suites.collecting import Found, compiled, importable, tests_in
from snakekit.checker.suites.given import provide
from snakekit.checker.suites.reporting import Report, skipped
from snakekit.checker.suites.suite import PASSED, SKIPPED, Suite, Test, is_hidden
from snakekit.language import recorded
from snakekit.runtime.answer import Answer, Loaded, load
from snakekit.runtime.guard import Guard, Limits
from snakekit.runtime.ownership import TheirCode, package_of
from snakekit.runtime.problem import Problem

NOT_THERE = Problem(SKIPPED, recorded("With your code, the test file does not make this test."))

# A test file sets no cost, so a slow but right answer gets room. Only the first endless one does.
PATIENT_LINES = 5_000_000
MOST_PATIENT_LINES = 100_000_000
FEWEST_LINES = 100_000
MAX_CPU_SECONDS = 8  # the grader ends a process at 10

BEFORE_A_CLASS = ("setUpModule", "setup_module", "setUpClass", "setup_class")
AFTER_A_CLASS = ("tearDownClass", "teardown_class", "tearDownModule", "teardown_module")


def limits_of(lines: int) -> Limits:
    cpu_seconds = min(1 + lines * 5e-7, MAX_CPU_SECONDS)
    return Limits(lines, cpu_seconds, seconds=20 + lines * 2e-5, skips_sleep=True)


def load_module(answer: Answer, suite: Suite) -> Loaded:
    provide(suite)
    return load(answer, limits_of(PATIENT_LINES))


def observe_tests(answer: ModuleType, plan: Plan, only: str | None = None) -> Evidence:
    """Run every test, or only the one with that name."""
    observer = SuiteObserver(answer, plan)
    tests = [Test._make(plan.case(case)) for case in range(len(plan.cases))]
    chosen = [test for test in tests if only in (None, test.name)]
    with seeded_random():
        with observer.guard:
            observations = observer.observe_all(chosen, observer.patience_for)
        subject: Any = getattr(answer, observer.suite.subject, None)
        work = work_of(Observer(subject, plan)) if plan.costs else []
    seen = dict(zip(chosen, observations, strict=True))
    return Evidence(
        [seen.get(test) for test in tests], work, unwritten=[], missing=observer.missing
    )


class SuiteObserver:
    """Tries one answer, which is a module. It does for tests what `Observer` does for calls."""

    def __init__(self, answer: ModuleType, plan: Plan, guard: Guard | None = None) -> None:
        assert plan.suite, "only an exercise with a test file has this observer"
        self.answer, self.plan, self.suite = answer, plan, plan.suite
        self.guard = guard or guard_for(answer)
        self.guard.theirs.namespaces[id(vars(answer))] = vars(answer)
        self.own_modules = {
            name: ModuleType(name) for name in self.suite.sources if name not in self.suite.given
        }
        self.modules = self.own_modules | {self.suite.name: answer}
        self.missing = [name for name in self.suite.names if name not in vars(answer)]
        vars(answer).update({name: stand_in_for(name) for name in self.missing})
        self.has_been_stopped = False
        self.lines_run: dict[str, int] = {}  # by test
        for library in self.suite.libraries:  # now, as the answer may have the name of one's own
            import_module(library)

    def case(self, index: int) -> Case:
        return self.plan.case(index)

    def observe(self, case: Any, limits: Limits) -> Observation:
        return self.observe_all([Test(*case)], lambda _: limits)[0]

    def patience_for(self, test: Test) -> Limits:
        if isinstance(self.plan.most_lines, int):
            return limits_of(self.plan.most_lines)
        if self.has_been_stopped:
            return limits_of(max(test.ample_lines, FEWEST_LINES))
        patient = min(max(100 * test.ample_lines, PATIENT_LINES), MOST_PATIENT_LINES)
        return limits_of(max(patient, test.ample_lines))

    def observe_all(
        self, tests: list[Test], limits_for: Callable[[Test], Limits]
    ) -> list[Observation]:
        """One test may leave something behind for the next, so their order is unittest's own."""
        with importable(self.modules):
            if isinstance(self.found, Observation):
                return [self.found] * len(tests)
            found = self.found
            seen = {test: Observation((NOT_THERE,)) for test in tests}
            in_order = sorted((test for test in tests if test.name in found), key=self.turn_of)
            for holder, group in groupby(in_order, lambda test: found[test.name].holder):
                seen |= self.observe_class(holder, list(group), limits_for)
        return [seen[test] for test in tests]

    def turn_of(self, test: Test) -> tuple[object, ...]:
        """Hidden tests come last, so that the visible ones end as they do in `check`."""
        assert not isinstance(self.found, Observation)
        holder = self.found[test.name].holder
        goes_by_name = holder is not None and issubclass(holder, unittest.TestCase)
        return is_hidden(test.name), test.name.split(".") if goes_by_name else []

    @cached_property
    def found(self) -> dict[str, Found] | Observation:
        """The tests by name, or how importing them failed."""
        found: dict[str, Found] = {}

        def collect() -> None:
            for name, module in self.own_modules.items():
                module.__file__ = f"{name}.py"
                exec(compiled(name, self.suite.sources[name]), vars(module))
            found.update(tests_in(self.own_modules[self.suite.main]))

        imported = self.attempt([collect], limits_of(PATIENT_LINES))
        return found if imported == PASSED else imported

    def observe_class(
        self, holder: type | None, tests: list[Test], limits_for: Callable[[Test], Limits]
    ) -> dict[Test, Observation]:
        """A failure in setting a class up is that of all its tests; afterwards, of its last."""
        limits = limits_of(PATIENT_LINES)
        before, after = self.hooks(holder, BEFORE_A_CLASS), self.hooks(holder, AFTER_A_CLASS)
        if before:
            after += [*self.hooks(holder, ["doClassCleanups"]), unittest.doModuleCleanups]
        if (prepared := self.attempt(before, limits)) != PASSED:
            return dict.fromkeys(tests, prepared)
        try:
            seen = {test: self.run(test, limits_for(test)) for test in tests}
        finally:  # after the stop button too, as a class may have patched something of Python's
            ended = self.attempt(after, limits)
        if seen[tests[-1]] == PASSED:
            seen[tests[-1]] = ended
        return seen

    def hooks(self, holder: type | None, names: Iterable[str]) -> list[Callable[[], object]]:
        if getattr(holder, "__unittest_skip__", False):
            return []
        module = self.own_modules[self.suite.main]
        hooks = []
        for name in names:
            owner = module if "module" in name.lower() else holder
            hook = getattr(owner, name, None)
            is_idle = name in ("setUpClass", "tearDownClass") and package_of(hook) == "unittest"
            if hook and not is_idle:
                takes_its_owner = "_" in name and not hasattr(hook, "__self__")
                has_parameter = takes_its_owner and hook.__code__.co_argcount
                hooks.append(hook.__get__(owner) if has_parameter else hook)
        return hooks

    def run(self, test: Test, limits: Limits) -> Observation:
        assert not isinstance(self.found, Observation)
        found = self.found[test.name]
        if found.is_skipped:
            return skipped(recorded("It has a mark that says so."))
        report = Report(found.case, self.guard.theirs, self.own_modules)
        observation = self.attempt([lambda: found.case.run(report)], limits, report)
        self.lines_run[test.name] = self.guard.budget.lines
        return observation

    def attempt(
        self, steps: list[Callable[[], object]], limits: Limits, report: Report | None = None
    ) -> Observation:
        """Take some steps as one call under the guard. A test tells `report` of its own errors."""
        if not steps:
            return PASSED
        report = report or Report(unittest.TestCase(), self.guard.theirs, self.own_modules)

        def take_steps() -> None:
            try:
                for step in steps:
                    step()
            except KeyboardInterrupt:
                raise
            except BaseException as error:
                report.note(error)

        self.guard.limits = limits
        outcome = self.guard.call(take_steps)
        observation = report.observation
        if outcome.problem:
            self.has_been_stopped = True
            observation = observation._replace(steps=(outcome.problem,))
        if observation == PASSED:
            return PASSED
        return observation._replace(printed=outcome.printed[:MAX_PRINTED])


def stand_in_for(name: str) -> Callable[..., None]:
    """So that the tests can be imported, and those that do not need this name can pass."""

    def missing(*_: object, **__: object) -> None:
        raise NameError(f"name {name!r} is not defined")

    return missing


def guard_for(answer: ModuleType) -> Guard:
    members = [each for each in vars(answer).values() if callable(each)]
    theirs = TheirCode(*(each for each in members if not is_importable(each)))
    guard = Guard(theirs, limits_of(PATIENT_LINES))
    guard.compile_in(guard.theirs.functions)
    return guard
