"""One way of trying an answer: the cases, how to run each, and how to show it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

Case = tuple[Any, ...]
Cases = Iterable[Any] | Callable[[], Iterable[Any]]  # a function, if they take time to make

TOGETHER = "all methods together"


@dataclass(frozen=True, eq=False)
class Trial:
    """Cases to try, smallest first. By default a case is the arguments of one call, and an answer
    is right if it returns what the solution returns and leaves its arguments as the solution does.
    """

    cases: Cases
    hidden: Cases = ()  # tried only when grading

    # `scenario(answer, *case)` uses the answer in some other way than one call, and returns what
    # it saw as plain data; a dict shows a line for each key. It runs under guard. It must be a
    # top-level function, since it is sent by name to the process that runs a student's code.
    scenario: Callable[..., Any] | None = None

    # `flaw(result, *case)` is for when many results are right: it returns what is wrong, or None.
    flaw: Callable[..., str | None] | None = None

    # `describe(*case)` is the text that says what was tried. By default it is the call.
    describe: Callable[..., str] | None = None

    # `picture(result, *case)` returns a Board, SVG text or a list of them. It is asked for before
    # (with None as the result), expected and got. If it raises, that picture is left out.
    picture: Callable[..., Any] | None = None

    # For a class, the method that earns the mark: its name, or "" for every method. TOGETHER
    # is tried once each method has passed alone.
    method: str = ""

    # Whether to try the exercise's known mistakes here. False spares a costly trial that work.
    try_mistakes: bool = True

    # What a failure means: "wrong"; "slow", for right but costly; "tip", which still passes.
    failure: str = "wrong"
