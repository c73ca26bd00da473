"""A learner's saved work: seeing how far it has come, and using it again."""

import sys
from base64 import b64encode
from typing import Any, NamedTuple

from snakekit.exercises.cards import Shown
from snakekit.exercises.catalog import LESSONS, course_exercise
from snakekit.exercises.registry import exercise_named, folder_for, settings
from snakekit.learner import store
from snakekit.visuals.pages import render

being_recalled: set[str] = set()  # two saved answers may each recall the other


class Row(NamedTuple):
    title: str
    notebook: str
    exercises: dict[str, bool]  # whether each has passed

    def __str__(self) -> str:
        ticks = (f"{'✓' if done else '○'} {name}" for name, done in self.exercises.items())
        return f"{self.title}: {'  '.join(ticks)}"


def recall(name: str) -> Any:
    """Return your saved answer, or ours if you have none, as in `move = recall("move")`."""
    exercise = course_exercise(name) or exercise_named(name)
    folder = store.FOLDER if course_exercise(name) else folder_for(name)
    if name not in being_recalled and store.path_of(name, folder).is_file():
        being_recalled.add(name)
        try:
            return store.load(name, folder)
        except store.LoadError as error:
            print(f"{error}\nOur {name} stands in for it.", file=sys.stderr)
        finally:
            being_recalled.remove(name)
    return exercise.solution


def progress() -> Shown:
    """Show which exercises you have passed, and a button to download your work."""
    rows = [
        Row(
            f"{lesson.number} {lesson.title}",
            lesson.notebook,
            {each.name: store.is_saved(each.name) for each in lesson.exercises},
        )
        for lesson in LESSONS
    ]
    counted = rows
    if settings.names:  # in an instructor's notebook, its own exercises come first
        passed = {name: store.is_saved(name, folder_for(name)) for name in settings.names}
        counted = [Row(settings.title, "", passed)]
        rows = counted + rows
    done = [is_done for row in counted for is_done in row.exercises.values()]
    heading = f"You have passed {sum(done)} of {len(done)} exercises"
    address = f"data:application/zip;base64,{b64encode(store.zipped_work()).decode()}"
    html = render("cards/progress.html", heading=heading, rows=rows, address=address)
    return Shown("\n".join([heading, *map(str, rows)]), html)
