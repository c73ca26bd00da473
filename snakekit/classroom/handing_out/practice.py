"""Practice on an instructor's own exercises, for a handout."""

from snakekit.checker.observe.chance import seeded_random
from snakekit.classroom.errors import Refused
from snakekit.classroom.handing_out.assignment import Task
from snakekit.classroom.handing_out.own_files import found_among, name_for, own_file, place_of
from snakekit.drills.deriving import drills_of
from snakekit.drills.drill import Drill, NoQuestion
from snakekit.exercises.practising.packing import packed_tasks, tasks_for_a_handout


def practice_for(tasks: list[Task]) -> str:
    """Return what `start_assignment` takes as `tasks`, or "" if no exercise gives a question.

    They hold cases and results, as a handout's key does: no code, and no hidden case.
    """
    made = []
    for task in tasks:
        if not task.file or task.exercise.suite:
            continue
        module = own_file(task.file).modules[name_for(task.file)]
        drills = found_among(vars(module).values(), Drill)
        declared = [drill for drill in drills if drill.exercise is task.exercise]
        try:
            with seeded_random(task.exercise.name):
                made += tasks_for_a_handout(drills_of(task.exercise, declared))
        except Exception as error:
            if declared:  # one who asked for no drill is not stopped because we could derive none
                said = (
                    error if isinstance(error, NoQuestion) else f"{type(error).__name__}: {error}"
                )
                raise Refused(f"{place_of(error, task.file)}: {said}") from error
    return packed_tasks(made) if made else ""
