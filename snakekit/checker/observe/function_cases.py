"""Making a case from an author's plain function of the class, such as `def case(Bag): ...`."""

import ast
import inspect
import sys
import textwrap
from types import FrameType, FunctionType, ModuleType

from snakekit.checker import portable
from snakekit.checker.calls import FUNCTION, MAKE, Calls, CaseFunction, calls_of
from snakekit.checker.exercise import Exercise
from snakekit.checker.observe.case_pickles import pickled, unpickled
from snakekit.checker.observe.plan import MAX_LINES, limits_for
from snakekit.runtime.guard import Guard
from snakekit.runtime.ownership import TheirCode, all_functions_of
from snakekit.source.names import names_in

ONE_PARAMETER = "The case {case} must take one argument: the class {name}."


def function_case(exercise: Exercise, function: FunctionType) -> Calls:
    try:
        inspect.signature(function).bind(exercise.solution)
    except TypeError:
        raise TypeError(ONE_PARAMETER.format(case=function.__name__, name=exercise.name)) from None
    defaults = function.__defaults__, function.__kwdefaults__
    case = CaseFunction(function, lines_of(function), variables_of(function), defaults)
    case = case._replace(methods=methods_called(exercise, case))
    return calls_of([(MAKE, None, {}), (FUNCTION, tuple(case), {})])


def lines_of(function: FunctionType) -> str:
    """A lambda shares its line with other code, so it is spelt out afresh."""
    if function.__name__.isidentifier():
        return textwrap.dedent(inspect.getsource(function)).rstrip()
    return f"case = {ast.unparse(portable.node_of(function.__code__))}"


def variables_of(function: FunctionType) -> dict[str, object]:
    """Return the author's own values that a function reads from outside itself."""
    source = portable.source_of(function)
    used = names_in(ast.parse(source).body[0], source).read_later
    visible = function.__globals__ | portable.closure_of(function)
    return {name: visible[name] for name in sorted(used & visible.keys()) if is_own(visible[name])}


def is_own(value: object) -> bool:
    if isinstance(value, portable.Definable):
        return not portable.is_importable(value)
    return not isinstance(value, ModuleType) and not inspect.isroutine(value)


def methods_called(exercise: Exercise, case: CaseFunction) -> tuple[str, ...]:
    """Return the methods that a case is seen to call on the solution.

    What those call in their turn is left out, since an answer need not do as the solution does.
    """
    prefix = f"{exercise.solution.__qualname__}."
    under_way: list[FrameType] = []
    called = []

    def note(frame: FrameType, event: str, _: object) -> None:
        if event == "call" and not under_way and frame.f_code.co_qualname.startswith(prefix):
            under_way.append(frame)
            called.append(frame.f_code.co_qualname.removeprefix(prefix).partition(".")[0])
        elif event == "return" and frame in under_way:
            under_way.clear()

    def watch(fresh: CaseFunction) -> None:
        earlier = sys.getprofile()
        sys.setprofile(note)
        try:
            result = fresh.call(exercise.solution)
            if inspect.isgenerator(result):
                list(result)
        finally:
            sys.setprofile(earlier)

    code: list[portable.Definable] = []
    copy = CaseFunction._make(unpickled(pickled(tuple(case), code), code))
    guard = Guard(TheirCode(exercise.solution), limits_for(MAX_LINES))
    guard.compile_in(all_functions_of(exercise.solution))
    guard.call(watch, copy)  # if it fails, validation says so
    return tuple(name for name in dict.fromkeys(called) if is_public(name))


def is_public(method: str) -> bool:
    return not method.startswith("_") or method.endswith("__")
