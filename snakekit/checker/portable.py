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
from collections.abc import Collection
from contextlib import suppress
from functools import reduce
from importlib import import_module
from types import FunctionType, ModuleType, SimpleNamespace
from typing import Any

import snakekit
from snakekit.learner.answer import Block, run_block
from snakekit.learner.names import names_in
from snakekit.learner.ownership import Namespace, package_of
from snakekit.learner.ownership import names_in as names_in_code

AUTHORS = "__is_an_authors__"  # a variable in each module that students will not have


class WouldReveal(ValueError):
    """Something that must travel uses something that must not."""

    def __init__(self, secret: Any) -> None:
        super().__init__(secret.__name__)
        self.secret = secret


def is_authors(module: object) -> bool:
    return (
        module is None or getattr(module, "__name__", "") == "__main__" or hasattr(module, AUTHORS)
    )


def is_importable(thing: Any) -> bool:
    """Return whether another Python could find this function or class by its name."""
    module = sys.modules.get(thing.__module__)
    with suppress(AttributeError):
        return (
            not is_authors(module)
            and reduce(getattr, thing.__qualname__.split("."), module) is thing
        )
    return bool(thing.__module__ == "builtins")


def dumps(value: object, secrets: Collection[Any] = ()) -> bytes:
    """Return a pickle of `value`. Raise WouldReveal if it would hold any of `secrets`."""
    contents = io.BytesIO()
    SourcePickler(contents, secrets).dump(value)
    return contents.getvalue()


class SourcePickler(pickle.Pickler):
    def __init__(self, file: io.BytesIO, secrets: Collection[Any]) -> None:
        super().__init__(file, protocol=4)
        self.secrets = secrets

    def reducer_override(self, thing: Any) -> Any:
        if isinstance(thing, ModuleType):
            return import_module, (thing.__name__,)
        if hasattr(type(thing), "cache_info") and not is_importable(thing):
            return unchanged, (thing.__wrapped__,)
        if not isinstance(thing, type | FunctionType):
            return NotImplemented
        if is_importable(thing):
            return (public, (thing.__name__,)) if is_public(thing) else NotImplemented
        if any(thing is secret for secret in self.secrets):
            raise WouldReveal(thing)
        return by_source(thing)


def by_source(thing: Any) -> tuple[Any, ...]:
    """What it needs only when it runs comes afterwards, so two functions may use each other."""
    source = source_of(thing)
    early, visible = needed_to_define(thing, source), variables_round(thing)
    used = names_in(ast.parse(source).body[0], source).read_later
    late = {name: visible[name] for name in sorted(used) if name in visible}
    defaults = getattr(thing, "__defaults__", None), getattr(thing, "__kwdefaults__", None)
    return define, (source, early), (early, late, defaults), None, None, fill


def needed_to_define(thing: Any, source: str) -> Namespace:
    """Return what the first lines of `source` use, such as base classes, as `thing` sees them."""
    visible = variables_round(inspect.unwrap(thing))
    used = names_in(ast.parse(source).body[0], source).read
    return {name: visible[name] for name in sorted(used) if visible.get(name, thing) is not thing}


def source_of(thing: Any) -> str:
    """Return a class as it was written, or a bare function: its defaults go as values."""
    if isinstance(thing, type):
        return textwrap.dedent(inspect.getsource(thing))
    node = node_of(thing)
    node.args.defaults, node.args.kw_defaults = [], [None] * len(node.args.kwonlyargs)
    if not isinstance(node, ast.Lambda):
        node.decorator_list, node.returns = [], None
        for parameter in ast.walk(node.args):
            if isinstance(parameter, ast.arg):
                parameter.annotation = None
    return f"function = {ast.unparse(node)}" if isinstance(node, ast.Lambda) else ast.unparse(node)


def node_of(function: FunctionType) -> Any:
    """Find a function in its file. Several lambdas may share a line, so columns count too."""
    code = function.__code__
    spots = {(line, column) for line, _, column, end in code.co_positions() if column or end}
    for node in ast.walk(ast.parse("".join(linecache.getlines(code.co_filename)))):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and node.name == code.co_name:
            if min(each.lineno for each in [node, *node.decorator_list]) == code.co_firstlineno:
                return node
        elif isinstance(node, ast.Lambda) and node.lineno == code.co_firstlineno:
            inside = [each for each in ast.walk(node.body) if isinstance(each, ast.expr)]
            has_it = any((each.lineno, each.col_offset) in spots for each in inside)
            parameters = {each.arg for each in ast.walk(node.args) if isinstance(each, ast.arg)}
            if has_it and parameters <= set(code.co_varnames):
                return node
    raise ValueError(f"The source of {code.co_name} cannot be found. Write it in a .py file.")


def variables_round(thing: Any) -> Namespace:
    """Return the variables that a function or class can see."""
    members = vars(thing).values() if isinstance(thing, type) else [thing]
    functions = [each for each in members if isinstance(each, FunctionType)]
    is_a_class = isinstance(thing, type)
    visible = dict(vars(sys.modules[thing.__module__]) if is_a_class else thing.__globals__)
    for function in functions:
        cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
        visible |= {name: cell.cell_contents for name, cell in cells if name != "__class__"}
    attributes = {name for function in functions for name in names_in_code(function.__code__)}
    for name, value in visible.items():
        if isinstance(value, ModuleType) and is_authors(value):  # a file beside the author's
            used = sorted(attributes & vars(value).keys())
            visible[name] = SimpleNamespace(**{each: vars(value)[each] for each in used})
    return visible


def define(source: str, namespace: Namespace) -> Any:
    namespace["__name__"] = __name__  # a dataclass looks for its module
    run_block(Block(source), namespace, __future__.annotations.compiler_flag)
    made: Any = ast.parse(source).body[0]
    return namespace[getattr(made, "name", "function")]


def fill(thing: Any, state: tuple[Namespace, Namespace, tuple[Any, Any]]) -> None:
    namespace, late, defaults = state
    namespace.update(late)
    if isinstance(thing, FunctionType):
        thing.__defaults__, thing.__kwdefaults__ = defaults


def is_public(thing: Any) -> bool:
    is_the_kits = package_of(thing) == "snakekit"
    return is_the_kits and getattr(snakekit, thing.__name__, None) is thing


def public(name: str) -> Any:
    """A public name stays, even when the file that defines it moves."""
    return getattr(snakekit, name)


def unchanged(thing: Any) -> Any:
    return thing
