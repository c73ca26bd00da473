"""Code that draws random numbers draws the same ones on every run, so it gets the same verdict."""

import random
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from importlib import import_module


@contextmanager
def seeded_random(source: str = "") -> Iterator[None]:
    """Seed the shared generators of `random` and numpy, and put them back afterwards.

    `source` is the code that is about to run. numpy is slow to load, so it is loaded here only if
    that code may draw from it.
    """
    if "random" in source and ("numpy" in source or "numpy" in sys.modules):
        with suppress(ImportError):
            import_module("numpy.random")
    with ExitStack() as restoring:
        restoring.callback(random.setstate, random.getstate())
        random.seed(0)
        if numpy_random := sys.modules.get("numpy.random"):
            restoring.callback(numpy_random.set_state, numpy_random.get_state())
            numpy_random.seed(0)
        yield
