"""Where Python in a browser differs. A site's kernel runs this as its IPython configuration."""

import inspect
import time
from contextlib import suppress

from snakekit.bodies import LinkedBase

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
