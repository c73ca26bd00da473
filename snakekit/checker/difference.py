"""Naming the one attribute in which two linked structures differ, which is easy to miss."""

from typing import Any

from snakekit.checker.brief import brief
from snakekit.checker.comparing import same
from snakekit.learner.snapshot import Record

DIFFERS = "In yours, `{path}` is {given}. It should be {wanted}."
LONGEST_VALUE = 40  # characters; the pictures show a longer one better


def first_difference(pairs: list[tuple[str, Any, Any]]) -> str | None:
    """Return a sentence on the nearest difference. A pair is a name, ours and theirs."""
    waiting, visited = list(pairs), set()
    for path, ours, theirs in waiting:
        if type(ours) is Record and type(theirs) is Record:
            if id(ours) not in visited:
                visited.add(id(ours))
                names = [name for name in vars(ours) if name in vars(theirs)]
                waiting += [(f"{path}.{n}", vars(ours)[n], vars(theirs)[n]) for n in names]
        elif not same(ours, theirs):
            wanted, given = short_text(ours), short_text(theirs)
            is_clear = wanted != given and max(len(wanted), len(given)) <= LONGEST_VALUE
            return DIFFERS.format(path=path, given=given, wanted=wanted) if is_clear else None
    return None


def short_text(value: Any) -> str:
    return f"a {value.__thing__.kinds[0]}" if type(value) is Record else brief(value)
