"""A tip for a rule that works on a deque but not on the bodies that the learner builds."""

import re
from typing import Any

from snakekit.bodies import ArrayBody
from snakekit.exercises.snakes import winding
from snakekit.exercises.trial import Trial


def try_on_an_array(answer: Any, *other_arguments: Any) -> str:
    try:
        answer(ArrayBody(winding(4)), *other_arguments)
    except (AttributeError, TypeError) as error:
        return str(error)
    return ""


def tip(error: str, *_: Any) -> str | None:
    if not error:
        return None
    missing = re.search(r"no attribute '(\w+)'", error)
    return (
        f"A tip: this uses {f'`{missing[1]}`' if missing else 'something'}, which a deque has and "
        "your own bodies do not. To play on those too, keep to `appendleft`, `pop`, `count`, "
        "`len`, `in`, `for` and `body[index]`."
    )


def works_on_any_body(*other_arguments: Any) -> Trial:
    return Trial([other_arguments], scenario=try_on_an_array, flaw=tip, failure="tip")
