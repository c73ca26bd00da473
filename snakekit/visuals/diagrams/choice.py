"""Which diagram draws what. In each list, the first diagram that fits is used.

A new kind of diagram is a file with a `fits` and a `draw` function, and a line in one list.
"""

from collections.abc import Callable
from typing import NamedTuple

from snakekit.language import gettext, grouped, ngettext
from snakekit.runtime.snapshot import Value
from snakekit.visuals.diagrams import (
    adjacency,
    chains,
    columns,
    graphs,
    heaps,
    parents,
    rings,
    rows,
    sets,
    tables,
    trees,
)
from snakekit.visuals.diagrams import sketch as pen
from snakekit.visuals.diagrams.sketch import Sketch
from snakekit.visuals.diagrams.subjects import Container, NodeGroup


class ContainerDiagram(NamedTuple):
    """A way to draw a container that has at least one item."""

    fits: Callable[[Container], bool]
    draw: Callable[[Sketch, Container], None]
    # Of the nodes in the container, those whose links still need a diagram of their own.
    nodes_left: Callable[[Container], list[Value]] = Container.nodes


class NodeDiagram(NamedTuple):
    """A way to draw linked nodes."""

    fits: Callable[[NodeGroup], bool]
    draw: Callable[[Sketch, NodeGroup], None]


def anything(subject: Container | NodeGroup) -> bool:
    return True


CONTAINER_DIAGRAMS = [
    ContainerDiagram(parents.fits, parents.draw),
    ContainerDiagram(adjacency.fits, adjacency.draw, tables.nodes_left),
    ContainerDiagram(tables.is_dict, tables.draw, tables.nodes_left),
    ContainerDiagram(sets.fits, sets.draw),
    # From here on, it is a list, a tuple or a deque.
    ContainerDiagram(heaps.fits, heaps.draw),
    ContainerDiagram(tables.holds_buckets, tables.draw, tables.nodes_left),
    ContainerDiagram(rings.fits, rings.draw),
    ContainerDiagram(columns.fits, columns.draw),
    ContainerDiagram(anything, rows.draw),
]

NODE_DIAGRAMS = [
    NodeDiagram(chains.fits, chains.draw),
    NodeDiagram(graphs.fits, graphs.draw),
    NodeDiagram(anything, trees.draw),
]


def draw_container(sketch: Sketch, container: Container) -> list[Value]:
    """Draw a container. Return the nodes in it that are still to be drawn."""
    entry = container.entry
    nodes_left = []
    if entry.items:
        diagram = next(each for each in CONTAINER_DIAGRAMS if each.fits(container))
        diagram.draw(sketch, container)
        nodes_left = diagram.nodes_left(container)
    else:
        # Translators: a list, a set or a dict.
        sketch.say("…" if entry.missing else gettext("It is empty."), pen.FAINT)
    if entry.missing and not sets.fits(container):  # a set has no "after"
        words = ngettext(
            "… and {count} more after these", "… and {count} more after these", entry.missing
        )
        sketch.say(words.format(count=grouped(entry.missing)), pen.FAINT)
    return nodes_left


def draw_nodes(sketch: Sketch, group: NodeGroup) -> None:
    """Draw some nodes, and all that they lead to."""
    diagram = next(each for each in NODE_DIAGRAMS if each.fits(group))
    diagram.draw(sketch, group)
