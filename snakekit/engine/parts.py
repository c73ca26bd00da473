"""The parts of the game that a learner can replace with their own."""

from collections.abc import Callable
from typing import Any

from snakekit.bodies import CountedDeque
from snakekit.engine import rules
from snakekit.engine.directions import direction_for
from snakekit.engine.errors import BadOption
from snakekit.engine.tick import tick
from snakekit.language import recorded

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

NO_SUCH_PART = recorded("The game has no part or option called {name!r}. Its parts are: {parts}.")
NO_SUCH_RULE = recorded("There is no rules.{name}. The rules are: {rules}.")
NOT_CALLABLE = recorded(
    "{name}= needs a function or a class, but it got {value!r}. "
    "Give its name with no brackets after it."
)


class Rules:
    """Every part by name, as in `rules.move`: the ones given, and ours for the rest."""

    def __init__(self, **parts: Part) -> None:
        for name, part in parts.items():
            if name not in OUR_PARTS:
                raise BadOption(NO_SUCH_PART.format(name=name, parts=", ".join(OUR_PARTS)))
            if not callable(part):
                raise BadOption(NOT_CALLABLE.format(name=name, value=part))
        vars(self).update(OUR_PARTS | parts)

    def __getattr__(self, name: str) -> Part:
        raise AttributeError(NO_SUCH_RULE.format(name=name, rules=", ".join(OUR_PARTS)))
