"""Find the drills of an exercise, ours or an instructor's, and ask one for a paper."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from snakekit.checker.exercise import Exercise
from snakekit.classroom.errors import Refused
from snakekit.classroom.exam.folder import Asked, Slot
from snakekit.classroom.handing_out.assignment import built_in, named
from snakekit.classroom.handing_out.own_files import found_among, name_for, own_file, place_of
from snakekit.drills.asking import ask, with_translated_rule
from snakekit.drills.deriving import drills_of
from snakekit.drills.drill import Drill, NoQuestion
from snakekit.drills.pictures import task_html
from snakekit.exercises.catalog import course_drills
from snakekit.language.choice import speaking


def declared_drills(exercise: Exercise, file: Path | None) -> list[Drill]:
    if file is None:
        return course_drills(exercise.name)
    module = own_file(file).modules.get(name_for(file))
    drills = found_among(vars(module).values(), Drill) if module else []
    return [drill for drill in drills if drill.exercise is exercise]


def drills_for(exercise: Exercise, file: Path | None) -> list[Drill]:
    """Raise NoQuestion, with the reason, if there is none."""
    with blaming(file):
        return drills_of(exercise, declared_drills(exercise, file))


@contextmanager
def blaming(file: Path | None) -> Iterator[None]:
    """An error in an instructor's generator or view is told by its line."""
    try:
        yield
    except Exception as error:
        if file is None or isinstance(error, NoQuestion | Refused):
            raise
        raise Refused(f"{place_of(error, file)}: {type(error).__name__}: {error}") from error


class Asker:
    """The drill for one slot, found again from what the exam's folder says of it."""

    def __init__(self, slot: Slot, folder: Path, language: str) -> None:
        self.language = language
        self.file = file = (folder / slot.file).resolve() if slot.file else None
        self.own = own_file(file) if file else None
        exercise = named(slot.topic, self.own.exercises) if self.own else built_in(slot.topic)
        try:
            drills = {drill.name: drill for drill in drills_for(exercise, file)}
        except NoQuestion as reason:
            raise Refused(f"No paper can be added. {reason}") from reason
        if slot.kind not in drills:
            raise Refused(f"No paper can be added, as there is no longer a drill {slot.kind}.")
        self.drill = drills[slot.kind]

    def ask(self, seed: str) -> Asked:
        if self.own:
            self.own.activate()
        with blaming(self.file):
            task = ask(self.drill, seed, even=True)
            with speaking(self.language):
                return Asked(str(task_html(with_translated_rule(self.drill, task))), task)
