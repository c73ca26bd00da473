"""What guarded code gets in place of the functions that would block it or end the kernel."""

import builtins
import io
import sys
import time
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from operator import attrgetter
from types import CodeType, FunctionType
from typing import Any, NamedTuple, NoReturn

from snakekit.language import recorded
from snakekit.runtime.budget import ASKS, EXITS, Name, Reason, budget_at_work
from snakekit.runtime.ownership import Namespace
from snakekit.runtime.problem import Stop
from snakekit.runtime.recompiling import with_constants

SLEEPS = recorded(
    "Your code calls time.sleep({seconds:g}), which would stop all of Python for too long."
)
IN_SECONDS = recorded("time.sleep counts in seconds, not in milliseconds.")
BORROWS = Reason(
    "borrowed", recorded("This uses the kit's own solution. Write your own, and check that.")
)

real_sleep = time.sleep


class StandIn(NamedTuple):
    namespace: Namespace
    name: str
    value: object


@contextmanager
def standing_in(stand_ins: Iterable[StandIn]) -> Iterator[None]:
    """Set some names, and then put back each that the code has not set for itself since."""
    replaced = [(each, each.namespace[each.name]) for each in stand_ins]
    try:
        for (namespace, name, value), _ in replaced:
            namespace[name] = value
        yield
    finally:
        for (namespace, name, value), original in replaced:
            if namespace.get(name) is value:
                namespace[name] = original


def for_blocking_calls(namespaces: Collection[Namespace]) -> list[StandIn]:
    """Return a stand-in for each place where the learner's code can find one of them."""
    stand_ins = [StandIn(vars(builtins), "input", prepared_input)]
    if time.sleep is real_sleep:
        stand_ins.append(StandIn(vars(time), "sleep", sleep))
    for namespace in namespaces:
        for name, value in namespace.items():
            if value is real_sleep:
                stand_ins.append(StandIn(namespace, name, sleep))
    for namespace in [vars(builtins), *namespaces]:
        for name in ("exit", "quit"):
            if type(namespace.get(name)).__name__ in ("Quitter", "ZMQExitAutocall"):
                stand_ins.append(StandIn(namespace, name, refused_exit))
    return stand_ins


def stop_for(reason: Reason) -> Stop:
    budget = budget_at_work()
    return budget.stopped(reason) if budget else Stop(*reason)


def prepared_input(prompt: object = "") -> str:
    """Nobody can type, but a test may have put some lines in `sys.stdin`."""
    line = sys.stdin.readline() if type(sys.stdin) is io.StringIO else ""
    if not line:
        raise stop_for(ASKS)
    print(prompt, end="")
    return line.removesuffix("\n")


def refused_exit(*_: object) -> NoReturn:
    raise stop_for(EXITS)


def sleep(seconds: float) -> None:
    """No line runs during the real one, so it could not be stopped."""
    budget = budget_at_work()
    if budget is None:
        real_sleep(seconds)
    elif not budget.limits.skips_sleep:
        if budget.waited + seconds > budget.limits.seconds:
            words = SLEEPS.format(seconds=seconds)
            if seconds > budget.limits.seconds:
                words += f" {IN_SECONDS}"
            raise budget.stopped(Reason("sleep", words))
        budget.waited += seconds
        budget.excuse(seconds, cpu_seconds=0)  # it is counted already
        real_sleep(seconds)


def name_of(function: FunctionType) -> Name:
    """Return what tells a function from all others, in a form that can go to another process."""
    return function.__module__, function.__qualname__


@cache
def refusals_for(forbidden: frozenset[Name]) -> Mapping[FunctionType, CodeType]:
    """Return code to put in each forbidden function, which any alias of it then runs too."""
    return dict(map(refusal_for, forbidden))


@cache
def refusal_for(name: Name) -> tuple[FunctionType, CodeType]:
    module, qualified_name = name
    function = attrgetter(qualified_name)(import_module(module))
    original = FunctionType(function.__code__, function.__globals__, None, function.__defaults__)

    def refuse_or_run(*arguments: object, **keywords: object) -> object:
        budget = budget_at_work()
        if budget and name in budget.forbidden:
            raise budget.stopped(BORROWS)
        return original(*arguments, **keywords)  # for the kit itself, between calls

    code = with_constants(forwarding.__code__, {"<target>": refuse_or_run})
    return function, code.replace(co_filename="<refusal>")


def forwarding(*arguments: object, **keywords: object) -> object:
    """Code that needs no global or closure, so it can stand in any function."""
    target: Any = "<target>"
    return target(*arguments, **keywords)
