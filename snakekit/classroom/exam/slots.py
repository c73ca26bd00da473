"""From the items on the command line to the questions that every paper has."""

from collections.abc import Iterable
from itertools import cycle, islice, zip_longest
from pathlib import Path

from msgspec.structs import replace

from snakekit.classroom.errors import Refused
from snakekit.classroom.exam.asking import declared_drills, drills_for
from snakekit.classroom.exam.folder import Slot
from snakekit.classroom.handing_out.assignment import Task, path_from
from snakekit.classroom.handing_out.choosing import (
    Item,
    is_own_lesson,
    item_from,
    own_files_among,
    own_lesson_among,
    tasks_for,
)
from snakekit.classroom.handing_out.pictures import data_url
from snakekit.classroom.handing_out.written import question_in
from snakekit.drills.drill import NoQuestion

MAX_QUESTIONS = 50
NO_DRILL = "{} has nothing to work out on paper. Leave it out."


def slots_for(
    words: Iterable[str], count: int | None, folder: Path
) -> tuple[list[Slot], list[str]]:
    """Return the drills in the order of the items, then the written questions; and any notes."""
    items = list(map(item_from, words))
    written = list({item.name: written_slot(item) for item in items if item.is_question}.values())
    groups, notes = drills_by_item([item for item in items if not item.is_question], folder)
    offered = sum(map(len, groups)) + len(written)
    count = count or offered
    if count > MAX_QUESTIONS:
        raise Refused(f"--questions can be {MAX_QUESTIONS} at most, but this would be {count}.")
    if count < len(groups) + len(written):
        least = len(groups) + len(written)
        raise Refused(f"Each item needs a question, so --questions must be {least} or more.")
    if count > offered and not groups:
        raise Refused(f"There are only {offered} written questions, and no other item.")
    slots = [*shared_out(groups, count - len(written)), *written]
    return [replace(slot, number=number) for number, slot in enumerate(slots, start=1)], notes


def written_slot(item: Item) -> Slot:
    question, files = question_in(Path(item.name), item.points or 1.0)
    pictures = {path: data_url(file) for path, file in files.items()}
    return Slot(0, question.name, question.points, text=question.text, pictures=pictures)


def drills_by_item(items: list[Item], folder: Path) -> tuple[list[list[Slot]], list[str]]:
    """Return the kinds of question from each item, and why any exercise gave none.

    As in `assign`, an exercise that two items name stays with the first, at the later one's points.
    """
    lesson = own_lesson_among(items)
    files = own_files_among(items, lesson)
    tasks = {task.exercise.name: task for task in tasks_for(items, lesson, files, folder)}
    groups, left_out, seen = [], [], set[str]()
    for count, item in enumerate(items, start=1):
        so_far = [task.exercise.name for task in tasks_for(items[:count], lesson, files, folder)]
        new = [tasks[name] for name in so_far if name not in seen]
        seen.update(so_far)
        kinds, reasons = [], []
        for task in new:
            try:
                kinds.append(slots_of(task, items, folder))
            except NoQuestion as reason:
                reasons.append(str(reason))
        if any(kinds):
            groups.append(in_turn(kinds))
            left_out += [f"Left out: {line}" for each in reasons for line in each.splitlines()]
        elif new or item.name.endswith(".py") or is_own_lesson(item.name):
            raise Refused("\n".join([NO_DRILL.format(item.name), *reasons]))
    return groups, left_out


def slots_of(task: Task, items: list[Item], folder: Path) -> list[Slot]:
    """A lesson gives only the drills that were written for it. Naming an exercise asks for more."""
    exercise, file = task.exercise, task.file
    declared = declared_drills(exercise, file)
    if not (declared or file or any(item.name == exercise.name for item in items)):
        return []
    try:
        drills = drills_for(exercise, file)
    except NoQuestion as reason:
        if declared:  # its author meant it to be asked
            raise Refused(str(reason)) from reason
        raise
    path = path_from(folder, file) if file else ""
    return [Slot(0, exercise.name, task.points, drill.name, path) for drill in drills]


def in_turn(groups: list[list[Slot]]) -> list[Slot]:
    """Return the first of each group, then the second of each, and so on."""
    return [slot for row in zip_longest(*groups) for slot in row if slot]


def shared_out(groups: list[list[Slot]], count: int) -> list[Slot]:
    """The items take turns, and no kind comes twice until each has come once."""
    chosen = list(islice(cycle(in_turn(groups)), count))
    return [slot for group in groups for kind in group for slot in chosen if slot is kind]
