"""Pictures of any structure, drawn from a snapshot of the real objects, even broken ones."""

from collections import deque
from dataclasses import dataclass
from typing import Self

from snakekit.runtime.snapshot import Ref, Snapshot, Value, snapshot
from snakekit.visuals.diagrams.changes import TreeChanges
from snakekit.visuals.diagrams.faults import faults_of
from snakekit.visuals.diagrams.nodes import NodeView
from snakekit.visuals.diagrams.scene import Scene, Variable, body_of_game
from snakekit.visuals.diagrams.sketch import Sketch
from snakekit.visuals.diagrams.view import OBJECTS, View
from snakekit.visuals.pages import render

MAX_LIVE_ENTRIES = 1000  # a game draws its structure on each tick, however big it is


@dataclass(frozen=True, repr=False)
class Picture:
    """A still image and the same in words. It shows itself as the last line of a code cell."""

    svg: str
    description: str
    width: int = 0  # in pixels, if it is known

    @classmethod
    def of(cls, sketch: Sketch) -> Self:
        description = sketch.description()
        return cls(sketch.svg(description), description, sketch.width)

    def __repr__(self) -> str:
        return self.description

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return {
            "text/html": str(render("visuals/picture.html", picture=self)),
            "image/svg+xml": self.svg,
            "text/plain": self.description,
        }


def show(*things: object, **named: object) -> Picture:
    """Draw lists, dicts, sets, nodes, trees or your own objects. For a game, draw its body.

    Give names, as in `show(a=a, b=b)`, to see what each name refers to.
    """
    if not things and not named:
        raise TypeError("show needs something to draw, as in show(body) or show(a=a, b=b)")
    taken = snapshot(*things, *named.values())
    names = [""] * len(things) + list(named)
    variables = [Variable(name, root) for name, root in zip(names, taken.roots, strict=True)]
    return Picture.of(sketch_of(taken, variables))


def structure_svg(thing: object, changes: TreeChanges | None = None) -> str:
    """Return a picture of how `thing` is stored, as an <svg> element that is small to send.

    Give the same `changes` for each picture of a game, to keep what changes out of the folds.
    """
    taken = snapshot(thing, max_entries=MAX_LIVE_ENTRIES)
    sketch = sketch_of(taken, [Variable("", taken.roots[0])], changes)
    return sketch.svg(sketch.sentences[0])


def draw(taken: Snapshot, names: dict[str, Value]) -> Picture:
    """Draw some values of a snapshot, each under its name. The name "" is not written."""
    variables = [Variable(name, value) for name, value in names.items()]
    return Picture.of(sketch_of(taken, variables))


def sketch_of(
    taken: Snapshot, variables: list[Variable], changes: TreeChanges | None = None
) -> Sketch:
    """Draw some values of a snapshot, with their faults under them."""
    scene = Scene(NodeView(taken), variables, changes=changes)
    scene.say_faults()
    return scene.sketch


def faults(thing: object) -> list[str]:
    """Return the sentences that `show(thing)` writes in red."""
    taken = snapshot(thing)
    view = View(taken)
    body = body_of_game(view, Variable("", taken.roots[0]))
    return faults_of(view, body.value)


def is_structure(taken: Snapshot, value: Value) -> bool:
    """Return whether a value is or holds nodes, or an object with a container in it."""
    if type(value) is not Ref:
        return False
    view = NodeView(taken)
    waiting, seen = deque([value]), {value}
    while waiting:
        current = waiting.popleft()
        entry = view.entry(current)
        inside = [part for part in (*entry.items, *entry.fields.values()) if type(part) is Ref]
        if view.is_node(current) or "BodyBase" in entry.kinds:
            return True
        if entry.shape in OBJECTS and any(_is_collection(view, part) for part in inside):
            return True
        for part in inside:
            if part not in seen:
                seen.add(part)
                waiting.append(part)
    return False


def _is_collection(view: View, value: Value) -> bool:
    """Return whether a value is a container other than a tuple, which is more often a record."""
    container = view.container(value)
    return container is not None and container.shape != "tuple"
