"""An exercise: its solution, cases, known mistakes and hints, all in one place."""

import inspect
import sys
import traceback
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property, lru_cache
from itertools import zip_longest
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from snakekit.checker import source_text
from snakekit.checker.calls import FOLLOW, FUNCTION
from snakekit.checker.cost import Cost
from snakekit.language import gettext

if TYPE_CHECKING:
    from snakekit.checker.suites.reading import TestFile
    from snakekit.checker.suites.suite import Suite

Function = Callable[..., Any]
Cases = Iterable[object] | Callable[[], Iterable[object]] | Callable[[Random], Iterable[object]]
Mistake = TypeVar("Mistake", bound=Function)

# A test file decides all this for itself.
NOT_WITH_TESTS = (
    *("cases", "generate", "hidden", "raises", "accept", "faults"),
    *("run", "make", "state", "describe", "picture"),
)


class Place(NamedTuple):
    """A line of an author's file."""

    file: str
    line: int


class Ban(NamedTuple):
    """Something that an answer may not use."""

    name: str
    reason: str
    thing: object  # what the author gave: a name, or the function, class or module itself


class Ruling(NamedTuple):
    """What an author's `accept` says of a result."""

    is_right: bool
    objection: str = ""  # what is wrong, if the author says


class Mistakes(list[Function]):
    """A list for `mistakes=`, which each joins where it is written, under `@MISTAKES.add`."""

    def add(self, mistake: Mistake) -> Mistake:
        self.append(mistake)
        return mistake


