"""Tasks for a handout. They are made beforehand, because a handout never holds the solution.

Packed format 1 is compressed JSON: the format, and a list of `Task`s.
"""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable
from typing import Any

from snakekit.drills.asking import ask
from snakekit.drills.drill import Drill
from snakekit.drills.figures import Figure
from snakekit.drills.task import Slip, Task

FORMAT = 1
TASKS_OF_A_DRILL = 20


def packed_tasks(drills: Iterable[Drill]) -> str:
    tasks = [
        ask(each, f"handout {number}") for each in drills for number in range(TASKS_OF_A_DRILL)
    ]
    stored = json.dumps({"format": FORMAT, "tasks": tasks})
    return b64encode(zlib.compress(stored.encode(), 9)).decode()


def unpacked_tasks(packed: str) -> list[Task]:
    stored = json.loads(zlib.decompress(b64decode(packed)))
    if stored["format"] > FORMAT:
        raise ValueError("This notebook is from a newer snakekit. Update yours, and run it again.")
    return [task_from(as_tuples(each)) for each in stored["tasks"]]


def as_tuples(value: Any) -> Any:
    return tuple(map(as_tuples, value)) if isinstance(value, list) else value


def task_from(fields: tuple[Any, ...]) -> Task:
    task = Task._make(fields)
    return task._replace(
        given=tuple(map(Figure._make, task.given)),
        result=tuple(map(Figure._make, task.result)),
        choices=tuple(tuple(map(Figure._make, choice)) for choice in task.choices),
        slips=tuple(map(Slip._make, task.slips)),
    )
