"""Pickling an author's own functions and classes as source code, with whatever they use.

That is how they reach a student's kernel and the grader's sandbox, which lack the author's file
and may have another version of Python. Handouts name `define`, `fill`, `public` and
`unchanged`, so those must stay here.
"""

import __future__

import ast
import inspect
import io
import linecache
import pickle
import sys
import textwrap
from collections.abc import Callable, Collection
from importlib import import_module
from operator import attrgetter
from types import BuiltinFunctionType, CodeType, FunctionType, ModuleType, SimpleNamespace
from typing import Any

import snakekit
from snakekit.runtime.answer import Block, run_block
from snakekit.runtime.ownership import Namespace, package_of
from snakekit.runtime.ownership import names_in as names_in_code
from snakekit.source.names import names_in
from snakekit.source.scope import FunctionNode, Scope

AUTHORS = "__is_an_authors__"  # a variable in each module that students will not have
LAMBDA_NAME = "function"

Definable = type | FunctionType


class WouldReveal(ValueError):
    """Something that must travel uses something that must not."""

    def __init__(self, secret: Definable | BuiltinFunctionType) -> None:
        super().__init__(secret.__name__)
        self.secret = secret


def is_authors(module: ModuleType | None) -> bool:
    return module is None or module.__name__ == "__main__" or hasattr(module, AUTHORS)


def is_importable(thing: Any) -> bool:
    """Return whether another Python could find this function or class by its name."""
    module = sys.modules.get(thing.__module__)
    if is_authors(module):
        return False
    try:
        return attrgetter(thing.__qualname__)(module) is thing
    except AttributeError:  # some of Python's own types, such as NoneType, have no such name
        return bool(thing.__module__ == "builtins")


def dumps(value: object, secrets: Collection[object] = ()) -> bytes:
    """Return a pickle of `value`. Raise WouldReveal if it would hold any of `secrets`."""
    contents = io.BytesIO()
    SourcePickler(contents, secrets).dump(value)
    return contents.getvalue()


class SourcePickler(pickle.Pickler):
    def __init__(self, file: io.BytesIO, secrets: Collection[object]) -> None:
        super().__init__(file, protocol=4)
        self.secrets = secrets

    def reducer_override(self, thing: Any) -> Any:
        if isinstance(thing, ModuleType):
            return import_module, (thing.__name__,)
        if hasattr(type(thing), "cache_info") and not is_importable(thing):
            return unchanged, (thing.__wrapped__,)
        if not isinstance(thing, Definable):
            return NotImplemented
        if is_importable(thing):
            return (public, (thing.__name__,)) if is_public(thing) else NotImplemented
        if any(thing is secret for secret in self.secrets):
            raise WouldReveal(thing)
        return by_source(thing)


def by_source(thing: Definable) -> tuple[object, ...]:
    """Return what pickle needs to call `define`, and then `fill`.

    What a function needs only when it runs is left for `fill`, so two of them may use each other.
    """
    source = source_of(thing)
    early = needed_to_define(thing, source)
    visible = variables_round(thing)
    used = names_in(ast.parse(source).body[0], source).read_later
    late = {name: visible[name] for name in sorted(used) if name in visible}
    defaults = getattr(thing, "__defaults__", None), getattr(thing, "__kwdefaults__", None)
    state = early, late, defaults
    no_items = None  # it is neither a list nor a dict
    return define, (source, early), state, no_items, no_items, fill


def needed_to_define(thing: Callable[..., object], source: str) -> Namespace:
    """Return what the first lines of `source` use, such as base classes, as `thing` sees them."""
    visible = variables_round(inspect.unwrap(thing))
    used = names_in(ast.parse(source).body[0], source).read
    return {name: visible[name] for name in sorted(used) if visible.get(name, thing) is not thing}


def source_of(thing: Definable) -> str:
    """Return a class as it was written, or a bare function: its defaults go as values."""
    if isinstance(thing, type):
        return textwrap.dedent(inspect.getsource(thing))
    node = node_of(thing.__code__)
    node.args.defaults = []
    node.args.kw_defaults = [None for _ in node.args.kwonlyargs]
    if isinstance(node, ast.Lambda):
        return f"{LAMBDA_NAME} = {ast.unparse(node)}"
    node.decorator_list = []
    node.returns = None
    for parameter in Scope(node.args).find(ast.arg):
        parameter.annotation = None
    return ast.unparse(node)


def node_of(code: CodeType) -> FunctionNode | ast.Lambda:
    """Find a function in its file."""
    for node in ast.walk(ast.parse("".join(linecache.getlines(code.co_filename)))):
        if isinstance(node, FunctionNode) and is_function_of(node, code):
            return node
        if isinstance(node, ast.Lambda) and is_lambda_of(node, code):
            return node
    raise ValueError(f"The source of {code.co_name} cannot be found. Write it in a .py file.")


def is_function_of(node: FunctionNode, code: CodeType) -> bool:
    first_line = node.decorator_list[0].lineno if node.decorator_list else node.lineno
    return node.name == code.co_name and first_line == code.co_firstlineno


def is_lambda_of(node: ast.Lambda, code: CodeType) -> bool:
    """Several lambdas may share a line, so columns and parameters count too."""
    if node.lineno != code.co_firstlineno:
        return False
    starts = {(line, column) for line, _, column, end in code.co_positions() if column or end}
    inside = {(each.lineno, each.col_offset) for each in Scope(node.body).find(ast.expr)}
    return bool(starts & inside) and set(Scope(node.args).parameters) <= set(code.co_varnames)


def variables_round(thing: Any) -> Namespace:
    """Return the variables that a function or class can see."""
    if isinstance(thing, type):
        functions = [each for each in vars(thing).values() if isinstance(each, FunctionType)]
        visible = dict(vars(sys.modules[thing.__module__]))
    else:
        functions = [thing]
        visible = dict(thing.__globals__)
    for function in functions:
        visible |= closure_of(function)
    names_used = {name for function in functions for name in names_in_code(function.__code__)}
    for name, value in visible.items():
        if isinstance(value, ModuleType) and is_authors(value):  # a file beside the author's
            used = sorted(names_used & vars(value).keys())
            visible[name] = SimpleNamespace(**{each: vars(value)[each] for each in used})
    return visible


def closure_of(function: FunctionType) -> Namespace:
    cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
    return {name: cell.cell_contents for name, cell in cells if name != "__class__"}


def define(source: str, namespace: Namespace) -> Callable[..., Any]:
    namespace["__name__"] = __name__  # a dataclass looks for its module
    run_block(Block(source), namespace, __future__.annotations.compiler_flag)
    statement = ast.parse(source).body[0]
    made: Callable[..., Any] = namespace[getattr(statement, "name", LAMBDA_NAME)]
    return made


def fill(thing: Definable, state: tuple[Namespace, Namespace, tuple[Any, Any]]) -> None:
    namespace, late, defaults = state
    namespace.update(late)
    if isinstance(thing, FunctionType):
        thing.__defaults__, thing.__kwdefaults__ = defaults


def is_public(thing: Definable) -> bool:
    is_the_kits = package_of(thing) == "snakekit"
    return is_the_kits and getattr(snakekit, thing.__name__, None) is thing


def public(name: str) -> object:
    """A public name stays, even when the file that defines it moves."""
    return getattr(snakekit, name)


def unchanged(thing: object) -> object:
    return thing
