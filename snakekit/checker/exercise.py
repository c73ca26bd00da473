"""An exercise: its solution, cases, known mistakes and hints, all in one place."""

import inspect
import traceback
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from random import Random
from typing import Any

from snakekit.checker import source_text
from snakekit.checker.cost import Cost

Function = Callable[..., Any]
Cases = Iterable[Any] | Callable[[], Iterable[Any]] | Callable[[Random], Iterable[Any]]


@dataclass(eq=False, repr=False)
class Exercise:
    """Something for a learner to write. The solution's name and docstring say what it is.

    An answer is right if it returns what the solution returns and leaves its arguments as the
    solution does. docs/authors.md has an example of each option.
    """

    solution: Function  # a function or a class
    cases: Cases = ()  # smallest first: the arguments of a call, or for a class a `Calls`
    _: KW_ONLY
    generate: Callable[[Random], Any] | None = None  # makes one more case each time that it is run
    hidden: Cases = ()  # tried only when grading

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
    given: Sequence[Any] = ()  # functions, classes or lines of code that a handout starts with
    name: str = ""  # if it is not the solution's

    def __post_init__(self) -> None:
        if not (
            inspect.isclass(self.solution) or inspect.isfunction(inspect.unwrap(self.solution))
        ):
            raise TypeError("A solution is a function or a class. Give its name, with no brackets.")
        self.name = self.name or self.solution.__name__
        if not self.name.isidentifier():
            raise ValueError("A solution needs a name. Write it with `def` or `class`.")
        if self.recursive is not None and self.is_class:
            raise ValueError(f"`recursive` is for a function, but {self.name} is a class.")
        if not self.cases and not self.generate:
            raise ValueError(f"The exercise {self.name} has no cases, so anything would pass.")
        for option in ("raises", "bans", "cost", "mistakes", "hints", "given"):
            if not isinstance(value := getattr(self, option), list | tuple | set | Mapping):
                setattr(self, option, [value])  # one thing, without the brackets round it
        for option in ("cases", "hidden"):
            if not callable(value := getattr(self, option)):
                setattr(self, option, list(value))  # a generator could be read only once
        callers = (frame for frame, _ in traceback.walk_stack(inspect.currentframe()))
        caller = next(
            f for f in callers if f.f_globals["__name__"] not in (__name__, "dataclasses")
        )
        self.written_at = caller.f_code.co_filename, caller.f_lineno

    @property
    def is_class(self) -> bool:
        return isinstance(self.solution, type) and not self.run

    @property
    def task(self) -> str:
        return inspect.cleandoc(self.solution.__doc__ or "")

    @cached_property
    def source(self) -> str:
        """The solution as a learner would write it."""
        return source_text.renamed(source_text.source_of(self.solution), self.name)

    @property
    def stub(self) -> str:
        """What a learner starts from."""
        return source_text.stub_of(self.source)

    @cached_property
    def parameters(self) -> list[str]:
        return list(inspect.signature(self.solution).parameters)

    def accept_for(self, method: str) -> Function | None:
        return self.accept.get(method) if isinstance(self.accept, Mapping) else self.accept

    def __repr__(self) -> str:
        return f"<Exercise {self.name}>"
