"""Where Python in a browser differs. A site's kernel runs this as its IPython configuration."""

import inspect
import time
from contextlib import suppress

import pyodide_js
from pyodide_kernel.litetransform import LiteTransformerManager

from snakekit.bodies import LinkedBase
from snakekit.exercises.catalog import shipped_lessons
from snakekit.language.choice import language_round, speak

speak(language_round(shipped_lessons()))

# Pyodide wraps `time.sleep` so that other tasks run meanwhile. The lessons teach that it blocks,
# and a check that stopped a learner's loop inside the wrapper would hang the kernel.
time.sleep = inspect.unwrap(time.sleep)


def free_nodes_one_by_one(body: LinkedBase) -> None:
    """Python frees a chain by recursion, and a long one would overflow a browser's stack."""
    with suppress(AttributeError, TypeError):  # a learner's body may be in any state
        node, body.tail = body.tail, None
        for _ in range(body.length):
            if node is None:
                break
            node = node.next


LinkedBase.__del__ = free_nodes_one_by_one  # type: ignore[attr-defined]

transform_cell = LiteTransformerManager.transform_cell


async def load_for_plots(manager: LiteTransformerManager, cell: str) -> object:
    """An import cannot wait for a download, but this step before each code cell can."""
    if "plot" in cell:
        await pyodide_js.loadPackage("matplotlib", messageCallback=lambda _: None)
    return await transform_cell(manager, cell)


LiteTransformerManager.transform_cell = load_for_plots
