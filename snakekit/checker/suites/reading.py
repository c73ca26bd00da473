"""Reading an instructor's test file, and trying it on the solution that lies beside it."""

import ast
import inspect
import math
import sys
import tokenize
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from snakekit.checker.observe.chance import seeded_random
from snakekit.checker.observe.evidence import Observation
from snakekit.checker.observe.plan import Plan
from snakekit.checker.suites.collecting import Found, importable
from snakekit.checker.suites.fixtures import Unsupported
from snakekit.checker.suites.hiding import without_hidden
from snakekit.checker.suites.running import SuiteObserver, limits_of, load_module
from snakekit.checker.suites.stubs import Wanted, stub_of
from snakekit.checker.suites.suite import SKIPPED, Suite, Test, is_hidden, module_tested_by
from snakekit.runtime.answer import Answer
from snakekit.runtime.containment import contained
from snakekit.runtime.outside import as_the_grader_would
from snakekit.runtime.problem import Problem
from snakekit.source.cells import cell_statements
from snakekit.source.names import EVERYTHING, IMPORTS
from snakekit.source.reader import Program
from snakekit.source.scope import Scope

MAX_CHARACTERS = 1_000_000  # of one file
MAX_TESTS = 2_000
FEW_LINES = 10_000
SOLUTION_LIMITS = limits_of(200_000_000)

BAD_NAME = "{file} must be called NAME_test.py or test_NAME.py, where NAME.py is the solution."
NO_SOLUTION = "There is no {solution} beside {file}. That must be the solution."
TOO_LONG = "{file} has over {most:,} characters."
TOO_MANY = "{file} has {count:,} tests, and the most is {most:,}."
NO_IMPORT = "{file} imports no function or class from {solution}."
NOT_IMPORTED = "{file} does not import `{name}` from {solution}."
OWN_IMPORT = (
    "{solution} imports {module}.py, which students will not have. To give it to them, import it "
    "in the tests too."
)
PYTHONS_NAME = "{solution} imports {module}.py, which has the name of one of Python's. Rename it."
UNGUARDED = 'Put `unittest.main()` under `if __name__ == "__main__":`.'
PACKAGE = "{file} imports from the folder {module}. Put what it needs in one file beside it."
DOES_NOT_RUN = "{file} does not run.\n{problem}"
UNSUPPORTED = "{file} cannot be an exercise, since snakekit does not support {what}."
NO_TESTS = "{file} has no test that is neither hidden nor skipped."
CANNOT_HIDE = "{name} cannot be kept out of the handout. Write it with a `def` of its own."


class FaultyTests(ValueError):
    """The message says what an instructor must change."""


class TestFile(NamedTuple):
    """All that only the instructor has."""

    files: list[Path]
    whole: Suite
    visible: Suite
    tests: list[Test]  # the hidden ones last
    solution: Answer
    task: str


def read_test_file(path: Path, subject: str = "") -> TestFile:
    """By default, the subject is the first function or class that the tests import."""
    name = module_tested_by(path.name)
    if name is None:
        raise FaultyTests(BAD_NAME.format(file=path.name))
    solution_path = path.with_name(f"{name}.py")
    words = {"file": path.name, "solution": solution_path.name}
    if not solution_path.is_file():
        raise FaultyTests(NO_SOLUTION.format(**words))
    sources, text = sources_from(path, name, set()), text_of(solution_path)
    given = given_modules(solution_path, text, sources)

    scope = Scope(*map(ast.parse, sources.values()))
    if "tempfile" in modules_named(scope):
        raise FaultyTests(UNSUPPORTED.format(file=path.name, what="tempfile: no test may write"))
    names = names_taken(scope, name, text)
    solution = Program([text], modules={name: names}).answer(name)._replace(lazy_annotations=False)
    suite = Suite(name, sources, names, subject, given=given)
    module = module_of(solution, suite)
    subjects = subjects_among(names, module)
    if subject not in [*subjects, ""] or not subjects:
        raise FaultyTests((NOT_IMPORTED if subject else NO_IMPORT).format(name=subject, **words))

    tried = try_on(suite, solution)
    whole = suite._replace(
        subject=subject or subjects[0],
        libraries=libraries_in(scope, [name, *sources]),
        stub=stub_of(text, Wanted(module, names, given, scope.attributes, tried.methods_run)),
    )
    files = [solution_path, *(path.with_name(f"{module}.py") for module in sources)]
    task = ast.get_docstring(ast.parse(text)) or ""
    return TestFile(files, whole, visible_part(whole, solution), tried.tests, solution, task)


