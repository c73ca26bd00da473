"""Importing a suite against an answer, and listing its tests as unittest and pytest would.

Each comes out as a `unittest.TestCase`, so there is one way to run them all.
"""

import ast
import inspect
import linecache
import sys
import unittest
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import product
from types import CodeType, ModuleType
from typing import Any, NamedTuple

from snakekit.checker.suites.assertions import keep_operands
from snakekit.checker.suites.fixtures import PlainTest, Unsupported
from snakekit.checker.suites.suite import is_hidden
from snakekit.runtime.ownership import SAVED_PACKAGE, package_of

Function = Callable[..., Any]

REFUSED_MARKS = ("xfail", "usefixtures", "asyncio")


class Found(NamedTuple):
    """A test, ready to run."""

    case: unittest.TestCase
    holder: type | None  # its class
    functions: list[Function]  # those that prepare it, and then itself
    is_skipped: bool  # by a mark of pytest's; unittest sees to its own


class Parameters(NamedTuple):
    """One row of a `parametrize`."""

    values: dict[str, object]
    marks: list[Any]


@contextmanager
def importable(modules: dict[str, ModuleType]) -> Iterator[None]:
    """Let `import` and `mock.patch` find these, and then put back any that had their names."""
    displaced = {name: sys.modules[name] for name in modules if name in sys.modules}
    sys.modules.update(modules)
    path = list(sys.path)  # many a test file adds its own folder
    try:
        yield
    finally:
        sys.path[:] = path
        for name in modules:
            sys.modules.pop(name, None)
        sys.modules.update(displaced)


@lru_cache(maxsize=32)
def compiled(module: str, source: str) -> CodeType:
    filename = f"{module}.py ({hash(source):x})"
    linecache.cache[filename] = (len(source), None, source.splitlines(keepends=True), filename)
    if "assert " not in source and "assert(" not in source:  # a tree takes twice as long
        return compile(source, filename, "exec", dont_inherit=True, optimize=0)
    return compile(keep_operands(ast.parse(source)), filename, "exec", 0, True, optimize=0)


def tests_in(module: ModuleType) -> dict[str, Found]:
    """Return each test by its name, in the order in which they are written."""
    if hasattr(module, "load_tests"):
        raise Unsupported("load_tests")
    found: dict[str, Found] = {}
    for name, thing in vars(module).items():
        if isinstance(thing, type) and issubclass(thing, unittest.TestCase):
            found |= unittest_methods(module, name, thing)
        elif isinstance(thing, type) and name.startswith("Test") and not is_the_answers(thing):
            found |= plain_methods(module, name, thing)
        elif inspect.isfunction(thing) and name.startswith("test") and not is_the_answers(thing):
            found |= plain_tests(module, None, name, thing)
    return found


def is_the_answers(thing: object) -> bool:
    return package_of(thing) == SAVED_PACKAGE


def unittest_methods(module: ModuleType, title: str, kind: type[Any]) -> dict[str, Found]:
    found = {}
    for name in method_names(kind):
        method = getattr(kind, name)
        require_plain(method)
        marks = marks_on(method, kind, module)
        functions = [kind.setUpClass, kind.setUp, method]
        found[f"{title}.{name}"] = Found(kind(name), kind, functions, is_skipped_by(marks))
    return found


def plain_methods(module: ModuleType, title: str, kind: type) -> dict[str, Found]:
    found: dict[str, Found] = {}
    for name in method_names(kind):
        tests = plain_tests(module, kind, name, getattr(kind, name))
        found |= {f"{title}.{each}": test for each, test in tests.items()}
    return found


def method_names(kind: type) -> list[str]:
    names = dict.fromkeys(name for base in reversed(kind.__mro__) for name in vars(base))
    return [name for name in names if name.startswith("test") and callable(getattr(kind, name))]


def plain_tests(
    module: ModuleType, holder: type | None, name: str, function: Function
) -> dict[str, Found]:
    """Return a test for each combination of the rows of its `parametrize` marks."""
    require_plain(function)
    marks = marks_on(function, holder, module)
    tables = [rows_of(*mark.args, **mark.kwargs) for mark in marks if mark.name == "parametrize"]
    found = {}
    for number, rows in enumerate(product(*tables), 1):
        values = {parameter: value for row in rows for parameter, value in row.values.items()}
        case = PlainTest(module, holder, name, values)
        is_skipped = is_skipped_by([*marks, *(mark for row in rows for mark in row.marks)])
        found[f"{name}[{number}]" if tables else name] = Found(
            case, holder, case.functions(), is_skipped
        )
    return found


def require_plain(function: Function) -> None:
    if inspect.iscoroutinefunction(function) or inspect.isgeneratorfunction(function):
        raise Unsupported(f"a test that has `async` or `yield`, as {function.__name__} does")
    if getattr(function, "__unittest_expecting_failure__", False):
        raise Unsupported("unittest.expectedFailure")


def marks_on(*places: object) -> list[Any]:
    """pytest keeps those of a function, a class or a module in its attribute `pytestmark`."""
    marks = []
    for place in places:
        own = getattr(place, "pytestmark", [])
        marks += own if isinstance(own, list) else [own]
    return marks


def is_skipped_by(marks: list[Any]) -> bool:
    for mark in marks:
        if mark.name in REFUSED_MARKS:
            raise Unsupported(f"pytest.mark.{mark.name}")
    return any(mark.name == "skip" or (mark.name == "skipif" and holds(mark)) for mark in marks)


def holds(skipif: Any) -> bool:
    conditions = skipif.args or [skipif.kwargs.get("condition", True)]
    if any(isinstance(condition, str) for condition in conditions):
        raise Unsupported("a condition of skipif that is in quotes")
    return any(conditions)


def rows_of(
    argnames: str | list[str], argvalues: Any, indirect: object = False, ids: Any = None, **_: Any
) -> list[Parameters]:
    """The parameters are those of `pytest.mark.parametrize`."""
    if indirect:
        raise Unsupported("parametrize with `indirect`")
    is_text = isinstance(argnames, str)
    names = argnames.replace(",", " ").split() if isinstance(argnames, str) else argnames
    titles = list(ids) if isinstance(ids, list | tuple) else []
    rows = []
    for row in argvalues:
        marks: list[Any] = []
        if type(row).__name__ == "ParameterSet":  # from `pytest.param`
            titles.append(row.id)
            row, marks = row.values, list(row.marks)
        elif is_text and len(names) == 1:
            row = [row]
        rows.append(Parameters(dict(zip(names, row, strict=True)), marks))
    if any(is_hidden(str(title)) for title in titles):
        raise Unsupported("hiding one row of a parametrize. Give hidden rows a test of their own")
    return rows
