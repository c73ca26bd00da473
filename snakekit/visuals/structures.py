"""Pictures of any structure, drawn from a snapshot of the real objects, even broken ones."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from snakekit.language import gettext
from snakekit.runtime.snapshot import Ref, Snapshot, Value, no_collections, snapshot, stored_in
from snakekit.visuals.diagrams import kit
from snakekit.visuals.diagrams.changes import TreeChanges
from snakekit.visuals.diagrams.faults import faults_of
from snakekit.visuals.diagrams.graph_layout import MAX_CELLS
from snakekit.visuals.diagrams.nodes import NodeView
from snakekit.visuals.diagrams.sketch import Sketch
from snakekit.visuals.diagrams.told import SHAPES, Telling, Told
from snakekit.visuals.diagrams.variables import Variable, body_of_game
from snakekit.visuals.diagrams.view import OBJECTS, View
from snakekit.visuals.pages import render

MAX_LIVE_ENTRIES = 1000  # a game draws its structure on each tick, however big it is

Named = list[tuple[str, object]]  # real values, each after its name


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


@dataclass(frozen=True, repr=False)
class Shaped:
    """Something to draw, and how to draw it. It can stand wherever a picture can."""

    thing: object
    told: Told
    name: str
    marks: dict[str, object]

    @property
    def svg(self) -> str:
        return show(self).svg

    def __repr__(self) -> str:
        return show(self).description

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return show(self)._repr_mimebundle_()


def show(*things: object, **named: object) -> Picture:
    """Draw lists, dicts, sets, nodes, trees or your own objects. For a game, draw its body.

    Give names, as in `show(a=a, b=b)`, to see what each name refers to. `drawn_as` says what
    shape a thing has.
    """
    if not things and not named:
        raise TypeError(gettext("show needs something to draw, as in show(body) or show(a=a, b=b)"))
    unnamed = [("", thing) for thing in things]
    return Picture.of(_sketch_of_things([*unnamed, *named.items()]))


def drawn_as(
    thing: object,
    shape: str,
    *,
    start: int | str = 0,
    size: int | str | None = None,
    name: str = "",
    marks: Mapping[str, object] | None = None,
    colours: Mapping[object, str] | None = None,
    columns: int | None = None,
) -> Shaped:
    """Say what shape a thing has, as in `show(drawn_as(items, "heap"))`.

    The shape is "row", "table", "ring", "heap", "graph", "chain" or "tree". `size` slots are in
    use, from the slot `start`; each is a number, or the name of an attribute of `thing`. `marks`
    are drawn too, by name: an index or a node gets an arrow.

    A "forest" is a dict from each item to its parent. `colours` has a CSS colour for each root.
    With `columns`, the vertices of a dict's "graph" stand in rows of that many, in its order.
    """
    if shape not in SHAPES:
        words = gettext("drawn_as knows no shape {shape}. It knows {shapes}.")
        raise ValueError(words.format(shape=repr(shape), shapes=", ".join(SHAPES)))
    _check_number("start", start, thing)
    if size is not None:
        _check_number("size", size, thing)
    if columns is not None and (type(columns) is not int or not 1 <= columns <= MAX_CELLS):
        # Translators: columns is the name of a parameter.
        words = gettext("columns should be from 1 to {most}, not {value}.")
        raise ValueError(words.format(most=MAX_CELLS, value=repr(columns)))
    marks = dict(marks or {})
    pointers = tuple((mark, index) for mark, index in marks.items() if type(index) is int)
    told = Told(shape, start, size, pointers, tuple((colours or {}).items()), columns)
    return Shaped(thing, told, name, marks)


def _check_number(option: str, number: object, thing: object) -> None:
    if isinstance(number, str):
        if number not in stored_in(thing):
            words = gettext("{option} is {value}, but no attribute of that name is stored.")
            raise ValueError(words.format(option=option, value=repr(number)))
    elif type(number) is not int or number < 0:
        words = gettext("{option} should be 0 or more, or an attribute's name, not {value}.")
        raise ValueError(words.format(option=option, value=repr(number)))


def bare(thing: object) -> object:
    """Return the thing that was given to `drawn_as`, and any other as it is."""
    return thing.thing if type(thing) is Shaped else thing


def tellings_in(things: list[object]) -> list[Telling]:
    return [Telling(each.thing, each.told) for each in things if type(each) is Shaped]


def marks_in(things: list[object]) -> Named:
    return [mark for each in things if type(each) is Shaped for mark in each.marks.items()]


def own_name(thing: object) -> str:
    """Return the name that `drawn_as` gave a thing, or ""."""
    return thing.name if type(thing) is Shaped else ""


def structure_svg(thing: object, changes: TreeChanges | None = None) -> str:
    """Return a picture of how `thing` is stored, as an <svg> element that is small to send.

    Give the same `changes` for each picture of a game, to keep what changes out of the folds.
    """
    sketch = _sketch_of_things([("", thing)], MAX_LIVE_ENTRIES, changes)
    return sketch.svg(sketch.sentences[0])


def draw(taken: Snapshot, names: dict[str, Value]) -> Picture:
    """Draw some values of a snapshot, each under its name. The name "" is not written."""
    variables = [Variable(name, value) for name, value in names.items()]
    return Picture.of(_sketch_of(NodeView(taken), variables))


def _sketch_of_things(
    named: Named, max_entries: int | None = None, changes: TreeChanges | None = None
) -> Sketch:
    """Draw real values, any of which may have come from `drawn_as`."""
    given = [thing for _, thing in named]
    named = [(name or own_name(thing), bare(thing)) for name, thing in named] + marks_in(given)
    with no_collections():
        taken = snapshot(*(thing for _, thing in named), max_entries=max_entries)
        roots = zip(named, taken.roots, strict=True)
        variables = [Variable(name, root) for (name, _), root in roots]
        return _sketch_of(NodeView(taken, tellings_in(given)), variables, changes)


def _sketch_of(
    view: NodeView, variables: list[Variable], changes: TreeChanges | None = None
) -> Sketch:
    """Draw some values of a snapshot, with their faults under them."""
    from snakekit.visuals.diagrams.scene import Scene  # a check that passes need not load it

    scene = Scene(view, variables, changes=changes)
    scene.say_faults()
    return scene.sketch


def faults(thing: object) -> list[str]:
    """Return the sentences that `show(thing)` writes in red, always in English."""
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
        if view.is_node(current) or kit.is_body(entry):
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
