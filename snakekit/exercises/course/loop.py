"""Lesson 09: the key handler, the queue of turns and the game loop."""

import asyncio
import math
from collections import deque
from dataclasses import replace
from itertools import product
from typing import Any

from snakekit.engine.directions import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Direction, direction_for
from snakekit.engine.game import Game
from snakekit.engine.presets import PRESETS
from snakekit.engine.rules import turn
from snakekit.exercises.course.draw import draw
from snakekit.exercises.course.paper import PaperCanvas, cell_colours
from snakekit.exercises.course.pretend_time import FAULTS, Enough, PretendTime
from snakekit.exercises.exercise import Exercise
from snakekit.exercises.plain import Aside
from snakekit.exercises.trial import Case, Trial

Waiting = deque[Direction]

WORDS = {UP: "UP", DOWN: "DOWN", LEFT: "LEFT", RIGHT: "RIGHT"}
WIDTH, HEIGHT, SIZE = 4, 3, 20
MOST_TICKS = 8


def on_key(event: dict[str, Any], waiting: Waiting) -> None:
    """If the key in `event` steers, add its direction to the back of the queue `waiting`."""
    direction = direction_for(event["key"])
    if direction is not None:
        waiting.append(direction)


def next_direction(current: Direction, waiting: Waiting) -> Direction:
    """Take turns from the front of `waiting` until one changes the direction.

    Return that direction, or `current` if the queue runs out first.
    """
    while len(waiting) > 0:
        direction = turn(current, waiting.popleft())
        if direction != current:
            return direction  # the others stay in the queue, for later ticks
    return current


async def game_loop(game: Game, waiting: Waiting, canvas: Any) -> None:
    """Play `game` until it is over. On each tick: input, update, draw, wait."""
    while game.status == "playing":
        game.direction = next_direction(game.direction, waiting)
        game.step()
        draw(canvas, game)
        await asyncio.sleep(game.tick_ms / 1000)


def press(key: str, *waiting: Direction) -> Case:
    code = f"Key{key.upper()}" if len(key) == 1 else key
    return {"key": key, "code": code, "repeat": False}, deque(waiting)


def queues_any_key(event: dict[str, Any], waiting: deque[Any]) -> None:
    """None went into the queue. If this key does not steer, add nothing. If it does, look at your
    `direction_for`: does it pass its check?"""
    waiting.append(direction_for(event["key"]))


def queues_nothing(event: dict[str, Any], waiting: Waiting) -> None:
    """This key steers, but the queue did not change. Does your `direction_for` pass its check?"""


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
    mistakes=[queues_any_key, queues_nothing, queues_the_name, jumps_the_queue],
    hints=[
        '`event["key"]` is the name of the key. You have a function that turns a name into a '
        "direction. What does it give for a key that does not steer?",
        "Get the direction from `direction_for`. If it is not None, append it to `waiting`.",
    ],
    why="The handler only writes down what the player wants. The loop decides when it happens.",
)


def one_tick_of_turns(answer: Any, current: Direction, turns: list[Direction]) -> dict[str, Any]:
    waiting = deque(turns)
    return {"returned": answer(current, waiting), "left waiting": list(waiting)}


def tell_turns(current: Direction, turns: list[Direction]) -> str:
    queue = ", ".join(WORDS[each] for each in turns)
    legend = ", ".join(f"{WORDS[each]} is {each}" for each in dict.fromkeys([current, *turns]))
    return f"next_direction(current={WORDS[current]}, waiting=deque([{queue}]))\n# {legend}"


def queues(current: Direction, *lengths: int) -> list[Case]:
    return [(current, list(turns)) for n in lengths for turns in product(DIRECTIONS, repeat=n)]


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
    trials=[
        Trial(
            queues(RIGHT, 0, 1, 2) + queues(UP, 1) + [(LEFT, [LEFT, RIGHT, DOWN, RIGHT])],
            queues(DOWN, 3),
            scenario=one_tick_of_turns,
            describe=tell_turns,
        )
    ],
    mistakes=[takes_them_all, takes_only_one, takes_the_newest, only_looks, reverses],
    hints=[
        "`while len(waiting) > 0:` goes on until the queue is empty. A `return` inside it leaves "
        "at once, and the rest of the queue stays.",
        "While the queue has something, take the front one and give it to `turn`. If the result "
        "is not `current`, return it. After the loop, return `current`.",
    ],
    why="One tick makes one real turn at most, so two quick keys cannot add up to a reversal.",
)


