"""The code that has run so far, in the notebook or the script that is calling us."""

import linecache
import traceback
from types import FrameType

from snakekit.runtime.ownership import Namespace
from snakekit.source.cells import cell_statements


def cells_run(caller: FrameType) -> list[str]:
    """Return the code cells in the order that they ran, up to the statement that is running."""
    namespace = caller.f_globals
    # `_ih` is where IPython lists every cell, the running one included.
    cells = list(namespace.get("_ih") or [text_of(namespace.get("__file__", ""))])
    for frame, line in traceback.walk_stack(caller):
        is_top = frame.f_globals is namespace and frame.f_code.co_name == "<module>"
        if is_top and text_of(frame.f_code.co_filename).strip() == cells[-1].strip():
            cells[-1] = up_to(text_of(frame.f_code.co_filename), line)
            break
    return cells


def text_of(filename: str) -> str:
    return "".join(linecache.getlines(filename))


def up_to(cell: str, line: int) -> str:
    """Return a cell without the statements that start below `line`."""
    later = [statement.line for statement in cell_statements(cell) if statement.line > line]
    return "\n".join(cell.split("\n")[: min(later) - 1]) if later else cell


def variable_for(thing: object, name: str, namespace: Namespace) -> str | None:
    """Return the variable that holds `thing`: `name` if that does, or else its own name, or any."""
    holders = [key for key, value in namespace.items() if value is thing and key[0] != "_"]
    choices = [name, getattr(thing, "__name__", ""), *holders]
    return next((choice for choice in choices if choice in holders), None)
