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
    legend = ", ".join(f"{WORDS[each]} = {each}" for each in dict.fromkeys([current, *turns]))
    return f"next_direction(current={WORDS[current]}, waiting=deque([{queue}]))\n# {legend}"


def queues(current: Direction, *lengths: int) -> list[tuple[Direction, Waiting]]:
    """Return a case for every queue of turns that has one of these lengths."""
    return [(current, deque(turns)) for n in lengths for turns in product(WAYS, repeat=n)]


MISTAKES = Mistakes()


@MISTAKES.add
def takes_them_all(current: Direction, waiting: Waiting) -> Direction:
    """Yours leaves the queue empty. One tick takes turns only up to the first that changes the
    direction. The rest must stay."""
    while waiting:
        current = turn(current, waiting.popleft())
    return current


@MISTAKES.add
def takes_only_one(current: Direction, waiting: Waiting) -> Direction:
    """Here the first turn changes nothing, and yours takes no other, so this tick is wasted. The
    next turn in the queue must get its chance."""
    return turn(current, waiting.popleft()) if waiting else current


@MISTAKES.add
def takes_the_newest(current: Direction, waiting: Waiting) -> Direction:
    """Yours takes from the back of the queue, where the newest turn is. The oldest must go first,
    and it is at the front, on the left."""
    waiting.reverse()
    direction = next_direction(current, waiting)
    waiting.reverse()
    return direction


@MISTAKES.add
def only_looks(current: Direction, waiting: Waiting) -> Direction:
    """The queue is the same afterwards. Each turn that is tried must leave the queue, or the next
    tick would get it again."""
    return next_direction(current, waiting.copy())


@MISTAKES.add
def reverses(current: Direction, waiting: Waiting) -> Direction:
    """Yours returns a turn that reverses the snake. A reversal must be ignored, as `turn` from
    lesson 05 does."""
    while waiting:
        if (wanted := waiting.popleft()) != current:
            return wanted
    return current


@MISTAKES.add
def stops_at_the_same_way(current: Direction, waiting: Waiting) -> Direction:
    """Here a turn asks for the way that the snake goes already, and yours takes no more. That turn
    changes nothing, so the next in the queue must get its chance."""
    while waiting:
        wanted = waiting.popleft()
        if turn(current, wanted) == wanted:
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
