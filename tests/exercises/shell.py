"""Running cells in a real IPython, for what only IPython does: magics, prompts and its history."""

import atexit
import sys
from contextlib import contextmanager

from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from snakekit.checker.result import Result


@contextmanager
def ipython():
    main = sys.modules["__main__"]
    shell = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
    try:
        shell.run_cell("from snakekit import *", store_history=True)
        yield shell
    finally:
        atexit.unregister(shell.atexit_operations)  # or each is kept, and reset again at the end
        shell.reset()
        InteractiveShell.clear_instance()
        sys.modules["__main__"] = main


def checks_in(cells):
    """Run the cells, going on after an error as a learner does, and return each check's result."""
    with ipython() as shell:
        values = [shell.run_cell(cell, store_history=True).result for cell in cells]
    return [value for value in values if isinstance(value, Result)]
