"""Lifts the guard's count of lines from code that is being timed, which it would slow 30-fold."""

import builtins
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, NoReturn

from snakekit.runtime.guard import tracer_at_work
from snakekit.runtime.tracer import ASKS, EXITS, Tracer
from snakekit.runtime.watchdog import watchdog


@contextmanager
def full_speed() -> Iterator[None]:
    """Run the code inside `with full_speed():` as quickly as in a plain cell, so as to time it.

    Under guard, a watchdog still stops it if it never ends. A browser has no thread for one, so
    try the code once before, outside the `with`.
    """
    tracer = tracer_at_work()
    if tracer is None or tracer.stop or sys.gettrace() != tracer.on_call:
        yield
        return
    sys.settrace(None)
    try:
        tracer.stop_watching_memory()
        with refusals(tracer), watchdog(tracer):
            yield
    finally:
        sys.settrace(tracer.on_call)


@contextmanager
def refusals(tracer: Tracer) -> Iterator[None]:
    """Refuse `input` and `exit` by their names, as no tracer is there to see the calls."""

    def refuse_input(*_: object) -> NoReturn:
        raise tracer.stopped("input", ASKS)

    def refuse_exit(*_: object) -> NoReturn:
        raise tracer.stopped("exit", EXITS)

    def replace(namespace: dict[str, Any], name: str, refusal: object) -> None:
        undo.callback(namespace.__setitem__, name, namespace[name])
        namespace[name] = refusal

    with ExitStack() as undo:
        replace(vars(builtins), "input", refuse_input)
        for namespace in [vars(builtins), *tracer.theirs.namespaces.values()]:
            for name in ("exit", "quit"):
                if type(namespace.get(name)).__name__ in ("Quitter", "ZMQExitAutocall"):
                    replace(namespace, name, refuse_exit)
        yield
