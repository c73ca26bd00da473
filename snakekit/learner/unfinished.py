"""Finding the stubs that stand between a learner and a working program."""

from typing import Any

from snakekit.learner.ownership import TheirCode
from snakekit.learner.stubs import is_unwritten


def unfinished(*things: Any) -> list[str]:
    """Return the names of the unwritten exercises among `things`, and among all that they use."""
    stubs = filter(is_unwritten, TheirCode(*things).functions)
    return list(dict.fromkeys(stub.__qualname__.partition(".")[0] for stub in stubs))
