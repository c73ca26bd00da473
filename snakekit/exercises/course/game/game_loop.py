"""`game_loop`, tried on a pretend clock with a player who presses keys while it waits."""

import math
from collections import deque
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from snakekit import DOWN, LEFT, PRESETS, RIGHT, Exercise, Game
from snakekit.bodies import Cell
from snakekit.engine.directions import Direction
from snakekit.exercises.course.game.cases import WORDS
from snakekit.exercises.course.game.solutions import game_loop
from snakekit.exercises.course.paper import Mark, PaperCanvas, cell_colours
from snakekit.exercises.course.pretend_time import ENDLESS, FAULTS, NEVER_WAITS, Enough, PretendTime
from snakekit.exercises.course.snakes import WAYS
from snakekit.language import gettext, recorded

WIDTH, HEIGHT, SIZE = 4, 3, 20
MAX_TICKS = 8
NO_DIRECTION = "no_direction"

Presses = list[list[Direction]]  # the turns that the player asks for during each wait


class Wait(NamedTuple):
    """How things stood while the loop was at an `await`."""

    seconds: float
    head: Cell
    status: str
    marks: list[Mark]  # what was painted since the wait before


def play_a_game(answer: Any, tick_ms: int, keys: Presses, path: list[Cell]) -> dict[str, Any]:
    """Play from (0, 0) to a wall, or to the food and a win. Return what each wait showed."""
    preset = replace(PRESETS["classic"], tick_ms=(tick_ms,))
    game = Game(preset, width=WIDTH, height=HEIGHT, cells=[(0, 0)], foods=[(0, 2)])
    vars(game.rules)["place_food"] = lambda *_: None
    keys = list(keys)
    canvas, waiting = PaperCanvas(WIDTH * SIZE, HEIGHT * SIZE), deque[Direction]()
    step = game.step
    steps = 0
    waits: list[Wait] = []

    def counted_step() -> None:
        nonlocal steps
        if game.direction not in WAYS:
            raise Enough(NO_DIRECTION)
        steps += 1
        if steps > MAX_TICKS:
            raise Enough(ENDLESS)
        step()

    def on_wait(seconds: float) -> None:
        waits.append(Wait(seconds, game.body[0], game.status, list(canvas.marks)))
        canvas.marks.clear()
        if game.body[0] != (0, 0) and keys:
            waiting.extend(keys.pop(0))
        if len(waits) > MAX_TICKS:
            raise Enough(ENDLESS)

    vars(game)["step"] = counted_step
    ending = PretendTime().run(answer, game, waiting, canvas, on_wait=on_wait)
    return {
        recorded("the head, at each wait"): [wait.head for wait in waits],
        # Translators: the label of a list that says, for each wait, whether the head was painted.
        recorded("head is drawn"): [shows_head(wait.marks, wait.head) for wait in waits],
        # Translators: the label of a list of how long each wait was.
        recorded("seconds"): [round(wait.seconds, 4) for wait in waits],
        recorded("final status"): game.status,
        "_notes": (ending, game.status, [tuple(wait) for wait in waits]),  # as plain data
    }


def shows_head(marks: list[Mark], head: Cell) -> bool:
    colours = cell_colours(marks, WIDTH, HEIGHT, SIZE)
    ground = colours[3 if head[0] < 3 else 1, 2]  # neither the snake nor the food is on that cell
    return colours.get(head, ground) != ground


def flaw_in_game(seen: Any, tick_ms: int, keys: Presses, path: list[Cell]) -> str | None:
    """Say what is wrong with a game that should take the head through `path`."""
    ending, status, rows = seen["_notes"]
    waits = [Wait(*row) for row in rows]
    if ending == NO_DIRECTION:
        return gettext(
            "At a step, `game.direction` is not a direction. It must be the one that "
            "`next_direction` returns."
        )
    if ending in FAULTS:
        return gettext(FAULTS[ending])
    alive = [wait for wait in waits if wait.status == "playing"]
    moved = [wait for wait in alive if wait.head != (0, 0)]  # it may wait before its first tick
    if not alive or (not moved and status != "playing"):
        return gettext(FAULTS[NEVER_WAITS])
    if not moved:
        return gettext("The snake never moves. It moves only when `game.step()` is called.")
    return flaw_in_ending(ending, status) or flaw_in_ticks(moved, tick_ms, keys, path)


def flaw_in_ending(ending: str, status: str) -> str | None:
    if ending == ENDLESS and status != "playing":
        # Translators: "playing" is a value in code, so it stays in English.
        return gettext(
            "The game is over, but your loop goes on. It should run only while `game.status` is "
            '"playing".'
        )
    if ending != ENDLESS and status == "playing":
        # Translators: "playing" is a value in code, so it stays in English.
        return gettext(
            "Your function ended, but the game is not over. It must go on for as long as "
            '`game.status` is "playing".'
        )
    return None


