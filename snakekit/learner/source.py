"""Gathering an answer, with the helpers and imports that it uses, into one Python file."""

import ast
import pprint
import re
import sys
from collections import defaultdict
from types import ModuleType
from typing import Any

import snakekit
from snakekit.learner import store
from snakekit.learner.statements import (
    DEFINITIONS,
    Namespace,
    Statement,
    definition_of,
    last_binding,
)

LONGEST_VALUE = 20_000  # characters


class NoSource(Exception):
    """Code whose text cannot be found."""


def source_of(answer: Any, name: str, namespace: Namespace) -> str:
    """Return Python that defines `answer` as `name`. `namespace` is the notebook's variables."""
    script = Script()
    known_as = [key for key, value in namespace.items() if value is answer and key[0] != "_"]
    own_name = name if name in known_as or not known_as else known_as[0]
    script.add(own_name, namespace | {own_name: answer})
    if own_name != name and name in script.names:
        raise NoSource(f"it uses your other {name}, which it would replace")
    if own_name != name:
        script.blocks.append(f"{name} = {own_name}")
    return script.text()


class Script:
    """A file in the making. Each thing is added after the things that it needs."""

    def __init__(self) -> None:
        self.names: set[str] = set()
        self.values: Namespace = {}
        self.imports: set[str] = set()
        self.blocks: list[str] = []

    def text(self) -> str:
        imports = merged(self.imports)
        return "\n\n\n".join(filter(None, ["\n".join(imports), *self.blocks])) + "\n"

    def add(self, name: str, namespace: Namespace) -> None:
        value = namespace[name]
        if name.startswith("__"):
            return
        if name in self.names:
            self.refuse_a_clash(name, value)
            return
        self.names.add(name)
        self.values[name] = value
        definition = definition_of(value) if callable(value) else None
        home = getattr(value, "__globals__", {})  # for a recalled lambda, its saved file
        binding = last_binding(name, home if home.get(name) is value else namespace)
        # A decorator or a factory made an inner function: the outer statement is the one to keep.
        is_inner = "<locals>" in getattr(value, "__qualname__", "")
        if definition and not (is_inner and binding and value.__name__ != name):
            self.add_statement(definition)
            if value.__name__ != name:
                self.blocks.append(f"{name} = {value.__name__}")
        elif line := import_line(name, value):
            self.imports.add(line)
        elif is_data(value) and not (binding and still_gives(binding, value)):
            self.blocks.append(f"{name} = {pprint.pformat(value, sort_dicts=False)}")
        elif binding and not is_plain_def(binding):  # such a def made some earlier value
            self.add_statement(binding)
        else:
            raise NoSource(f"the code that made {name} cannot be found")

    def refuse_a_clash(self, name: str, value: Any) -> None:
        """Answers from two lessons may each have their own `helper`, and one file cannot."""
        first = self.values.get(name, value)
        if first is value or store.is_saved(name):  # any version of an answer does the same job
            return
        if meaning_of(first) != meaning_of(value):
            raise NoSource(f"two different things are called {name}. Give one another name")

    def add_statement(self, statement: Statement) -> None:
        if isinstance(statement.node, ast.Import | ast.ImportFrom):
            self.imports.add(statement.text)
            return
        if isinstance(statement.node, DEFINITIONS):
            self.names.add(statement.node.name)
        for name in statement.names_used():
            self.add(name, statement.namespace)
        if statement.text not in self.blocks:
            self.blocks.append(statement.text)


def merged(imports: set[str]) -> list[str]:
    """Return the lines in the usual order, with one for all that comes from each module."""
    whole, names_by_module = [], defaultdict(list)
    for line in sorted(imports):
        if match := re.fullmatch(r"from (\S+) import ([\w ]+)", line):
            names_by_module[match[1]].append(match[2])
        else:
            whole.append(line)
    return whole + [
        f"from {key} import {', '.join(names)}" for key, names in names_by_module.items()
    ]


def meaning_of(value: Any) -> str | None:
    """Return text that is the same for two copies of one definition, or of one value."""
    definition = definition_of(value) if callable(value) else None
    if definition:
        return ast.dump(definition.node)
    return repr(value) if is_data(value) else None


def is_plain_def(statement: Statement) -> bool:
    return isinstance(statement.node, ast.FunctionDef) and not statement.node.decorator_list


def import_line(name: str, value: Any) -> str | None:
    """Return the line that imports `value` as `name`, if it comes from a library."""
    if isinstance(value, ModuleType):
        module, original = "", value.__name__
    elif name in snakekit.__all__ and getattr(snakekit, name) is value:
        module, original = "snakekit", name
    else:
        module, original = getattr(value, "__module__", ""), getattr(value, "__name__", "")
        module = (module or "").removeprefix("_")  # `operator.add` is really in `_operator`
        is_a_library = module and not module.startswith(("_", "my_snake"))
        if not is_a_library or getattr(sys.modules.get(module), original, None) is not value:
            return None
    line = f"from {module} import {original}" if module else f"import {original}"
    return line if original == name else f"{line} as {name}"


def is_data(value: Any) -> bool:
    """Return whether `value` can be written out as numbers, strings and brackets."""
    try:
        text = repr(value)
        return len(text) < LONGEST_VALUE and bool(ast.literal_eval(text) == value)
    except Exception:  # any object can be here, with any `__repr__`
        return False


def still_gives(statement: Statement, value: Any) -> bool:
    """Return whether running a plain `name = ...` again would give the value that it has now."""
    node = statement.node
    if not isinstance(node, ast.Assign | ast.AnnAssign) or node.value is None:
        return False
    if any(isinstance(each, ast.Call) for each in ast.walk(node)):
        return False  # a call could do anything, so it is not made twice
    try:
        return bool(eval(ast.unparse(node.value), dict(statement.namespace)) == value)
    except Exception:
        return False