def given_modules(solution: Path, text: str, sources: dict[str, str]) -> tuple[str, ...]:
    """Return the files that the solution needs. They must be ones that students get anyway."""
    needed: dict[str, str] = {}
    for module in modules_beside(solution, text, but=solution.stem):
        needed |= sources_from(solution.with_name(f"{module}.py"), solution.stem, set())
    for module in needed:
        if module not in sources or module in sys.stdlib_module_names:
            words = OWN_IMPORT if module not in sources else PYTHONS_NAME
            raise FaultyTests(words.format(module=module, solution=solution.name))
    return tuple(module for module in sources if module in needed)


def text_of(path: Path) -> str:
    if path.stat().st_size > MAX_CHARACTERS:
        raise FaultyTests(TOO_LONG.format(file=path.name, most=MAX_CHARACTERS))
    with tokenize.open(path) as file:
        text = file.read()
    ast.parse(text, str(path))  # so that a syntax error names its file
    return text


def sources_from(path: Path, solution: str, seen: set[str]) -> dict[str, str]:
    """Return a file's text, after that of each file beside it that it imports."""
    seen.add(path.stem)
    text, sources = text_of(path), dict[str, str]()
    for module in modules_beside(path, text, but=solution):
        if module not in seen:
            sources |= sources_from(path.with_name(f"{module}.py"), solution, seen)
    return sources | {path.stem: text}


def modules_beside(path: Path, text: str, but: str) -> Iterator[str]:
    for module in modules_named(Scope(ast.parse(text))):
        top = module.partition(".")[0]
        if (path.parent / top / "__init__.py").is_file() and top != "snakekit":
            raise FaultyTests(PACKAGE.format(file=path.name, module=top))
        if module != but and path.with_name(f"{module}.py").is_file():
            yield module


def modules_named(scope: Scope) -> Iterator[str]:
    """Yield each that may be imported. What follows `from a import` may be a module too."""
    for statement in scope.find(ast.Import):
        yield from (alias.name for alias in statement.names)
    for each in scope.find(ast.ImportFrom):
        if each.module:
            yield from (each.module, *(f"{each.module}.{alias.name}" for alias in each.names))


def libraries_in(scope: Scope, own: list[str]) -> tuple[str, ...]:
    """Return those that the tests were seen to load."""
    named = {module for module in modules_named(scope) if module not in own}
    return tuple(sorted(named & sys.modules.keys()))


def names_taken(tests: Scope, module: str, solution: str) -> tuple[str, ...]:
    """Return what the tests import, read as `module.name`, or patch, in the solution's order."""
    imported = [
        each for node in tests.find(ast.ImportFrom) if node.module == module for each in node.names
    ]
    taken = {alias.name for alias in imported}
    titles = {each.asname or module for each in tests.find(ast.alias) if each.name == module}
    for node in tests.nodes:
        match node:
            case ast.Attribute(ast.Name(title), name) if title in titles:
                taken.add(name)
            case ast.Constant(str(target)) if target.startswith(f"{module}."):
                taken.add(target.split(".")[1])
            case ast.Call(args=[ast.Name(title), ast.Constant(str(name)), *_]) if title in titles:
                taken.add(name)
    names: list[str] = []
    for statement in cell_statements(solution):
        by_star = EVERYTHING in taken and not isinstance(statement.tree, IMPORTS)
        wanted = taken | set(tests.reads) if by_star else taken
        names += sorted(statement.names.bound & wanted - {EVERYTHING})
    return tuple(dict.fromkeys(names))


