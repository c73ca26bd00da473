"""The parts of the game that a learner can replace with their own."""

from collections.abc import Callable
from typing import Any

from snakekit.bodies import CountedDeque
from snakekit.engine import rules
from snakekit.engine.directions import direction_for
from snakekit.engine.errors import BadOption
from snakekit.engine.tick import tick

Part = Callable[..., Any]

OUR_PARTS: dict[str, Part] = {
    "body": CountedDeque,
    "next_head": rules.next_head,
    "turn": rules.turn,
    "move": rules.move,
    "hits_wall": rules.hits_wall,
    "hits_self": rules.hits_self,
    "wrap": rules.wrap,
    "eats": rules.eats,
    "place_food": rules.place_food,
    "direction_for": direction_for,
    "tick": tick,
    "level_for": rules.level_for,
}


class Rules:
    """Every part by name, as in `rules.move`: the ones given, and ours for the rest."""

    def __init__(self, **parts: Part) -> None:
        for name, part in parts.items():
            if name not in OUR_PARTS:
                raise BadOption(
                    f"The game has no part or option called {name!r}. "
                    f"Its parts are: {', '.join(OUR_PARTS)}."
                )
            if not callable(part):
                raise BadOption(
                    f"{name}= needs a function or a class, but it got {part!r}. "
                    "Give its name with no brackets after it."
                )
        vars(self).update(OUR_PARTS | parts)

    def __getattr__(self, name: str) -> Part:
        raise AttributeError(f"There is no rules.{name}. The rules are: {', '.join(OUR_PARTS)}.")
