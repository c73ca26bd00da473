"""An answer as source code, and running that code to get the function or class itself."""

import __future__

import linecache
import re
import sys
import textwrap
from itertools import pairwise
from types import ModuleType
from typing import Any, NamedTuple

from snakekit.runtime.guard import Guard, Limits
from snakekit.runtime.ownership import SAVED_PACKAGE, Namespace, TheirCode
from snakekit.runtime.problem import Problem

FROM_IMPORT = re.compile(r"(?P<start>from [\w.]+ import )(?P<names>[\w, ]+)")
STAR_IMPORT = re.compile(r"^from [\w.]+ import \*$", re.MULTILINE)
LAZY_ANNOTATIONS = "from __future__ import annotations"


class Block(NamedTuple):
    """Some whole statements, and the line of their code cell on which they start."""

    text: str
    line: int = 1


class Answer(NamedTuple):
    """The code that defines `name`, with all that it needs, in the order to run it."""

    name: str
    blocks: tuple[Block, ...] = ()
    errors: tuple[str, ...] = ()  # of those blocks that are not valid Python
    definitions: int = 1  # how many the notebook has
    lazy_annotations: bool = False  # as from Python 3.14, which may have written a file

    @property
    def source(self) -> str:
        """The answer as one file, laid out as a person would write it."""
        texts = with_imports_joined([block.text for block in self.blocks])
        if not texts:
            return ""
        source = texts[0]
        for above, text in pairwise(texts):
            source += "\n\n\n" if stands_apart(above) or stands_apart(text) else "\n"
            source += text
        return source + "\n"


def with_imports_joined(texts: list[str]) -> list[str]:
    """Put imports from one module, which the reader takes one at a time, back on one line."""
    joined: list[str] = []
    for text in texts:
        this = FROM_IMPORT.fullmatch(text)
        above = FROM_IMPORT.fullmatch(joined[-1]) if joined else None
        if this and above and this["start"] == above["start"]:
            joined[-1] += f", {this['names']}"
        else:
            joined.append(text)
    return joined


def stands_apart(text: str) -> bool:
    return text.startswith(("def ", "async def ", "class ", "@"))


def kept_apart(source: str, made: str, variable: str) -> list[Block]:
    """Return code that sets `variable` to what `source` calls `made`, and hides its other names."""
    outside = STAR_IMPORT.findall(source)  # Python allows none inside a function
    body = textwrap.indent(f"{STAR_IMPORT.sub('', source).strip()}\n\n\nreturn {made}", "    ")
    texts = [*outside, f"def make_{variable}():\n{body}", f"{variable} = make_{variable}()"]
    return list(map(Block, texts))


class Loaded(NamedTuple):
    """What came of running an answer's code."""

    value: Any  # None if the code made nothing by that name
    module: ModuleType
    answer: Answer  # without the blocks that failed
    problems: list[Problem]


def load(answer: Answer, limits: Limits) -> Loaded:
    """Run an answer. A block that fails is left out, so that what is kept runs whole."""
    problems: list[Problem] = []
    while True:
        module, failures = run_blocks(answer, limits)
        if not failures:
            return Loaded(vars(module).get(answer.name), module, answer, problems)
        problems += failures.values()
        answer = answer._replace(blocks=tuple(b for b in answer.blocks if b not in failures))


def run_blocks(answer: Answer, limits: Limits) -> tuple[ModuleType, dict[Block, Problem]]:
    module = ModuleType(f"{SAVED_PACKAGE}.{answer.name}")
    namespace = vars(module)
    namespace["display"] = show_nothing  # a notebook has this without an import
    is_lazy = answer.lazy_annotations or any(
        block.text == LAZY_ANNOTATIONS for block in answer.blocks
    )
    flags = __future__.annotations.compiler_flag if is_lazy else 0
    failures = {}
    imported = sys.modules.get(module.__name__)
    sys.modules[module.__name__] = module  # a dataclass looks for its module there
    try:
        with Guard(TheirCode.of_namespace(namespace), limits) as guard:
            for block in answer.blocks:
                if problem := guard.call(run_block, block, namespace, flags).problem:
                    failures[block] = problem
    finally:
        sys.modules.pop(module.__name__, None)
        if imported:
            sys.modules[module.__name__] = imported
    return module, failures


def run_block(block: Block, namespace: Namespace, flags: int) -> None:
    # Each block has a file name of its own, so that an error quotes the lines that really ran.
    source = "\n" * (block.line - 1) + block.text
    filename = f"{namespace['__name__']} ({hash(block):x})"
    linecache.cache[filename] = (len(source), None, source.splitlines(keepends=True), filename)
    exec(compile(source, filename, "exec", flags, dont_inherit=True), namespace)


def show_nothing(*_: object, **__: object) -> None:
    """An answer runs on many cases, and nobody wants a picture from each."""
