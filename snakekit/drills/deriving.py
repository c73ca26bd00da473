"""The drills of an exercise: those that its author declared, or else those that follow from it."""

import inspect
from collections.abc import Iterable
from functools import lru_cache

from snakekit.checker.calls import MAKE
from snakekit.checker.exercise import Exercise
from snakekit.drills.asking import standard_of
from snakekit.drills.drill import Drill, NoQuestion


def drills_of(exercise: Exercise, among: Iterable[object] = ()) -> list[Drill]:
    """Return at least one drill that can be asked, or raise NoQuestion with the reason.

    `among` may hold declared drills, as the values of an author's file do. A fault in one of those
    is raised, even if others are sound.
    """
    declared = [each for each in among if isinstance(each, Drill) and each.exercise is exercise]
    for drill in declared:
        standard_of(drill)
    return list(dict.fromkeys(declared)) or list(derived(exercise))


@lru_cache(maxsize=256)
def derived(exercise: Exercise) -> tuple[Drill, ...]:
    """Return a drill for a function, or for each method of a class that returns something."""
    drills, reasons = [], []
    for method in methods_of(exercise) or [""]:
        drill = Drill(exercise, method)
        try:
            standard_of(drill)
            drills.append(drill)
        except NoQuestion as reason:
            reasons.append(str(reason))
    if not drills:
        raise NoQuestion("\n".join(reasons))
    return tuple(drills)


def methods_of(exercise: Exercise) -> list[str]:
    members = vars(exercise.solution) if exercise.is_class else {}
    return [
        name
        for name, member in members.items()
        if name != MAKE and (inspect.isfunction(member) or isinstance(member, property))
    ]