def play_a_game(answer: Any, tick_ms: int, keys: list[Any], path: list[Any]) -> dict[str, Any]:
    """Play from (0, 0) to a wall. `keys` has the turns that are asked for during each wait."""
    preset = replace(PRESETS["classic"], tick_ms=(tick_ms,))
    game = Game(preset, width=WIDTH, height=HEIGHT, cells=[(0, 0)], foods=[(0, 2)])
    canvas, waiting = PaperCanvas(WIDTH * SIZE, HEIGHT * SIZE), deque[Direction]()
    step, steps, waits = game.step, [], []

    def counted_step() -> None:
        if game.direction not in DIRECTIONS:
            raise Enough("no direction")
        steps.append(game.status)
        if len(steps) > MOST_TICKS:
            raise Enough("endless")
        step()

    def on_wait(seconds: float) -> None:
        waits.append((seconds, game.body[0], game.status, list(canvas.marks)))
        canvas.marks.clear()  # each wait notes only what was painted since the one before
        if game.body[0] != (0, 0) and keys:
            waiting.extend(keys.pop(0))
        if len(waits) > MOST_TICKS:
            raise Enough("endless")

    vars(game)["step"] = counted_step
    ending = PretendTime().run(answer, game, waiting, canvas, on_wait=on_wait)
    heads = [head for _, head, _, _ in waits]
    return {"the head, at each wait": heads, "notes": Aside((ending, game.status, waits))}


def flaw_in_game(seen: Any, tick_ms: int, keys: list[Any], path: list[Any]) -> str | None:
    ending, status, waits = seen["notes"].data
    if ending == "no direction":
        return "`game.direction` is not a direction. Does your `next_direction` pass its check?"
    if ending in FAULTS:
        return FAULTS[ending]
    alive = [wait for wait in waits if wait[2] == "playing"]
    moved = [wait for wait in alive if wait[1] != (0, 0)]  # a loop may wait before its first tick
    if not alive:
        return FAULTS["never waits"]
    if not moved:
        return "The snake never moves. Does your loop call `game.step()`, with its brackets?"
    if ending == "endless":
        return "The game is over, but your loop goes on. What is `game.status` while it should run?"
    if status == "playing":
        return "Your loop ended, but the game is not over. Are the four steps inside a `while`?"
    if [head for _, head, _, _ in moved] != path:
        if not keys:
            return "Each wait should come after one tick. Do you call `game.step()` twice?"
        return (
            f"The head should go through {path}. Before each step, take a turn from `waiting`, "
            "and keep the result in `game.direction`."
        )
    return next(filter(None, (flaw_in_wait(wait, tick_ms) for wait in moved)), None)


def flaw_in_wait(wait: Any, tick_ms: int) -> str | None:
    seconds, head, _, marks = wait
    if not math.isclose(seconds, tick_ms / 1000, rel_tol=0.05):
        return (
            f"`game.tick_ms` is {tick_ms} milliseconds, but your loop waits {seconds:g} seconds. "
            "`asyncio.sleep` counts in seconds, and a second has 1000 milliseconds."
        )
    if not marks:
        return "Nothing new is on the canvas while the loop waits. Call `draw` before the wait."
    colours = cell_colours(marks, WIDTH, HEIGHT, SIZE)
    if colours[head] in (colours[1, 2], colours[2, 2]):  # the snake never goes to these two
        return (
            f"While the loop waits, the head is on {head}, but the canvas does not show it there. "
            "Draw after the step, and before the wait."
        )
    return None


def tell_game(tick_ms: int, keys: list[Any], path: list[Any]) -> str:
    turns = ", ".join(WORDS[each] for pressed in keys for each in pressed)
    return (
        "await game_loop(game, waiting, canvas)\n"
        f"# The snake starts on (0, 0), going right. game.tick_ms is {tick_ms}.\n"
        + (
            f"# After the first tick, the player asks for {turns}."
            if keys
            else "# No key is pressed."
        )
    )


GAME_LOOP = Exercise(
    game_loop,
    trials=[
        Trial(
            cases=[
                (200, [], [(1, 0), (2, 0), (3, 0)]),
                (50, [[DOWN, LEFT]], [(1, 0), (1, 1), (0, 1)]),
            ],
            hidden=[(1500, [[LEFT], [DOWN, RIGHT]], [(1, 0), (2, 0), (2, 1), (3, 1)])],
            scenario=play_a_game,
            flaw=flaw_in_game,
            describe=tell_game,
        )
    ],
    hints=[
        'It is a `while` with four lines in it. It goes on while `game.status` is "playing".',
        "Set `game.direction` to what `next_direction` returns. Call `game.step()`. Call `draw`. "
        "Then await `asyncio.sleep`, with `game.tick_ms` turned into seconds.",
    ],
    why="Python hears keys only while the loop is at its `await`. The picture is drawn just "
    "before that, so the player always steers by the newest one.",
)

EXERCISES = [ON_KEY, NEXT_DIRECTION, GAME_LOOP]
