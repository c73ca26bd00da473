"""Files that both the tests and the solution import, such as a `Node` class or a table of data."""

import sys
from functools import lru_cache
from types import ModuleType

from snakekit.checker.suites.collecting import compiled
from snakekit.checker.suites.suite import Suite


def provide(suite: Suite) -> None:
    """Let a student's code import them, from now on. The tests then get the very same modules."""
    for name in suite.given:
        sys.modules[name] = module_from(name, suite.sources[name])


@lru_cache(maxsize=32)
def module_from(name: str, source: str) -> ModuleType:
    module = sys.modules[name] = ModuleType(name)  # a dataclass looks for its module there
    exec(compiled(name, source), vars(module))
    return module
