"""Giving an answer that makes coordinates of its own a case with that same class.

The learner's `__eq__` rightly knows only their class, so one of theirs never equals one of ours.
An answer that makes none gets ours, and so does not suffer from a slip in their `Coordinate`.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from types import CodeType, FunctionType
from typing import Any

from snakekit.exercises.course.objects import Coordinate, Snake


def coordinate_class_for(answer: type) -> Any:
    methods = [each for each in vars(answer).values() if isinstance(each, FunctionType)]
    for method in methods:
        for name in names_in(method.__code__):
            for base in getattr(method.__globals__.get(name), "__mro__", ()):
                if base.__name__ == Coordinate.__name__:
                    return base
    return Coordinate


def names_in(code: CodeType) -> Iterator[str]:
    """A comprehension has code of its own."""
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from names_in(constant)


def as_theirs(places: Iterable[Coordinate], answer: type) -> list[Any]:
    kind = coordinate_class_for(answer)
    return [kind(place.x, place.y) for place in places]


def make_theirs(snakes: Iterable[Snake], answer: type) -> None:
    for snake in snakes:
        snake.body = deque(as_theirs(snake.body, answer))
