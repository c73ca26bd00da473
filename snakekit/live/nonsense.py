"""What the game says when a part or a mode gives it something that it cannot play with."""

import reprlib

from snakekit.language import recorded
from snakekit.runtime.problem import Stop

# Translators: {name} is the name of a function. "This" is for one that came with a lesson.
YOUR_CELL = recorded(
    "Your {name} returned {value}, but the game needs a cell: "
    "a tuple of two whole numbers, like (3, 4)."
)
THIS_CELL = recorded(
    "This {name} returned {value}, but the game needs a cell: "
    "a tuple of two whole numbers, like (3, 4)."
)
YOUR_DIRECTION = recorded(
    "Your {name} returned {value}, but the game needs a direction: UP, DOWN, LEFT or RIGHT."
)
THIS_DIRECTION = recorded(
    "This {name} returned {value}, but the game needs a direction: UP, DOWN, LEFT or RIGHT."
)
YOUR_LEVEL = recorded(
    "Your {name} returned {value}, but the game needs a level: a whole number, 1 or more."
)
THIS_LEVEL = recorded(
    "This {name} returned {value}, but the game needs a level: a whole number, 1 or more."
)
YOUR_STATUS = recorded(
    'Your {name} returned {value}, but the game needs "playing", "dead" or "won".'
)
THIS_STATUS = recorded(
    'This {name} returned {value}, but the game needs "playing", "dead" or "won".'
)
NO_RETURN = recorded("Does every path through it end in a return?")
IN_QUOTES = recorded("With quotes, that is a piece of text. Write {name} with no quotes.")

EMPTY_BODY = recorded("The body has no cells left.")
IN_THE_BODY = recorded(
    "The body holds {value}, but the game needs a cell: a tuple of two whole numbers, like (3, 4)."
)
HEAD = recorded(
    "Your body[0] is {value}, but the game needs a cell: a tuple of two whole numbers, like (3, 4)."
)
FOOD = recorded(
    "game.food is {value}, but the game needs a cell: a tuple of two whole numbers, like (3, 4)."
)
DIRECTION = recorded(
    "game.direction is {value}, but the game needs a direction: UP, DOWN, LEFT or RIGHT."
)
NUMBER = recorded("game.{name} is {value}, but the game needs a whole number.")
STATUS = recorded('game.status is {value}, but the game needs "playing", "dead" or "won".')

# Translators: "status" is the name of a method, and stays as it is.
MODE_STATUS = recorded("The mode's status returned {value}, but the game needs a string.")
# Translators: "labels" is the name of a method, and stays as it is.
MODE_LABELS = recorded(
    "The mode's labels returned {value}, but the game needs "
    "a dict from cells to one or two characters, like {example}."
)
MODE_COLOURS = recorded(
    "The mode's {name} returned {value}, but the game needs "
    "a dict from cells to colours, like {example}."
)
MODE_COLOUR = recorded(
    'The mode\'s {name} has {value}, but the game needs a colour, like "gold" or "#ffd700".'
)


def stop(message: str, value: object, advice: str = "", **details: str) -> Stop:
    """Return what ends the game, with one of these messages about `value`."""
    reason = message.format(value=reprlib.repr(value), **details)
    return Stop("nonsense", f"{reason} {advice}" if advice else reason)
