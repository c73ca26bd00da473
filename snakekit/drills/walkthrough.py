"""The solution's work on one task, step by step, in the task's own pictures.

The solution is traced, and the drill's view is taken after each line. A step is kept when a figure
has changed, or when the solution has moved on to another box. What it is at is read from its
variables: a node, a cell of a grid, or a name that its code uses as an index of a figure.
"""

import ast
import inspect
import textwrap
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial
from random import Random
from types import CodeType, FrameType
from typing import Any, NamedTuple

from snakekit.checker.wording import joined
from snakekit.drills.changes import CHAINS, change_in_words, changed_boxes
from snakekit.drills.drill import RETURNED, Drill, NoQuestion
from snakekit.drills.figures import WALL, Figure, contents_of, figure_of, is_item, is_node, item_of
from snakekit.drills.performing import LIMITS, Example, Figures, file_of
from snakekit.drills.task import Task
from snakekit.language import gettext
from snakekit.runtime.guard import Guard
from snakekit.runtime.ownership import TheirCode

Spot = tuple[str, int]  # a figure's name, and one of its boxes


class Line(NamedTuple):
    code: CodeType
    number: int


class Moment(NamedTuple):
    """How things stand at one step."""

    caption: str
    figures: tuple[Figure, ...]
    marked: frozenset[Spot] = frozenset()  # what has just changed, or is being looked at
    visited: frozenset[Spot] = frozenset()
    line: Line | None = None  # of the exercise's own code, which has just run


class Sighting(NamedTuple):
    """What was seen after one line."""

    figures: Figures
    pointers: dict[str, Spot]  # by the variable's name, in the order that the code has them
    line: Line | None
    caption: str = ""  # if a call of the task has just ended


class CodeFacts(NamedTuple):
    indexed: dict[str, str]  # for a variable that is used as an index: of what
    returned: str  # the first variable in the last `return`


def start_and_end(task: Task) -> list[Moment]:
    """Return the two moments that a task holds itself, for when the solution is not at hand."""
    return [
        Moment(gettext("This is how things start."), task.given),
        Moment(gettext("The result."), task.result),
    ]


def walk_through(drill: Drill, task: Task) -> list[Moment]:
    sightings = Witness(Example(drill, Random(task.seed))).watch_it_all()
    story = Story(start_and_end(task)[0], moving_pointers(sightings))
    for seen in sightings:
        if not has_lost_nodes(seen.figures, task):
            story.add(seen)
    story.end(task)
    return story.moments


class Story:
    """The moments that are worth a step."""

    def __init__(self, first: Moment, followed: set[str]) -> None:
        self.moments = [first]
        self.followed = followed  # the variables that say where the solution is looking
        self.visited: frozenset[Spot] = frozenset()  # in this call of the task
        self.is_only_a_look = False  # the last moment
        self.before_this_call = 1  # moments

    @property
    def figures(self) -> Figures:
        return {figure.name: figure for figure in self.moments[-1].figures}

    def add(self, seen: Sighting) -> None:
        spots = frozenset(spot for name, spot in seen.pointers.items() if name in self.followed)
        caption, marked = changes_between(self.figures, seen.figures)
        if caption:
            if any(is_relinked(self.figures.get(name), new) for name, new in seen.figures.items()):
                self.followed, self.visited = set(), frozenset()  # its boxes have new numbers
            elif self.is_only_a_look and self.moments[-1].marked == marked:
                self.moments.pop()  # the change shows where
            self.keep(caption, marked, seen)
        elif fresh := spots - self.visited:
            self.visited |= fresh
            self.keep(looking_at(fresh, seen.figures), fresh, seen)
            self.is_only_a_look = True
        if seen.caption:
            self.end_a_call(seen.caption)

    def end_a_call(self, caption: str) -> None:
        """Say so in the call's last moment, or in a new one if it has had none."""
        has_had_one = len(self.moments) > self.before_this_call
        last = self.moments.pop() if has_had_one else self.moments[-1]._replace(caption="")
        self.moments.append(last._replace(caption=f"{last.caption} {caption}".strip()))
        self.before_this_call = len(self.moments)
        self.visited, self.is_only_a_look = frozenset(), False

    def keep(self, caption: str, marked: frozenset[Spot], seen: Sighting) -> None:
        figures = tuple(seen.figures.values())
        self.moments.append(Moment(caption, figures, marked, self.visited, seen.line))
        self.is_only_a_look = False

    def end(self, task: Task) -> None:
        # Spare boxes are no part of the structure, which the last step has shown as it is.
        ending = self.figures | {each.name: each for each in task.result if not each.has_spares}
        caption, marked = changes_between(self.figures, ending)
        if task.result[0].name == RETURNED and task.result[0].shape == "value":
            caption, marked = source_of_result(task)
        caption = joined(caption, gettext("That is the end."))
        self.moments.append(Moment(caption, tuple(ending.values()), marked, self.visited))