@dataclass(eq=False, repr=False)
class Exercise:
    """Something for a learner to write. The solution's name and docstring say what it is.

    An answer is right if it returns what the solution returns and leaves its arguments as the
    solution does. docs/authors.md has an example of each option.

    Several options take more than one form. The checker reads those only through the properties
    and methods below, which give one.
    """

    solution: Function  # a function or a class
    cases: Cases = ()  # smallest first: the arguments of a call; for a class, see `Calls`
    _: KW_ONLY
    generate: Callable[[Random], object] | None = None  # makes one more case on each call
    hidden: Cases = ()  # tried only when grading
    tests: "str | Path | TestFile | None" = None  # a unittest or pytest file, in place of all three

    # What is right.
    raises: Sequence[type[BaseException]] = ()  # errors that are a result like any other
    accept: Function | Mapping[str, Function] | None = None  # for when many results are right
    tolerance: float = 1e-9  # for floats, as a share of the right value
    faults: Function | None = None  # for a class: what is wrong inside an object, in sentences
    bans: Sequence[Any] | Mapping[Any, str] = ()  # what an answer may not use, perhaps with why
    recursive: bool | None = None  # whether a function must call itself, or must not
    cost: Sequence[Cost] = ()
    most_lines: int | Function | None = None  # for one call; by default it grows with the case

    # How a case is tried, if one plain call will not do.
    run: Function | None = None  # run(answer, *case) gives the result
    make: Function | None = None  # make(answer, *arguments) gives the object for a `Calls`
    state: Function | None = None  # what to compare afterwards, of the arguments or the object

    # What the learner is told.
    mistakes: Sequence[Function] = ()  # wrong answers, each with its advice as its docstring
    errors: Mapping[str, str] | None = None  # advice for an error whose message has these words
    hints: Sequence[str] | Mapping[str, Sequence[str]] = ()
    why: str = ""
    describe: Function | None = None  # describe(*case) is the code that shows what was tried
    picture: Function | None = None  # picture(result, *arguments), or picture(result, state)
    given: Sequence[object] = ()  # functions, classes or lines of code that a handout starts with
    name: str = ""  # if it is not the solution's

    def __post_init__(self) -> None:
        is_a_function = inspect.isfunction(inspect.unwrap(self.solution))
        if not is_a_function and not inspect.isclass(self.solution):
            raise TypeError("A solution is a function or a class. Give its name, with no brackets.")
        self.written_at = place_of_caller()
        self.test_file = self._read_tests() if self.tests else None
        self.suite: Suite | None = self.test_file.visible if self.test_file else None
        self.name = self.suite.name if self.suite else self.name or self.solution.__name__
        if not self.name.isidentifier():
            raise ValueError("A solution needs a name. Write it with `def` or `class`.")
        if self.recursive is not None and self.is_class:
            raise ValueError(f"`recursive` is for a function, but {self.name} is a class.")
        if not self.cases and not self.generate and not self.tests:
            raise ValueError(f"The exercise {self.name} has no cases, so anything would pass.")
        self._make_lists()

    def _read_tests(self) -> "TestFile | None":
        from snakekit.checker.suites.reading import read_test_file  # it loads unittest

        for option in NOT_WITH_TESTS:
            if getattr(self, option):
                raise ValueError(f"An exercise with `tests` cannot have `{option}` too.")
        self.home = sys.modules.get(self.solution.__module__)  # as its mistakes know it
        if not isinstance(self.tests, str | Path):
            return self.tests
        path = Path(self.written_at.file).parent / self.tests
        return read_test_file(path.resolve(), subject=self.solution.__name__)

    def _make_lists(self) -> None:
        for option in ("raises", "bans", "cost", "mistakes", "hints", "given"):
            value = getattr(self, option)
            if not isinstance(value, list | tuple | set | Mapping):
                setattr(self, option, [value])  # one thing, without the brackets round it
        for option in ("cases", "hidden"):
            value = getattr(self, option)
            if not callable(value):
                setattr(self, option, list(value))  # a generator could be read only once

    @property
    def is_class(self) -> bool:
        return isinstance(self.solution, type) and not self.run and not self.suite

    @property
    def task(self) -> str:
        if self.test_file:
            return self.test_file.task
        return inspect.cleandoc(self.solution.__doc__ or "")

    @cached_property
    def source(self) -> str:
        """The solution as a learner would write it."""
        if self.test_file:
            return self.test_file.solution.source
        return source_text.renamed(source_text.source_of(self.solution), self.name)

    @property
    def stub(self) -> str:
        """What a learner starts from."""
        return self.suite.stub if self.suite else source_text.stub_of(self.source)

    @property
    def modules(self) -> dict[str, tuple[str, ...]]:
        """For the reader: the names that make up the answer, if it is a whole module."""
        return {self.name: self.suite.names} if self.suite else {}

    @cached_property
    def parameters(self) -> list[str]:
        return list(inspect.signature(self.solution).parameters)

    @cached_property
    def banned(self) -> list[Ban]:
        reasons = self.bans if isinstance(self.bans, Mapping) else dict.fromkeys(self.bans, "")
        return [Ban(name_of(thing), reason, thing) for thing, reason in reasons.items()]

    @property
    def error_meanings(self) -> Mapping[str, str]:
        return self.errors or {}

    def hints_for(self, method: str | None) -> list[str]:
        """Return the hints, gentlest first. For a whole class, each covers every method."""
        if not isinstance(self.hints, Mapping):
            return list(map(gettext, self.hints))
        if method is not None:
            return list(map(gettext, self.hints.get(method, ())))
        labelled = [[f"`{name}`: {text}" for text in self.hints_for(name)] for name in self.hints]
        return ["\n".join(filter(None, level)) for level in zip_longest(*labelled)]

    @property
    def accepts(self) -> list[Function]:
        if isinstance(self.accept, Mapping):
            return list(self.accept.values())
        return [self.accept] if self.accept else []

    def accept_for(self, method: str) -> Function | None:
        if method in (FOLLOW, FUNCTION):
            return None
        return self.accept.get(method) if isinstance(self.accept, Mapping) else self.accept

    def ruling_on(
        self,
        method: str,
        result: object,
        arguments: Sequence[object],
        expected: object,
        before: Sequence[object],
    ) -> Ruling:
        """Call the method's `accept`. It gets `expected` and `before` only if it names them."""
        accept = self.accept_for(method)
        assert accept, f"{self.name} has no accept for {method}"
        extras = {"expected": expected, "before": before}
        wanted = {name: value for name, value in extras.items() if name in parameters_of(accept)}
        reply = accept(result, *arguments, **wanted)
        if isinstance(reply, str):
            return Ruling(is_right=False, objection=reply)
        return Ruling(is_right=bool(reply))

    def faults_in(self, thing: object) -> str:
        """Call `faults`, and return its sentences as one text. That is empty for a sound object."""
        found = self.faults(thing) if self.faults else None
        return found if isinstance(found, str) else " ".join(found or [])

    def __repr__(self) -> str:
        return f"<Exercise {self.name}>"


def name_of(thing: object) -> str:
    return thing if isinstance(thing, str) else getattr(thing, "__name__", "")


@lru_cache(maxsize=256)
def parameters_of(function: Function) -> set[str]:
    return set(inspect.signature(function).parameters)


def place_of_caller() -> Place:
    """Return the line that is making an Exercise, perhaps by way of `dataclasses.replace`."""
    frames = (frame for frame, _ in traceback.walk_stack(inspect.currentframe()))
    caller = next(
        frame for frame in frames if frame.f_globals["__name__"] not in (__name__, "dataclasses")
    )
    return Place(caller.f_code.co_filename, caller.f_lineno)
