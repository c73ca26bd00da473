"""The twenty exercises, with their hints."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from snakekit import Exercise, Slots, show
from snakekit.bodies import RingBody
from snakekit.engine.parts import Part
from snakekit.exercises.course.body_cases import make_body, tell_body
from snakekit.exercises.course.bugs import model_tests
from snakekit.exercises.course.bugs.catching import catching
from snakekit.exercises.course.bugs.faulty_parts import ring_with
from snakekit.exercises.course.collisions import hits_self, wrap
from snakekit.exercises.course.deque.ring_body import ring_contents
from snakekit.exercises.course.food import place_food
from snakekit.exercises.course.loop import game_tick
from snakekit.exercises.course.move import move, turn
from snakekit.exercises.course.snakes import winding


def fixing(number: int, earlier: Any, hints: Sequence[str]) -> Any:
    """A fix must pass all that an earlier lesson asked of the same part. It has a name of its own,
    so that saving it never replaces the learner's answer to that lesson."""
    name = f"fix_bug_{number}"

    def describe(*case: Any) -> str:
        return str(earlier.describe(*case)).replace(earlier.name, name, 1)

    renamed = describe if earlier.describe else None
    return replace(earlier, name=name, describe=renamed, hints=hints, given=[f"show_bug({number})"])


def ring_of(kind: type, length: int, capacity: int, head: int) -> Any:
    return make_body(kind, winding(length), capacity, head)


def grow_a_ring(grow: Part, *layout: int) -> dict[str, Any]:
    ring = ring_of(ring_with(grow), *layout)
    size = len(ring.slots)
    ring.grow()
    return ring_contents(ring) | {"has more slots": len(ring.slots) > size, "_ring": ring}


def keeps_slot_order(self: RingBody) -> None:
    """The cells are in the order of the slots, which is not the snake's. Copy them head first."""
    self.slots = Slots.holding(self.slots.peek(), 2 * len(self.slots))
    self.head, self.tail = 0, self.length - 1


def keeps_the_head(self: RingBody) -> None:
    """The cells were copied well, but they are in new slots now. Where is the head?"""
    head = self.head
    RingBody.grow(self)
    self.head = head


def keeps_the_tail(self: RingBody) -> None:
    """The cells are in new slots, but `self.tail` has not changed. Where is the tail now?"""
    tail = self.tail
    RingBody.grow(self)
    self.tail = tail


def tell_ring(length: int, capacity: int, head: int) -> str:
    return f"ring = {tell_body('RingBody', winding(length), capacity, head)}\nfix_bug_10(ring)"