def is_relinked(old: Figure | None, new: Figure) -> bool:
    return new.shape in ("tree", *CHAINS) and old != new


def end_of_a_call(code: str, result: object) -> str:
    if is_item(result):
        # Translators: {call} is code, such as stack.pop().
        return gettext("{call} returns {value}.").format(call=code, value=item_of(result))
    # Translators: {call} is code, such as stack.push(3).
    return gettext("{call} is done.").format(call=code)


def source_of_result(task: Task) -> tuple[str, frozenset[Spot]]:
    """Point at the item that is returned, if nothing else is asked and it is in just one box."""
    [held] = task.result[0].boxes
    spots = [
        (figure.name, index)
        for figure in task.given
        for index, box in enumerate(figure.boxes)
        if box == held and "".join(held).isalpha()  # a number may be there by chance
    ]
    is_clear = len(spots) == len(task.result) == 1
    marked = frozenset([(RETURNED, 0), *(spots if is_clear else [])])
    return gettext("It returns {value}.").format(value=" ".join(held) or "None"), marked


class Witness:
    """Watches the solution work one example."""

    def __init__(self, example: Example) -> None:
        self.example = example
        self.solution = solution = example.exercise.solution
        self.things, self.steps = example.start(solution)
        members = vars(solution).values() if isinstance(solution, type) else [solution]
        self.own_code = {each.__code__ for each in members if inspect.isfunction(each)}
        self.file = file_of(solution)
        self.guard = Guard(TheirCode(solution), LIMITS, watch=self.watch)
        self.sightings: list[Sighting] = []
        self.last_lines: dict[FrameType, int] = {}
        self.outermost: FrameType | None = None

    def watch_it_all(self) -> list[Sighting]:
        calls = self.example.calls()[-len(self.steps) :]
        for code, steps in zip(calls, [[step] for step in self.steps] or [[]], strict=True):
            self.outermost = None
            result = self.guard.call(self.example.operate, self.solution, self.things, steps).value
            if len(calls) > 1:
                self.note(None, lambda _: {}, None, caption=end_of_a_call(code, result))
        return self.sightings

    def watch(self, frame: FrameType, event: str, _: object) -> None:
        if frame.f_code.co_filename != self.file or frame.f_code.co_name.startswith("<"):
            return
        self.outermost = self.outermost or frame
        just_run = self.last_lines.get(frame, frame.f_code.co_firstlineno)
        self.last_lines[frame] = frame.f_lineno
        line = Line(frame.f_code, just_run) if frame.f_code in self.own_code else None
        growing = self.outermost.f_locals.get(facts_of(self.outermost.f_code).returned)
        result = growing if isinstance(growing, list | dict | set) else None
        with self.guard.budget.paused():
            self.note(result, partial(pointers_of, frame), line)

    def note(
        self,
        result: object,
        pointers: Callable[[Figures], dict[str, Spot]],
        line: Line | None,
        caption: str = "",
    ) -> None:
        """`result` is as much of it as there is so far."""
        given, asks = self.example.given, self.example.drill.asks
        with suppress(Exception):  # half way through a change, a structure may not be drawable
            values = dict(self.example.shown(result, self.things))
            values.setdefault(RETURNED, result)  # last, so that the others do not move for it
            if not result or (asks and RETURNED not in asks):
                del values[RETURNED]
            figures = {name: figure_of(name, values[name], name not in given) for name in values}
            self.sightings.append(Sighting(figures, pointers(figures), line, caption))


