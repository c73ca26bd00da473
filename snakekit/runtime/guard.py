"""Call a learner's code so that it always comes back, whatever it does."""

import gc
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack
from types import CodeType, FunctionType
from typing import Any, NamedTuple

from snakekit.language import recorded
from snakekit.runtime import console, stand_ins, watchdog
from snakekit.runtime.budget import EXITS, Budget, Limits, Name, Reason, budget_at_work, this_thread
from snakekit.runtime.checkpoints import BUDGET, add_checkpoints
from snakekit.runtime.ownership import TheirCode
from snakekit.runtime.problem import Problem, Stop, problem_from
from snakekit.runtime.recompiling import Rewrite, code_replaced, recompiled, with_constants
from snakekit.runtime.tracer import Tracer, Watch

__all__ = ["Guard", "Limits", "Outcome", "guarded"]

HIDES = Reason(
    "unguarded",
    recorded("Your code turned off Python's tracing, as a debugger does, so we cannot follow it."),
)


class Outcome(NamedTuple):
    """What came of a call: a value or a problem, and what it printed and cost."""

    value: Any
    problem: Problem | None
    printed: str
    lines_run: int


def guarded(
    function: Callable[..., Any],
    *arguments: Any,
    limits: Limits = Limits(),  # noqa: B008 (a tuple cannot change)
) -> Outcome:
    """Make one call under guard. The function and its arguments are the learner's."""
    return Guard(TheirCode(function, *arguments), limits).call(function, *arguments)


class Guard:
    """Makes calls that run `theirs`. Inside `with guard:`, many calls share the setting up.

    It traces every line, until `compile_in` is called. `forbidden` names functions of the kit that
    must not run, as `stand_ins.name_of` does. `watch` is told of each line that is traced.
    """

    def __init__(
        self,
        theirs: TheirCode,
        limits: Limits = Limits(),  # noqa: B008 (a tuple cannot change)
        forbidden: frozenset[Name] = frozenset(),
        watch: Watch | None = None,
    ) -> None:
        self.theirs = theirs
        self.limits = limits
        self.budget = Budget(forbidden)
        self.tracer = Tracer(self.budget, theirs, watch)
        self.counts_libraries = False
        self._copies: dict[FunctionType, CodeType] = {}
        self._undo: ExitStack | None = None

    def compile_in(
        self,
        functions: Iterable[FunctionType],
        rewrite: Rewrite = add_checkpoints,
        constants: Mapping[str, object] | None = None,
    ) -> None:
        """Run those of `functions` that have source with checkpoints, and so far more quickly.

        The lines of all other code are then not counted, and the watchdog times them instead. Set
        `counts_libraries` to trace them. A browser always does, having no thread for a watchdog.
        """
        constants = {BUDGET: self.budget, **(constants or {})}
        for function in functions:
            if code := recompiled(function.__code__, rewrite):
                self.budget.originals[function] = function.__code__
                self._copies[function] = with_constants(code, constants)

    @property
    def traces(self) -> bool:
        return self.counts_libraries or not self._copies or not watchdog.HAS_THREADS

    def __enter__(self) -> "Guard":
        undo = self._undo = ExitStack()
        self._printed = undo.enter_context(console.quiet_console())
        blocking = stand_ins.for_blocking_calls(self.theirs.namespaces.values())
        undo.enter_context(stand_ins.standing_in(blocking))
        if copies := self._code_to_run():
            undo.enter_context(code_replaced(copies))
        may_wait = self.limits.skips_sleep and self.theirs.namespaces  # and no line would tell
        if self._copies or may_wait:
            undo.enter_context(watchdog.watchdog(self.tracer))
        if gc.isenabled():  # a collection runs other code's finalizers, which would count as work
            gc.disable()
            undo.callback(gc.enable)
        undo.callback(setattr, this_thread, "budget", getattr(this_thread, "budget", None))
        this_thread.budget = self.budget
        return self

    def _code_to_run(self) -> dict[FunctionType, CodeType]:
        """Inside another guard, take its checkpoints out: these lines are for our own budget."""
        outer = budget_at_work()
        originals = outer.originals if outer else {}
        return {**originals, **self._copies, **stand_ins.refusals_for(self.budget.forbidden)}

    def __exit__(self, *_: object) -> None:
        if self._undo:
            self._undo.close()
        self._undo = None

    def call(self, function: Callable[..., Any], *arguments: Any) -> Outcome:
        """Call `function(*arguments)` and return what came of it. Only the stop button raises."""
        if not self._undo:
            with self:
                return self.call(function, *arguments)
        value, failure = next(self._result_of(function, arguments))
        problem = self._problem_of(failure) if failure is not None or self.budget.stop else None
        return Outcome(None if problem else value, problem, self._printed.take(), self.budget.lines)

    def _result_of(
        self, function: Callable[..., Any], arguments: tuple[Any, ...]
    ) -> Iterator[tuple[Any, BaseException | None]]:
        """Yield the value and the exception of one call.

        Stopping code half way into an `except` leaves Python believing that it is still handling
        that exception. A generator keeps such beliefs to itself, so they end with it.
        """
        value: Any = None
        failure: BaseException | None = None
        previous_trace = sys.gettrace()
        try:
            try:
                self._start()
                value = function(*arguments)
                if self.traces and sys.gettrace() != self.tracer.on_call:
                    raise self.budget.stopped(HIDES)
            finally:
                with watchdog.patrol.acting:
                    self.budget.finished = True
        except KeyboardInterrupt:
            raise
        except SystemExit as error:
            failure = Stop(*EXITS).with_traceback(error.__traceback__)
        except BaseException as error:
            failure = error
        finally:
            if sys.gettrace() != previous_trace:
                sys.settrace(previous_trace)
            self.budget.finish()
            if self.budget.stop:
                watchdog.patrol.resume()
        yield value, failure

    def _start(self) -> None:
        self.budget.start(self.limits, caller=sys._getframe(1))
        if self.traces:
            self.tracer.start()
        elif sys.gettrace():  # a debugger would stop at a breakpoint for every case
            sys.settrace(None)

    def _problem_of(self, failure: BaseException | None) -> Problem | None:
        """The first stop has the reason, even if a library caught it."""
        problem = None if failure is None else problem_from(failure, self.theirs)
        if not self.budget.stop:
            return problem
        first = problem_from(self.budget.stop, self.theirs)
        return first if first.lines or not problem else first._replace(lines=problem.lines)
