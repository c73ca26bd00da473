"""A plain `test_` function as a `unittest.TestCase`, with the fixtures that it asks for."""

import inspect
import io
import unittest
from collections.abc import Callable, Iterator
from contextlib import redirect_stderr, redirect_stdout
from types import ModuleType
from typing import Any, NamedTuple

Function = Callable[..., Any]


class Unsupported(Exception):
    """A test file uses something that we cannot run. The message names it."""


class Fixture(NamedTuple):
    function: Function
    is_automatic: bool = False


class Printed(NamedTuple):
    out: str
    err: str


class Capture:
    """What the fixture `capsys` gives."""

    def __init__(self) -> None:
        self.out, self.err = io.StringIO(), io.StringIO()

    def readouterr(self) -> Printed:
        printed = Printed(self.out.getvalue(), self.err.getvalue())
        for stream in (self.out, self.err):
            stream.seek(0)
            stream.truncate()
        return printed


def capsys() -> Iterator[Capture]:
    capture = Capture()
    with redirect_stdout(capture.out), redirect_stderr(capture.err):
        yield capture


def monkeypatch() -> Iterator[object]:
    import pytest

    with pytest.MonkeyPatch.context() as patches:
        yield patches


BUILT_IN = {"capsys": Fixture(capsys), "monkeypatch": Fixture(monkeypatch)}


class PlainTest(unittest.TestCase):
    """`values` are those of its parameters that `parametrize` gives."""

    def __init__(
        self, module: ModuleType, holder: type | None, name: str, values: dict[str, object]
    ) -> None:
        super().__init__()
        self.name, self.values = name, values
        self.owner = holder() if holder else module
        self.hook = "method" if holder else "function"
        self.fixtures = BUILT_IN | fixtures_of(module, module)
        if holder:
            self.fixtures |= fixtures_of(holder, self.owner)

    def functions(self) -> list[Function]:
        """Return each that prepares this test, and then the test. All its fixtures must exist."""
        test = getattr(self.owner, self.name)
        names = [*self.automatic(), *parameters_of(test)]
        for name in names:  # the list grows, since a fixture may ask for others
            if name not in self.values and name not in self.fixtures:
                raise Unsupported(f"the fixture `{name}`, as it is not written in the test file")
            if name not in self.values:
                wanted = parameters_of(self.fixtures[name].function)
                names += [each for each in wanted if each not in names]
        set_up = getattr(self.owner, f"setup_{self.hook}", None)
        used = [self.fixtures[name].function for name in names if name not in self.values]
        return [*filter(None, [set_up]), *reversed(used), test]

    def automatic(self) -> list[str]:
        return [name for name, fixture in self.fixtures.items() if fixture.is_automatic]

    def runTest(self) -> None:
        self.made = dict(self.values)
        self.call_hook("setup")
        self.addCleanup(self.call_hook, "teardown")
        for name in self.automatic():
            self.value_of(name)
        self.call(getattr(self.owner, self.name))

    def call_hook(self, when: str) -> None:
        if hook := getattr(self.owner, f"{when}_{self.hook}", None):
            hook(*[getattr(self.owner, self.name) for _ in parameters_of(hook)])

    def call(self, function: Function) -> Any:
        return function(**{name: self.value_of(name) for name in parameters_of(function)})

    def value_of(self, name: str) -> object:
        if name not in self.made:
            function = self.fixtures[name].function
            value = self.call(function)
            if inspect.isgeneratorfunction(function):
                self.addCleanup(next, value, None)
                value = next(value)
            self.made[name] = value
        return self.made[name]


def parameters_of(function: Function) -> list[str]:
    """Return those that need a value from us. A `mock.patch` above a test fills one itself."""
    parameters = inspect.signature(function).parameters.values()
    named = [
        each for each in parameters if each.kind not in (each.VAR_KEYWORD, each.VAR_POSITIONAL)
    ]
    patches = getattr(function, "patchings", [])
    mocks = sum(
        not each.attribute_name and repr(each.new) == "sentinel.DEFAULT" for each in patches
    )
    return [each.name for each in named if each.default is each.empty][mocks:]


def fixtures_of(place: ModuleType | type, owner: object) -> dict[str, Fixture]:
    """Return those that a module or a class defines. One in a class is a method of `owner`."""
    fixtures = {}
    for name in dir(place):
        thing = inspect.getattr_static(place, name)
        if type(thing).__name__ == "FixtureFunctionDefinition":
            options = thing._fixture_function_marker
        elif inspect.isfunction(thing):  # as it is before pytest 8.4
            options = vars(thing).get("_pytestfixturefunction")
        else:
            continue
        if options is None:
            continue
        if options.scope != "function" or options.params is not None:
            raise Unsupported(f"a fixture with `scope` or `params`, as `{name}` has")
        function = thing.__wrapped__
        bound = function if place is owner else function.__get__(owner)
        fixtures[options.name or name] = Fixture(bound, options.autouse)
    return fixtures