EXERCISES = [
    catching(
        1,
        model_tests.test_bug_1,
        [
            "There are four reversals. Did the game refuse all four?",
            "A snake that goes DOWN and wants UP should still go DOWN. Assert that `turn` says so.",
        ],
        "There are only four reversals, so the test tries them all. Two of them hid the bug.",
    ),
    fixing(
        1,
        turn.EXERCISE,
        [
            "Work out `opposite` by hand when `current` is DOWN, which is (0, 1).",
            "The opposite direction has both signs changed, not only the sign of dx.",
        ],
    ),
    catching(
        2,
        model_tests.test_bug_2,
        [
            "Which wall did the snake go through? What is x just beyond that wall?",
            "On a board 4 wide, a cell with x = -1 should come back with x = 3. Assert that.",
        ],
        "Each wall has its own line of code, so each needs its own line in the test.",
    ),
    fixing(
        2,
        wrap.EXERCISE,
        [
            "Compare the lines for x with the lines for y.",
            "`last_x` is already the last column. Nothing more should be taken from it.",
        ],
    ),
    catching(
        3,
        model_tests.test_bug_3,
        [
            "Draw a snake that goes round a square of four cells and enters the first again.",
            "Make a deque of five cells whose first and last are equal. Assert `hits_self` of it.",
        ],
        "A wide turn is caught by the bug too. Only the smallest case shows it.",
    ),
    fixing(
        3,
        hits_self.EXERCISE,
        [
            "In your test, at which index is the cell that the head hits? Is it in `far_cells`?",
            "Leave out only the head, at index 0. Then there is no number to get wrong.",
        ],
    ),
    catching(
        4,
        model_tests.test_bug_4,
        [
            "The snake froze when its new head was the same cell as its tail.",
            "Make a deque of four cells in a square. Move its head to the tail's cell, without "
            "growing. Assert that this cell is now first, with the old first three after it.",
        ],
        "For a moment the body holds one cell twice. That is the only time the bug can show.",
    ),
    fixing(
        4,
        move.EXERCISE,
        [
            "When the head and the tail are equal, which of the two does `remove` find first?",
            "Take the tail by its place, not by its value: a deque has a method for its right end.",
        ],
    ),
    catching(
        5,
        model_tests.test_bug_5,
        [
            "The food was never on the head. How long must the snake in your test be?",
            "Put a snake of three cells on a 3×2 board. In a loop, place food 100 times, and "
            "assert each time that it is not in the body.",
        ],
        "It asserts what is true of every right answer, often enough that luck cannot hide a bug.",
    ),
    fixing(
        5,
        place_food.EXERCISE,
        [
            "Which cells does the `if` in the loop refuse? Which should it refuse?",
            "Return the cell only if it is not in the body at all.",
        ],
    ),
    catching(
        6,
        model_tests.test_bug_6,
        [
            "Which part of the board was still empty when the game stopped?",
            "On a 2×2 board with a snake of one cell, place food 100 times and add each answer to "
            "a set. Assert that the set has all three free cells.",
        ],
        "No single answer is wrong, so the test has to look at many answers together.",
    ),
    fixing(
        6,
        place_food.EXERCISE,
        [
            "On a board 4 high, list the values that y takes.",
            "`range` already stops before its number, so it needs the whole height.",
        ],
    ),
    catching(
        7,
        model_tests.test_bug_7,
        [
            "Different seeds should not all give the same cell.",
            "For 20 seeds, place food with `Random(seed)` and add the answer to a set. Assert that "
            "the set has more than one cell.",
        ],
        "Two seeds can agree by chance. Twenty will not, unless the seed is being ignored.",
    ),
    fixing(
        7,
        place_food.EXERCISE,
        [
            "What happens to the `rng` that the game passes in?",
            "Draw with the `rng` that you are given, and do not make a new one.",
        ],
    ),
    catching(
        8,
        model_tests.test_bug_8,
        [
            "How long is a snake before its first meal?",
            "Start a snake of one cell in the last column, facing right. Step once, and assert "
            'that the status is "dead".',
        ],
        "A loop over the rest of the body does not run at all when there is no rest.",
    ),
    fixing(
        8,
        game_tick.TICK,
        [
            "How many times does the `for` loop run for a snake of one cell?",
            "The wall has nothing to do with the body. Test for it once, outside the loop.",
        ],
    ),
    catching(
        9,
        model_tests.test_bug_9,
        [
            "Where should the head be, just after a meal?",
            "Put the food one cell ahead of the head. Step once, and assert that `game.cells[0]` "
            "is the cell where the food was.",
        ],
        "The length and the score are right even with the bug. Only the place is wrong.",
    ),
    fixing(
        9,
        game_tick.TICK,
        [
            "Count the calls to `rules.move` on a tick with a meal.",
            "Ask whether the snake eats before it moves. Then move once, with that as `grow`.",
        ],
    ),
    catching(
        10,
        model_tests.test_bug_10,
        [
            "In a new ring, the head is in slot 0. In the game, where was it?",
            "Make a ring with 2 cells in 3 slots. Add a head with `appendleft`, and then grow it. "
            "Assert that `list(ring)` has the three cells, head first.",
        ],
        "The order of the slots and the order of the snake differ only once the head has moved.",
    ),
    Exercise(
        RingBody.grow,
        name="fix_bug_10",
        cases=[(4, 4, head) for head in range(4)] + [(3, 3, 1), (2, 3, 2)],
        generate=lambda rng: (size := rng.randint(1, 9), size, rng.randrange(size)),
        run=grow_a_ring,
        describe=tell_ring,
        picture=lambda seen, *case: show(seen["_ring"] if seen else ring_of(RingBody, *case)),
        given=["show_bug(10)"],
        mistakes=[keeps_slot_order, keeps_the_head, keeps_the_tail],
        hints=[
            "The code says that the head is in slot 0 of the new ring. Did it put the head there?",
            "`self.slots[index]` counts from slot 0, but `self[index]` counts from the head.",
        ],
        why="The cells are copied in the snake's order, so the head does land in slot 0.",
    ),
]