def flaw_in_ticks(moved: list[Wait], tick_ms: int, keys: Presses, path: list[Cell]) -> str | None:
    if [wait.head for wait in moved] != path:
        if not keys:
            return gettext(
                "The head should be on {path} at the waits: exactly one step from each wait to "
                "the next."
            ).format(path=path)
        if len(moved) > 1 and all(wait.head[1] == 0 for wait in moved) and path[-1][1] != 0:
            return gettext(
                "Your snake never turns. `game.step()` goes the way of `game.direction`, so that "
                "must get the result of `next_direction` on each tick."
            )
        return gettext(
            "The head should go through {path}, as it does with one `next_direction` a tick."
        ).format(path=path)
    for wait in moved:
        if flaw := flaw_in_wait(wait, tick_ms):
            return flaw
    return None


def flaw_in_wait(wait: Wait, tick_ms: int) -> str | None:
    seconds, head, marks = wait.seconds, wait.head, wait.marks
    if not math.isclose(seconds, tick_ms / 1000, rel_tol=0.05):
        if seconds < tick_ms / 100:
            # Translators: the numbers may be fractions, so shorten the units.
            flaw = gettext(
                "`game.tick_ms` is {tick_ms} milliseconds, but your loop waits {seconds:g} "
                "seconds. It should wait {wanted:g} seconds."
            )
        else:
            # Translators: the numbers may be fractions, so shorten the units beside them.
            flaw = gettext(
                "`game.tick_ms` is {tick_ms} milliseconds, but your loop waits {seconds:g} "
                "seconds. `asyncio.sleep` counts in seconds, and a second has 1000 milliseconds."
            )
        return flaw.format(tick_ms=tick_ms, seconds=seconds, wanted=tick_ms / 1000)
    if not marks:
        return gettext(
            "Nothing new is on the canvas while the loop waits. Each tick must be drawn before "
            "its wait."
        )
    if not shows_head(marks, head):
        return gettext(
            "While the loop waits, the head is on {head}, but the canvas does not show it there. "
            "The picture must show the game as it is after the step."
        ).format(head=head)
    return None


def any_game(rng: Random) -> tuple[int, Presses, list[Cell]]:
    """Return a game in which the player turns down after some ticks, perhaps after a reversal."""
    across = rng.randint(1, 3)
    no_turn: list[Direction] = []
    keys = [no_turn] * (across - 1) + [rng.choice([[DOWN], [LEFT, DOWN], [RIGHT, DOWN]])]
    path = [(x, 0) for x in range(1, across + 1)] + [(across, 1), (across, 2)]
    return rng.choice([50, 400]), keys, path


def tell_game(tick_ms: int, keys: Presses, path: list[Cell]) -> str:
    turns = ", ".join(WORDS[each] for pressed in keys for each in pressed)
    # Translators: game.tick_ms is code, so it stays as it is.
    start = recorded("The snake starts on (0, 0), going right. game.tick_ms is {tick_ms}.")
    goal = recorded("To eat the food on (0, 2) wins this game.")
    if keys:
        # Translators: turns is a list of names in code, such as DOWN, LEFT.
        player = recorded("As it plays, the player asks for {turns}.").format(turns=turns)
    else:
        player = recorded("No key is pressed.")
    return (
        "await game_loop(game, waiting, canvas)\n"
        f"# {start.format(tick_ms=tick_ms)}\n# {goal}\n# {player}"
    )


EXERCISE = Exercise(
    game_loop,
    cases=[
        (200, [], [(1, 0), (2, 0), (3, 0)]),
        (50, [[DOWN, LEFT]], [(1, 0), (1, 1), (0, 1)]),
        (50, [[DOWN, LEFT], [], [DOWN]], [(1, 0), (1, 1), (0, 1)]),
    ],
    generate=any_game,
    hidden=[(1500, [[LEFT], [DOWN, RIGHT]], [(1, 0), (2, 0), (2, 1), (3, 1)])],
    run=play_a_game,
    accept=lambda seen, *case: flaw_in_game(seen, *case) or True,
    describe=tell_game,
    given=["import asyncio", 'next_direction = recall("next_direction")', 'draw = recall("draw")'],
    hints=[
        'It is a `while` with four lines in it. It goes on while `game.status` is "playing".',
        "Set `game.direction` to what `next_direction` returns. Call `game.step()`. Call `draw`. "
        "Then await `asyncio.sleep`, with `game.tick_ms` turned into seconds.",
    ],
    why="Python hears keys only while the loop is at its `await`. The picture is drawn just "
    "before that, so the player always steers by the newest one.",
)
