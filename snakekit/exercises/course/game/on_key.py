"""`on_key`, which queues the turn that a key asks for."""

from collections import deque
from typing import Any

from snakekit import DOWN, LEFT, UP, Exercise, Mistakes
from snakekit.engine.directions import Direction, direction_for
from snakekit.exercises.course.game.cases import KEYS
from snakekit.exercises.course.game.solutions import Waiting, on_key
from snakekit.exercises.course.snakes import WAYS


def press(key: str, *waiting: Direction) -> tuple[dict[str, object], Waiting]:
    """Return a case: the event for `key`, and a queue of the turns that already wait."""
    code = f"Key{key.upper()}" if len(key) == 1 else key
    return {"key": key, "code": code, "repeat": False}, deque(waiting)


MISTAKES = Mistakes()


@MISTAKES.add
def queues_any_key(event: dict[str, Any], waiting: deque[Any]) -> None:
    """None went into the queue. This key does not steer, so nothing should be added."""
    waiting.append(direction_for(event["key"]))


@MISTAKES.add
def queues_nothing(event: dict[str, Any], waiting: Waiting) -> None:
    """This key steers, but the queue did not change. The key's direction must go in at the back of
    `waiting`."""
    direction_for(event["key"])


@MISTAKES.add
def queues_the_name(event: dict[str, Any], waiting: deque[Any]) -> None:
    """You put the key's name in the queue. It should hold the direction for that key."""
    if direction_for(event["key"]):
        waiting.append(event["key"])


@MISTAKES.add
def jumps_the_queue(event: dict[str, Any], waiting: Waiting) -> None:
    """The new turn went to the front of the queue. It came last, so it belongs at the back."""
    if direction := direction_for(event["key"]):
        waiting.appendleft(direction)


EXERCISE = Exercise(
    on_key,
    cases=[press("ArrowUp"), press("x"), press("a", UP), press("S", UP, LEFT), press("Enter", UP)],
    hidden=[press(key, DOWN) for key in ("ArrowRight", "w", "D", "q", "Shift")],
    generate=lambda rng: press(rng.choice(KEYS), *rng.choices(WAYS, k=rng.randrange(5))),
    given=['direction_for = recall("direction_for")'],
    mistakes=MISTAKES,
    hints=[
        '`event["key"]` is the name of the key. You have a function that turns a name into a '
        "direction. What does it give for a key that does not steer?",
        "Get the direction from `direction_for`. If it is not None, append it to `waiting`.",
    ],
    why="The handler only writes down what the player wants. The loop decides when it happens.",
)
