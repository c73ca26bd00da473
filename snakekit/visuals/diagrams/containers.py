"""Choosing the diagram for a list, a dict or a set, from what it holds and what holds it."""

import re
from itertools import islice

from snakekit.runtime.snapshot import Entry, Value
from snakekit.visuals.diagrams import sketch as pen
from snakekit.visuals.diagrams.changes import TreeChanges
from snakekit.visuals.diagrams.families import SAMPLE
from snakekit.visuals.diagrams.faults import base_of
from snakekit.visuals.diagrams.forest import Forest
from snakekit.visuals.diagrams.graphs import draw_adjacency
from snakekit.visuals.diagrams.heaps import HEAP_TOP, web_of_heap
from snakekit.visuals.diagrams.nodes import NodeView
from snakekit.visuals.diagrams.rings import draw_ring
from snakekit.visuals.diagrams.rows import Row, draw_column, draw_row, draw_set, holds_records
from snakekit.visuals.diagrams.sketch import Sketch
from snakekit.visuals.diagrams.tables import draw_table, holds_buckets, shares_nodes
from snakekit.visuals.diagrams.trees import draw_forest
from snakekit.visuals.diagrams.view import ROWS

END_NAMES = re.compile(r"_*(head|tail|front|rear|back|top|(\w+_)?index)$")
RING_NAMES = re.compile("Ring|Circular")
HEAP_NAMES = re.compile("Heap|(?<![a-zA-Z])heap")


def draw_container(
    sketch: Sketch,
    view: NodeView,
    name: str,
    thing: Entry,
    owner: Entry,
    row: Row,
    changes: TreeChanges | None,
) -> list[Value]:
    """Draw a container that `owner` keeps as `name`. Return its nodes that are not yet drawn."""
    left_over = list(filter(view.is_node, thing.items)) if view.families else []
    if not thing.items:
        sketch.say("…" if thing.missing else "It is empty.", pen.FAINT)
    elif thing.shape == "dict":
        if not draw_adjacency(sketch, view, thing):
            draw_table(sketch, view, thing, {}, row.changed)
        if not shares_nodes(view, thing):
            left_over = [node for node in left_over if not view.is_in_chain(node.index)]
    elif thing.shape not in ROWS:
        draw_set(sketch, view, thing)
    elif any(map(HEAP_NAMES.search, (name, *owner.kinds))):
        draw_row(sketch, row)
        web = web_of_heap(row, _first_of_heap(row, owner))
        if changes:
            web.changes = [changes.among_slots(view, name, row.values[:HEAP_TOP])]
        draw_forest(sketch, Forest(web))
    elif "BodyBase" not in owner.kinds and holds_buckets(view, thing):
        draw_table(sketch, view, thing, row.pointers, row.changed)
        left_over = []
    else:
        _draw_array(sketch, name, row, owner)
    if thing.missing and "set" not in thing.shape:
        sketch.say(f"… and {thing.missing:,} more after these", pen.FAINT)
    return left_over


def _first_of_heap(row: Row, owner: Entry) -> int:
    """Some heaps leave slot 0 out, with None in it, or with a 0 that their size does not count."""
    sizes = [size for name, size in owner.fields.items() if "size" in name.lower()]
    return int(row.values[0] is None or (row.values[0] == 0 and len(row.values) - 1 in sizes))


def _draw_array(sketch: Sketch, name: str, row: Row, owner: Entry) -> None:
    base, fields = base_of(owner) if name == "slots" else None, owner.fields
    if base in ("ArrayBase", "RingBase") and type(fields["length"]) is int:
        row.length = fields["length"]
    if "ArrayBase" not in owner.kinds:
        named = islice(fields.items(), SAMPLE)
        ends = {end: at for end, at in named if END_NAMES.match(end) and type(at) is int}
        row.pointers = ends | row.pointers
        row.start = ends.get("head", 0) % len(row.values)
        if base == "RingBase" or (ends and any(map(RING_NAMES.search, owner.kinds))):
            draw_ring(sketch, row)
            return
    (draw_column if holds_records(row) else draw_row)(sketch, row)
