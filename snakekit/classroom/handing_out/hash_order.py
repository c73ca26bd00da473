"""See that an instructor's solution passes its own handout in another Python than this one.

Each Python process puts a set of strings in an order of its own. A result that depends on that
order is right on one student's computer, and wrong on the next.

Run as a program, this reads `[file, name, sealed]` lists, and prints each that fails.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

from snakekit.checker.sealing import unseal
from snakekit.checker.validation import FaultyExercise, result_of
from snakekit.classroom.errors import Refused
from snakekit.classroom.handing_out.assignment import Task
from snakekit.classroom.handing_out.own_files import own_file

HASH_SEEDS = ("1", "2", "3")
UNSTEADY = (
    "The solution of {name} gives other results each time that Python starts, so right answers "
    "would fail.\n{message}\nIf it takes its order from a set, sort the result or return the set; "
    "or say with accept= which results are right."
)


def require_steady(sealed: dict[Task, str]) -> None:
    own = {task.exercise.name: task for task in sealed if task.file}
    if not own:
        return
    request = json.dumps([(str(task.file), name, sealed[task]) for name, task in own.items()])
    for seed in HASH_SEEDS:
        command, variables = [sys.executable, "-P", "-m", __name__], {"PYTHONHASHSEED": seed}
        ended = subprocess.run(
            command, input=request.encode(), capture_output=True, env=os.environ | variables
        )
        if ended.returncode:
            raise Refused(f"A second Python could not try your exercises.\n{ended.stderr.decode()}")
        for name, message in json.loads(ended.stdout.splitlines()[-1]).items():
            fault = UNSTEADY.format(name=name, message=message)
            raise Refused(str(FaultyExercise(own[name].exercise.written_at, fault)))


def main() -> None:
    failures = {}
    for file, name, sealed in json.load(sys.stdin):
        exercise = own_file(Path(file)).exercises[name]
        result = result_of(unseal(sealed), exercise.solution, exercise)
        if not result.passed:
            failures[name] = result.message
    print(f"\n{json.dumps(failures)}")  # an author's file may print too


if __name__ == "__main__":
    main()