def module_of(solution: Answer, suite: Suite) -> ModuleType:
    """Run the solution afresh, as a student's answer is run."""
    with seeded_random(solution.source), contained(), as_the_grader_would():
        loaded = load_module(solution, suite)
    if loaded.problems:
        raise FaultyTests(DOES_NOT_RUN.format(file=f"{suite.name}.py", problem=loaded.problems[0]))
    return loaded.module


def subjects_among(names: tuple[str, ...], module: ModuleType) -> list[str]:
    things = {name: inspect.unwrap(getattr(module, name, None)) for name in names}  # type: ignore[arg-type]
    return [name for name, it in things.items() if inspect.isfunction(it) or inspect.isclass(it)]


class CalledFromOutside(set[str]):
    """Hears of each call of a method, and keeps those that the solution did not make itself."""

    def add(self, method: str) -> None:
        frame = sys._getframe(1)
        if frame.f_back and frame.f_back.f_globals is not frame.f_globals:
            super().add(method)


class Tried(NamedTuple):
    tests: list[Test]
    methods_run: set[str]


def try_on(suite: Suite, solution: Answer) -> Tried:
    """Return the tests that are not skipped. That the solution passes them is seen to later."""
    observer = SuiteObserver(module_of(solution, suite), Plan([], [], suite=suite))
    observer.guard.budget.called = CalledFromOutside()
    with seeded_random(), contained(), as_the_grader_would(), observer.guard:
        found = found_by(observer)
        tests = [Test(name, spots_of(each, observer), 0) for name, each in found.items()]
        observations = observer.observe_all(tests, lambda _: SOLUTION_LIMITS)
    kept = [
        test._replace(ample_lines=ample_for(observer.lines_run.get(test.name, 0)))
        for test, observation in zip(tests, observations, strict=True)
        if getattr(observation.steps[0], "kind", "") != SKIPPED
    ]
    if all(is_hidden(test.name) for test in kept):
        raise FaultyTests(NO_TESTS.format(file=f"{suite.main}.py"))
    return Tried(sorted(kept, key=lambda test: is_hidden(test.name)), observer.guard.budget.called)


def found_by(observer: SuiteObserver) -> dict[str, Found]:
    file = f"{observer.suite.main}.py"
    with importable(observer.modules):
        found = observer.found
    if isinstance(found, Observation):
        problem = found.steps[0]
        if isinstance(problem, Problem) and problem.kind == Unsupported.__name__:
            what = problem.summary.partition(": ")[2]
            raise FaultyTests(UNSUPPORTED.format(file=file, what=what))
        words = str(problem if isinstance(problem, Problem) else problem.value)
        advice = f"\n{UNGUARDED}" if words.startswith("SystemExit") else ""
        raise FaultyTests(DOES_NOT_RUN.format(file=file, problem=words + advice))
    if len(found) > MAX_TESTS:
        raise FaultyTests(TOO_MANY.format(file=file, count=len(found), most=MAX_TESTS))
    return found


def spots_of(found: Found, observer: SuiteObserver) -> tuple[tuple[str, int], ...]:
    """Return where each of a test's functions starts, unless it is unittest's own."""
    functions = [inspect.unwrap(getattr(each, "__func__", each)) for each in found.functions]
    own = [each for each in functions if getattr(each, "__module__", "") in observer.own_modules]
    return tuple((each.__module__, each.__code__.co_firstlineno) for each in own)


def ample_for(lines: int) -> int:
    """A power of ten, so that a solution whose work varies a little gives the same handout."""
    return max(FEW_LINES, int(10 ** math.ceil(math.log10(10 * lines + 1))))


def visible_part(whole: Suite, solution: Answer) -> Suite:
    given = {module: whole.sources[module] for module in whole.given}
    visible = whole._replace(sources=without_hidden(whole.sources) | given)
    observer = SuiteObserver(module_of(solution, visible), Plan([], [], suite=visible))
    with contained(), as_the_grader_would():
        for name in filter(is_hidden, found_by(observer)):
            raise FaultyTests(CANNOT_HIDE.format(name=name))
    return visible
