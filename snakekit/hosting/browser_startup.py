"""Runs as a site's kernel starts, as its IPython configuration file."""

import inspect
import time

from snakekit.learner import guard

# Pyodide wraps `time.sleep` so that other tasks run meanwhile. The lessons teach that it blocks,
# and a check that stopped a learner's loop inside the wrapper would hang the kernel.
time.sleep = inspect.unwrap(time.sleep)

# A browser's stack is small. A `__repr__` that calls itself would crash the kernel before it
# reached the usual limit.
guard.MOST_DEPTH = 400