@lru_cache(maxsize=64)
def facts_of(code: CodeType) -> CodeFacts:
    try:
        tree = ast.parse(textwrap.dedent(inspect.getsource(code)))
    except (OSError, SyntaxError):
        return CodeFacts({}, "")
    indexed = {
        node.slice.id: ast.unparse(node.value).removeprefix("self.")
        for node in ast.walk(tree)
        if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Name)
    }
    returned = [
        node
        for statement in ast.walk(tree)
        if isinstance(statement, ast.Return)
        for node in ast.walk(statement)
        if isinstance(node, ast.Name) and node.id in code.co_varnames[code.co_argcount :]
    ]
    last = max(returned, key=lambda node: (node.lineno, -node.col_offset), default=None)
    return CodeFacts(indexed, last.id if last else "")


def pointers_of(frame: FrameType, figures: Figures) -> dict[str, Spot]:
    code, variables = frame.f_code, frame.f_locals
    found = {}
    for name in code.co_varnames:
        for figure in figures.values():
            is_index = facts_of(code).indexed.get(name) == figure.name
            box = box_meant_by(variables.get(name), figure, is_index)
            if box is not None:
                found[f"{code.co_name} {name} {figure.name}"] = (figure.name, box)
                break
    return found


def box_meant_by(value: Any, figure: Figure, is_index: bool) -> int | None:
    if figure.shape == "grid":
        return box_of_a_cell(value, figure)
    if is_index and is_item(value):
        return figure.labels.index(item_of(value)) if item_of(value) in figure.labels else None
    with suppress(NoQuestion):
        if is_node(value):
            held, _ = contents_of(value)
            if figure.shape in ("tree", *CHAINS) and figure.boxes.count(held) == 1:
                return figure.boxes.index(held)
            if figure.shape == "table" and held and held[0] in figure.labels:
                return figure.labels.index(held[0])
    return None


def box_of_a_cell(cell: Any, grid: Figure) -> int | None:
    if type(cell) is not tuple or [type(part) for part in cell] != [int, int]:
        return None
    x, y = cell
    box: int = y * grid.columns + x
    is_on_it = 0 <= x < grid.columns and 0 <= box < len(grid.boxes)
    return box if is_on_it and grid.boxes[box] != (WALL,) else None


def moving_pointers(sightings: list[Sighting]) -> set[str]:
    """Choose one variable to follow for each figure, of those that point at several boxes.

    That is the index that goes furthest; or the first cell or node, as the rest are its neighbours.
    """
    spots: dict[str, set[Spot]] = {}
    has_indices = set()
    for seen in sightings:
        has_indices |= {name for name, each in seen.figures.items() if each.shape == "row"}
        for name, spot in seen.pointers.items():
            spots.setdefault(name, set()).add(spot)
    chosen: dict[str, str] = {}
    for name, visited in spots.items():
        figure, _ = min(visited)
        to_beat = len(spots[chosen[figure]]) if figure in chosen else 1
        if len(visited) > to_beat and (figure not in chosen or figure in has_indices):
            chosen[figure] = name
    return set(chosen.values())


def has_lost_nodes(figures: Figures, task: Task) -> bool:
    """In the middle of a rotation, the old root leads to only a part of the tree."""
    sizes = [len(each.boxes) for each in (*task.given, *task.result) if each.shape == "tree"]
    return any(each.shape == "tree" and len(each.boxes) < min(sizes) for each in figures.values())


def looking_at(spots: frozenset[Spot], figures: Figures) -> str:
    places = []
    for name, index in sorted(spots):
        figure = figures[name]
        held = " ".join(figure.boxes[index])
        if figure.shape == "grid":
            y, x = divmod(index, figure.columns)
            places.append(held if held[:1].isalpha() else f"({x}, {y})")
        elif figure.shape in ("tree", *CHAINS):
            places.append(held)
        else:
            places.append(f"{figure.shown_name}[{figure.labels[index]}]")
    *others, last = places
    if others:
        return gettext("Look at {one} and {other}.").format(one=", ".join(others), other=last)
    # Translators: {place} is a node's value, a cell or a box, such as 20, (1, 2) or slots[3].
    return gettext("Look at {place}.").format(place=last)


def changes_between(before: Figures, after: Figures) -> tuple[str, frozenset[Spot]]:
    sentences = []
    marked: set[Spot] = set()
    for name, new in after.items():
        old = before.get(name, new._replace(boxes=((),) * len(new.boxes)))
        if words := change_in_words(old, new):
            sentences.append(words)
            marked.update((name, index) for index in changed_boxes(old, new))
    return joined(*sentences), frozenset(marked)
