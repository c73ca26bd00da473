"""`direction_for`, from a key's name to a direction."""

import string

from snakekit import Exercise, Mistakes
from snakekit.engine.directions import Direction, direction_for
from snakekit.exercises.course.game.cases import ARROWS, KEYS

MISTAKES = Mistakes()


@MISTAKES.add
def no_letters(key: str) -> Direction | None:
    """Yours gives None for this letter. W, A, S and D should steer, as the arrows do."""
    return direction_for(key) if key in ARROWS else None


@MISTAKES.add
def no_capitals(key: str) -> Direction | None:
    """Yours gives None for this capital letter. With Caps Lock on, a key's name is a capital, and
    it should still steer."""
    return None if key.isupper() else direction_for(key)


@MISTAKES.add
def no_arrows(key: str) -> Direction | None:
    """Yours gives None for this arrow key. Its name has both capital and small letters, and two
    strings are equal only if those match too."""
    return None if key in ARROWS else direction_for(key)


@MISTAKES.add
def y_goes_up(key: str) -> Direction | None:
    """Up and down are the wrong way round. On the board, y grows downward."""
    direction = direction_for(key)
    return direction and (direction[0], -direction[1])


@MISTAKES.add
def fails_on_other_keys(key: str) -> Direction | None:
    """This key does not steer, so the answer is None. A dict's `get` gives None for a key that the
    dict does not have."""
    if direction_for(key) is None:
        raise KeyError(key)
    return direction_for(key)


@MISTAKES.add
def a_and_d_swapped(key: str) -> Direction | None:
    """A and D are the wrong way round. A is on the left of the keyboard, and steers LEFT."""
    return direction_for({"a": "d", "d": "a"}.get(key.lower(), key))


@MISTAKES.add
def never_steers(key: str) -> Direction | None:
    """Yours gives None for the arrows and for the letters. A key's name is a string, such as
    "ArrowUp" or "w", and each of the eight that steer must give its direction."""
    return direction_for(f"<{key}>")


EXERCISE = Exercise(
    direction_for,
    cases=[*KEYS, "Escape", "Space", "AltGraph", "Dead", "F1", "Tab"],
    generate=lambda rng: rng.choice(string.ascii_letters),
    hidden=[*string.ascii_letters[::3], "Backspace", "Home"],
    mistakes=MISTAKES,
    hints=[
        "A dict can pair each key's name with its direction. Its `get` gives None for any other.",
        "Make a dict from the eight names, in lower case, to UP, DOWN, LEFT and RIGHT. Look up "
        "`key.lower()` in it with `get`, and return that.",
    ],
    why="The dict is the whole rule, written as data. `lower` makes Caps Lock harmless.",
)
