"""`next_direction`, which takes one real turn from the queue."""

from collections import deque
from itertools import product

from snakekit import DOWN, RIGHT, UP, Exercise, Mistakes
from snakekit.engine.directions import Direction
from snakekit.engine.rules import turn
from snakekit.exercises.course.game.cases import WORDS
from snakekit.exercises.course.game.solutions import Waiting, next_direction
from snakekit.exercises.course.snakes import WAYS


def tell_turns(current: Direction, turns: Waiting) -> str:
    queue = ", ".join(WORDS[each] for each in turns)
    legend = ", ".join(f"{WORDS[each]} is {each}" for each in dict.fromkeys([current, *turns]))
    return f"next_direction(current={WORDS[current]}, waiting=deque([{queue}]))\n# {legend}"


def queues(current: Direction, *lengths: int) -> list[tuple[Direction, Waiting]]:
    """Return a case for every queue of turns that has one of these lengths."""
    return [(current, deque(turns)) for n in lengths for turns in product(WAYS, repeat=n)]


MISTAKES = Mistakes()


@MISTAKES.add
def takes_them_all(current: Direction, waiting: Waiting) -> Direction:
    """You emptied the queue in one tick. Stop at the first turn that changes the direction."""
    while waiting:
        current = turn(current, waiting.popleft())
    return current


@MISTAKES.add
def takes_only_one(current: Direction, waiting: Waiting) -> Direction:
    """The first turn changes nothing, so this tick is wasted. Go on to the next in the queue."""
    return turn(current, waiting.popleft()) if waiting else current


@MISTAKES.add
def takes_the_newest(current: Direction, waiting: Waiting) -> Direction:
    """You took the newest turn. `pop` takes from the back of a deque. What takes from the front?"""
    waiting.reverse()
    direction = next_direction(current, waiting)
    waiting.reverse()
    return direction


@MISTAKES.add
def only_looks(current: Direction, waiting: Waiting) -> Direction:
    """The direction is right, but the turn is still in the queue. Take it out when you use it."""
    return next_direction(current, waiting.copy())


@MISTAKES.add
def reverses(current: Direction, waiting: Waiting) -> Direction:
    """That turn would reverse the snake. Your `turn` from lesson 05 knows how to refuse it."""
    while waiting:
        if (wanted := waiting.popleft()) != current:
            return wanted
    return current


EXERCISE = Exercise(
    next_direction,
    cases=lambda: queues(RIGHT, 0, 1, 2) + queues(UP, 1),
    generate=lambda rng: (rng.choice(WAYS), deque(rng.choices(WAYS, k=rng.randrange(7)))),
    hidden=lambda: queues(DOWN, 2),
    describe=tell_turns,
    given=['turn = recall("turn")'],
    mistakes=MISTAKES,
    hints=[
        "`while len(waiting) > 0:` goes on until the queue is empty. A `return` inside it leaves "
        "at once, and the rest of the queue stays.",
        "While the queue has something, take the front one and give it to `turn`. If the result "
        "is not `current`, return it. After the loop, return `current`.",
    ],
    why="One tick makes one real turn at most, so two quick keys cannot add up to a reversal.",
)
