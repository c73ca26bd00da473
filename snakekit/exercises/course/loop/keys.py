"""`direction_for`, `on_key` and `next_direction`."""

import string
from collections import deque
from itertools import product
from typing import Any

from snakekit import DOWN, LEFT, RIGHT, UP, Exercise
from snakekit.engine.directions import Direction, direction_for
from snakekit.engine.rules import turn
from snakekit.exercises.course.loop import Waiting, next_direction, on_key
from snakekit.exercises.course.snakes import WAYS

WORDS = {UP: "UP", DOWN: "DOWN", LEFT: "LEFT", RIGHT: "RIGHT"}
ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]
OTHER_KEYS = ["x", "Q", " ", "Enter", "Shift", "Alt", "Delete", "PageUp", "PageDown", "1", "wa", ""]
KEYS = [*ARROWS, *"wasdWASD", *OTHER_KEYS]


def no_letters(key: str) -> Direction | None:
    """The arrows work. W, A, S and D should steer too."""
    return direction_for(key) if key in ARROWS else None


def no_capitals(key: str) -> Direction | None:
    """With Caps Lock on, the key's name is a capital letter, and yours ignores it."""
    return None if key.isupper() else direction_for(key)


def no_arrows(key: str) -> Direction | None:
    """The letters work, but the arrows do not. If you make the key lower case, what does
    "ArrowUp" turn into?"""
    return None if key in ARROWS else direction_for(key)


def y_goes_up(key: str) -> Direction | None:
    """Up and down are the wrong way round. On the board, y grows downward."""
    direction = direction_for(key)
    return direction and (direction[0], -direction[1])


def fails_on_other_keys(key: str) -> Direction | None:
    """Square brackets raise KeyError for a key that is not in the dict. Which method of a dict
    gives None for it?"""
    if direction_for(key) is None:
        raise KeyError(key)
    return direction_for(key)


DIRECTION_FOR = Exercise(
    direction_for,
    cases=[*KEYS, "Escape", "Space", "AltGraph", "Dead", "F1", "Tab"],
    generate=lambda rng: rng.choice(string.ascii_letters),
    hidden=[*string.ascii_letters[::3], "Backspace", "Home"],
    mistakes=[no_letters, no_capitals, no_arrows, y_goes_up, fails_on_other_keys],
    hints=[
        "A dict can pair each key's name with its direction. Its `get` gives None for any other.",
        "Make a dict from the eight names, in lower case, to UP, DOWN, LEFT and RIGHT. Look up "
        "`key.lower()` in it with `get`, and return that.",
    ],
    why="The dict is the whole rule, written as data. `lower` makes Caps Lock harmless.",
)


def press(key: str, *waiting: Direction) -> Any:
    code = f"Key{key.upper()}" if len(key) == 1 else key
    return {"key": key, "code": code, "repeat": False}, deque(waiting)


def queues_any_key(event: dict[str, Any], waiting: deque[Any]) -> None:
    """None went into the queue. If this key does not steer, add nothing. If it does, look at your
    `direction_for`: does it pass its check?"""
    waiting.append(direction_for(event["key"]))


def queues_nothing(event: dict[str, Any], waiting: Waiting) -> None:
    """This key steers, but the queue did not change. Does your `direction_for` pass its check?"""
    direction_for(event["key"])


def queues_the_name(event: dict[str, Any], waiting: deque[Any]) -> None:
    """You put the key's name in the queue. It should hold the direction for that key."""
    if direction_for(event["key"]):
        waiting.append(event["key"])


def jumps_the_queue(event: dict[str, Any], waiting: Waiting) -> None:
    """The new turn went to the front of the queue. It came last, so it belongs at the back."""
    if direction := direction_for(event["key"]):
        waiting.appendleft(direction)


ON_KEY = Exercise(
    on_key,
    cases=[press("ArrowUp"), press("x"), press("a", UP), press("S", UP, LEFT), press("Enter", UP)],
    hidden=[press(key, DOWN) for key in ("ArrowRight", "w", "D", "q", "Shift")],
    generate=lambda rng: press(rng.choice(KEYS), *rng.choices(WAYS, k=rng.randrange(5))),
    given=['direction_for = recall("direction_for")'],
    mistakes=[queues_any_key, queues_nothing, queues_the_name, jumps_the_queue],
    hints=[
        '`event["key"]` is the name of the key. You have a function that turns a name into a '
        "direction. What does it give for a key that does not steer?",
        "Get the direction from `direction_for`. If it is not None, append it to `waiting`.",
    ],
    why="The handler only writes down what the player wants. The loop decides when it happens.",
)


def tell_turns(current: Direction, turns: Waiting) -> str:
    queue = ", ".join(WORDS[each] for each in turns)
    legend = ", ".join(f"{WORDS[each]} is {each}" for each in dict.fromkeys([current, *turns]))
    return f"next_direction(current={WORDS[current]}, waiting=deque([{queue}]))\n# {legend}"


def queues(current: Direction, *lengths: int) -> list[Any]:
    return [(current, deque(turns)) for n in lengths for turns in product(WAYS, repeat=n)]


def takes_them_all(current: Direction, waiting: Waiting) -> Direction:
    """You emptied the queue in one tick. Stop at the first turn that changes the direction."""
    while waiting:
        current = turn(current, waiting.popleft())
    return current


def takes_only_one(current: Direction, waiting: Waiting) -> Direction:
    """The first turn changes nothing, so this tick is wasted. Go on to the next in the queue."""
    return turn(current, waiting.popleft()) if waiting else current


def takes_the_newest(current: Direction, waiting: Waiting) -> Direction:
    """You took the newest turn. `pop` takes from the back of a deque. What takes from the front?"""
    waiting.reverse()
    direction = next_direction(current, waiting)
    waiting.reverse()
    return direction


def only_looks(current: Direction, waiting: Waiting) -> Direction:
    """The direction is right, but the turn is still in the queue. Take it out when you use it."""
    return next_direction(current, waiting.copy())


def reverses(current: Direction, waiting: Waiting) -> Direction:
    """That turn would reverse the snake. Your `turn` from lesson 05 knows how to refuse it."""
    while waiting:
        if (wanted := waiting.popleft()) != current:
            return wanted
    return current


NEXT_DIRECTION = Exercise(
    next_direction,
    cases=lambda: queues(RIGHT, 0, 1, 2) + queues(UP, 1),
    generate=lambda rng: (rng.choice(WAYS), deque(rng.choices(WAYS, k=rng.randrange(7)))),
    hidden=lambda: queues(DOWN, 2),
    describe=tell_turns,
    given=['turn = recall("turn")'],
    mistakes=[takes_them_all, takes_only_one, takes_the_newest, only_looks, reverses],
    hints=[
        "`while len(waiting) > 0:` goes on until the queue is empty. A `return` inside it leaves "
        "at once, and the rest of the queue stays.",
        "While the queue has something, take the front one and give it to `turn`. If the result "
        "is not `current`, return it. After the loop, return `current`.",
    ],
    why="One tick makes one real turn at most, so two quick keys cannot add up to a reversal.",
)
