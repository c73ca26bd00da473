"""Each case is kept as a pickle, so that every call gets a fresh copy to change as it likes.

Pickle stores a function or class by its name, which no other process could find if it is an
author's own. So those go in a table of code, and the pickle has only their places in it.
"""

import io
import pickle
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

from snakekit.checker.calls import Case
from snakekit.checker.portable import Definable, is_importable

MAX_DEPTH = 10_000  # nested calls of pickle; a node of a chain takes three or four

# The cases in a sealed handout name each class by the module that it was in at the time.
MOVED_MODULES = {
    "snakekit.exercises.course.hashing.base": "snakekit.exercises.course.hash_table.base",
}


def pickled(case: Case, code: list[Definable]) -> bytes:
    """Return the pickle of a case, and add to `code` whatever of the author's own it holds."""
    contents = io.BytesIO()
    with room_to_recurse():
        CasePickler(contents, code).dump(case)
    return contents.getvalue()


def unpickled(contents: bytes, code: list[Definable]) -> Case:
    is_plain = not code and b"snakekit" not in contents  # then Python's own is much quicker
    case: Case = pickle.loads(contents) if is_plain else CaseUnpickler(contents, code).load()
    return case


def code_at(place: int) -> NoReturn:
    """A pickle names this for a place in the table. Handouts have it, so its name must stay."""
    raise LookupError("Only a CaseUnpickler has the table of code.")


class CasePickler(pickle.Pickler):
    def __init__(self, file: io.BytesIO, code: list[Definable]) -> None:
        super().__init__(file, protocol=4)
        self.code = code

    def reducer_override(self, thing: object) -> Any:
        if not isinstance(thing, Definable) or is_importable(thing):
            return NotImplemented
        if thing not in self.code:
            self.code.append(thing)
        return code_at, (self.code.index(thing),)


class CaseUnpickler(pickle.Unpickler):
    def __init__(self, contents: bytes, code: list[Definable]) -> None:
        super().__init__(io.BytesIO(contents))
        self.code = code

    def find_class(self, module: str, name: str) -> Any:
        if name == code_at.__name__:  # in whichever module it was when the case was pickled
            return self.code.__getitem__
        return super().find_class(MOVED_MODULES.get(module, module), name)


@contextmanager
def room_to_recurse() -> Iterator[None]:
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(limit + MAX_DEPTH)
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)
