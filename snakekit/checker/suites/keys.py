"""The key of a test file. The solution passes every test, so only the mistakes have to be run."""

from functools import cache
from types import ModuleType

from snakekit.checker.exercise import Exercise, Function
from snakekit.checker.judge.key import Key, Mistake, Row, advice_of
from snakekit.checker.observe.case_pickles import pickled
from snakekit.checker.observe.evidence import Observation
from snakekit.checker.observe.plan import Plan
from snakekit.checker.observe.planning import plan_with
from snakekit.checker.suites.reading import module_of
from snakekit.checker.suites.running import observe_tests
from snakekit.checker.suites.suite import PASSED, is_hidden


def key_of_tests(exercise: Exercise, hidden: bool) -> Key:
    file = exercise.test_file
    assert file, "a student has the key from the handout"
    visible = [test for test in file.tests if not is_hidden(test.name)]
    tests = file.tests if hidden else visible
    plan = plan_with(exercise, [pickled(tuple(test), code=[]) for test in tests], code=[])
    plan = plan._replace(
        methods=tuple(test.name for test in tests), suite=file.whole if hidden else file.visible
    )
    mistakes = [
        Mistake(advice_of(mistake), methods=(), observed=row_of(exercise, mistake, plan))
        for mistake in exercise.mistakes
    ]
    return Key(exercise, plan, len(visible), all_pass, all_pass, mistakes)


def all_pass(case: int) -> Observation:
    return PASSED


def row_of(exercise: Exercise, mistake: Function, plan: Plan) -> Row:
    @cache
    def whole_row() -> list[Observation | None]:
        return observe_tests(module_with(exercise, mistake), plan._replace(costs=())).observations

    return lambda case: whole_row()[case] or PASSED


def module_with(exercise: Exercise, known: Function) -> ModuleType:
    """Return the solution's module, or a copy in which a mistake stands for its subject."""
    assert exercise.test_file, "only an instructor has the solution"
    suite = exercise.test_file.whole
    module = module_of(exercise.test_file.solution, suite)
    if known is not exercise.solution:
        # What a mistake inherits raises the errors of the module that its author imported.
        for name in suite.names:
            if isinstance(kind := getattr(exercise.home, name, None), type):
                setattr(module, name, kind)
        setattr(module, suite.subject, known)
    return module
