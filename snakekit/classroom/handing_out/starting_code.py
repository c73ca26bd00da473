"""The code that a handout has before its stubs: its imports, and what each exercise is given."""

import snakekit
from snakekit.classroom.handing_out.assignment import Assignment, Task
from snakekit.classroom.handing_out.given import names_bound, names_read

DIRECTIONS = ["DOWN", "LEFT", "RIGHT", "UP"]
TOOLS = ["check", "hint", "progress", "show", "step_through"]
PUBLIC = {*dir(snakekit), "bodies"}
FROM_THE_KIT = "from snakekit import "


def given_for(assignment: Assignment) -> dict[str, list[str]]:
    """Return each exercise's code. None comes twice, or replaces an earlier answer."""
    given: dict[str, list[str]] = {}
    for task in assignment.tasks:
        earlier = {piece for pieces in given.values() for piece in pieces}
        pieces = [piece for piece in assignment.packed(task).given if piece not in earlier]
        given[task.exercise.name] = [
            piece
            for piece in pieces
            if not piece.startswith(FROM_THE_KIT) and not names_bound(piece) & given.keys()
        ]
    return given


def imports(assignment: Assignment, *more: str) -> str:
    """The answer to a test file is a whole module, so it has only what it imports itself."""
    used = {name for task in assignment.tasks for name in names_used(assignment, task)}
    has_cases = any(not task.exercise.suite for task in assignment.tasks)
    wanted = {*TOOLS, *(DIRECTIONS if has_cases else []), *more, *used & PUBLIC}
    from_the_kit = FROM_THE_KIT + ", ".join(sorted(wanted - assignment.points.keys()))
    return f"from collections import deque\n\n{from_the_kit}" if has_cases else from_the_kit


def names_used(assignment: Assignment, task: Task) -> set[str]:
    pieces = assignment.packed(task).given
    imported = (names_bound(piece) for piece in pieces if piece.startswith(FROM_THE_KIT))
    in_solution = set() if task.exercise.suite else names_read(task.exercise.source)
    return in_solution.union(*map(names_read, pieces), *imported)


def starting_cells(assignment: Assignment) -> list[str]:
    """Return all of that code, for the grader to put first in case a student deleted some."""
    pieces = (piece for pieces in given_for(assignment).values() for piece in pieces)
    return [
        imports(assignment),
        *(p for p in pieces if not names_bound(p) & assignment.points.keys()),
    ]
