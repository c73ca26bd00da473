"""What a picture is asked to draw."""

from typing import NamedTuple

from snakekit.runtime.snapshot import Value
from snakekit.visuals.diagrams import kit
from snakekit.visuals.diagrams.view import View


class Variable(NamedTuple):
    """A value of a snapshot under its name. One with no name has ""."""

    name: str
    value: Value


def body_of_game(view: View, variable: Variable) -> Variable:
    """Return a game's body in place of the game, and any other variable as it is."""
    entry = view.entry(variable.value)
    if kit.is_game(entry):
        name = f"{variable.name}.body" if variable.name else ""
        return Variable(name, entry.fields["body"])
    return variable
