"""Pictures of any structure, drawn from a snapshot of the real objects, even broken ones."""

from dataclasses import dataclass
from typing import Self

from snakekit.runtime.snapshot import Ref, Snapshot, Value, snapshot
from snakekit.visuals.diagrams.changes import TreeChanges
from snakekit.visuals.diagrams.faults import faults_of
from snakekit.visuals.diagrams.nodes import NodeView
from snakekit.visuals.diagrams.scene import Named, Scene, body_of_game
from snakekit.visuals.diagrams.sketch import Sketch
from snakekit.visuals.diagrams.view import OBJECTS, View
from snakekit.visuals.pages import render

MAX_LIVE_THINGS = 1000  # a game draws its structure on each tick, however big it is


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
    return Picture.of(sketch_of(taken, list(zip(names, taken.roots, strict=True))))


def structure_svg(thing: object, changes: TreeChanges | None = None) -> str:
    """Return a picture of how `thing` is stored, as an <svg> element that is small to send.

    Give the same `changes` for each picture of a game, to keep what changes out of the folds.
    """
    taken = snapshot(thing, max_entries=MAX_LIVE_THINGS)
    sketch = sketch_of(taken, [("", taken.roots[0])], changes)
    return sketch.svg(sketch.sentences[0])


def draw(taken: Snapshot, names: dict[str, Value]) -> Picture:
    """Draw some values of a snapshot, each under its name. The name "" is not written."""
    return Picture.of(sketch_of(taken, list(names.items())))


def sketch_of(taken: Snapshot, named: Named, changes: TreeChanges | None = None) -> Sketch:
    scene = Scene(NodeView(taken), named, changes=changes)
    scene.say_faults()
    return scene.sketch


def faults(thing: object) -> list[str]:
    """Return the sentences that `show(thing)` writes in red."""
    taken = snapshot(thing)
    view = View(taken)
    return faults_of(view, body_of_game(view, "", taken.roots[0])[1])


def is_structure(taken: Snapshot, value: Value) -> bool:
    """Return whether a value is or holds nodes, or an object with a container in it."""
    if type(value) is not Ref:
        return False
    view = NodeView(taken)
    found, seen = [value], {value.index}
    for each in found:
        thing = view.entry(each)
        inside = [part for part in (*thing.items, *thing.fields.values()) if type(part) is Ref]
        if view.is_node(each) or "BodyBase" in thing.kinds:
            return True
        held = filter(None, map(view.container, inside))
        if thing.shape in OBJECTS and any(part.shape != "tuple" for part in held):
            return True
        found += {part.index: part for part in inside if part.index not in seen}.values()
        seen.update(part.index for part in inside)
    return False
